package site

import (
	"regexp"
	"strings"

	"github.com/gofiber/fiber/v2"
	"golang.org/x/text/language"
	"golang.org/x/text/unicode/norm"

	"tenthousand/app/spreadsheet"
	"tenthousand/engine/refusal"
)

// SendSpreadsheet answers with a CSV file to save, named after a title that a player may have typed.
func SendSpreadsheet(r *Request, title string, sheet *spreadsheet.Sheet) error {
	separator, err := separatorFor(r)
	if err != nil {
		return err
	}
	file, err := sheet.CSV(separator)
	if err != nil {
		return err
	}
	r.Response().SetBodyRaw(file)
	r.Attachment(fileName("ten thousand "+title) + ".csv")
	r.Finish("text/csv; charset=utf-8")
	return nil
}

// separatorFor gives a script commas. Pages link to "local", which goes by the browser's locale, and not by the site's language.
func separatorFor(r *Request) (rune, error) {
	switch asked := r.Form.Get("separator"); asked {
	case "", "comma":
		return ',', nil
	case "semicolon":
		return ';', nil
	case "local":
		locales, _, _ := language.ParseAcceptLanguage(r.Get(fiber.HeaderAcceptLanguage)) // none if it is malformed
		return spreadsheet.Separator(append(locales, language.English)[0]), nil
	default:
		return 0, refusal.NotAChoice("separator", asked, "comma", "semicolon", "local")
	}
}

var accents, plainWords = regexp.MustCompile(`\p{M}`), regexp.MustCompile(`[a-z0-9]+`)

// fileName has only what every header and every file system takes.
func fileName(title string) string {
	return strings.Join(plainWords.FindAllString(accents.ReplaceAllString(strings.ToLower(norm.NFKD.String(title)), ""), -1), "-")
}
