package namelist

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// line is one that holds something.
type line struct {
	number int
	text   string
}

// space includes the invisible marks that files, chats and contact lists put around a name.
const space = `[\s\p{Z}\x{200b}\x{200e}\x{200f}\x{202a}-\x{202e}\x{2060}\x{2066}-\x{2069}\x{feff}]`

var (
	lineBreak = regexp.MustCompile(`\r\n|[\n\r\v\f\x{85}\x{2028}\x{2029}]`)
	padding   = regexp.MustCompile(`^(?:` + space + `|[,;])+|(?:` + space + `|[,;])+$`)
	// marker is a bullet, a box to tick or a number. The group is what a name begins with, where nothing parts the two.
	marker = regexp.MustCompile(`^(?:[-*•◦▪▫■□●○‣⁃·–—➢►✓✔✅☐☑\x{f0a7}\x{f0b7}]\x{fe0f}?|\[[ xX]?\]|[+>]` + space + `|o\t|[a-z]\)|` +
		`#\d{1,3}[.:]?|\(?\d{1,3}\.?\)|\d{1,3}` + space + `*[.:](\D|$)|\d{1,3}` + space + `*[-–—]` + space + `)`)
	// bareNumber is a marker only where the lines count upwards, since "50 Cent" is a name.
	bareNumber = regexp.MustCompile(`^(\d{1,3})(?:` + space + `|[,;])+`)
	// aside is a line about the list: "Friday:", a comment, a fence of Markdown, or Excel's "sep=".
	aside = regexp.MustCompile(`:$|^#+ |^sep=.?$|^` + "```")
	bold  = regexp.MustCompile(`^\*+([^*\s][^*]*)\*+$`)
	// wrapped is a spreadsheet's cell with a line break in it.
	wrapped    = regexp.MustCompile(`(?m)^"([^"\r\n]+)\r?\n([^"\r\n]*)"(\r?)$`)
	numberCell = regexp.MustCompile(`^\d{1,3} *\t`)

	columns, commas = cellsBetween(`\t;`), cellsBetween(`\t;,，、،`)
	quoted          = regexp.MustCompile(`^"((?:[^"]|"")*)"$`)
)

// cellsBetween matches each cell of a line. Inside quotation marks, as a spreadsheet writes them, a separator is text.
func cellsBetween(separators string) *regexp.Regexp {
	return regexp.MustCompile(` *"(?:[^"]|"")*"[^` + separators + `]*|[^` + separators + `]+`)
}

func linesOf(list string) (lines []line) {
	list = wrapped.ReplaceAllString(list, "\"$1 $2\"$3\n") // which keeps the lines' numbers
	for i, text := range lineBreak.Split(list, -1) {
		l := line{i + 1, bare(numberCell.ReplaceAllString(trim(text), ""))}
		if len(l.cells(commas)) > 0 && !aside.MatchString(l.text) {
			lines = append(lines, l)
		}
	}
	return withoutCounting(lines)
}

func trim(text string) string { return padding.ReplaceAllString(text, "") }

// bare is a text without its padding and its markers, of which "- [ ] Ann" has two.
func bare(text string) string {
	const mostMarkers = 3
	for range mostMarkers {
		text = marker.ReplaceAllString(bold.ReplaceAllString(trim(text), "$1"), "$1")
	}
	if strings.Trim(text, "-–—_*") == "" { // a rule across the page
		return ""
	}
	return trim(text)
}

func (l line) cells(pattern *regexp.Regexp) (cells []string) {
	for _, cell := range pattern.FindAllString(l.text, -1) {
		if inner := quoted.FindStringSubmatch(trim(cell)); inner != nil {
			cell = strings.ReplaceAll(inner[1], `""`, `"`)
		}
		if cell = bare(cell); cell != "" {
			cells = append(cells, cell)
		}
	}
	return cells
}

// withoutCounting takes the numbers from "1 Ann", "2 Bob", under any heading. A few may be missing, where someone was struck out.
func withoutCounting(lines []line) []line {
	const longestStep = 5
	counted, last, numbered := slices.Clone(lines), 0, 0
	for i, l := range lines {
		found := bareNumber.FindStringSubmatch(l.text)
		if found == nil {
			continue
		}
		if n, _ := strconv.Atoi(found[1]); n > last && n <= last+longestStep {
			counted[i].text, last, numbered = l.text[len(found[0]):], n, numbered+1
		}
	}
	if numbered > 1 && (last == numbered || 2*numbered > len(lines)) { // "2 Pac" and "4 Aces" among other names are no count
		return counted
	}
	return lines
}
