package browser_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"unicode"

	"github.com/chromedp/cdproto/emulation"

	"tenthousand/app/apptest"
	"tenthousand/events/storetest"
	"tenthousand/views/words"
)

// prefers sets the browser's own language.
func (w *window) prefers(languages string) *window {
	agent := eval[string](w, "navigator.userAgent")
	call(w, emulation.SetUserAgentOverride, emulation.SetUserAgentOverrideParams{UserAgent: agent, AcceptLanguage: languages})
	return w
}

func (w *window) switchTo(language string) {
	w.t.Helper()
	w.tap("#languages [value=" + language + "]")
	w.await(fmt.Sprintf("document.documentElement.lang === %q", language))
}

func TestAGermanAndAFrenchPlayerShareATable(t *testing.T) {
	storetest.Longest(t)
	site, open := start(t)
	host := site.Visitor()
	game := host.Create("seat=me&seat=open&rules=classic,target=1000,first=host")
	german := open().prefers("de-DE,de").as(host).open(game)
	french := open().open(game)
	french.tap("#show-menu")
	french.switchTo("fr")
	french.tap("#join")
	german.see("#status", "Du bist dran")
	french.see(".pot", "1\u00a0000")
	german.see(".pot", "1.000")

	elsewhere := french.tab().open("/")
	elsewhere.switchTo("es") // which the open table does not follow halfway
	eval[bool](elsewhere, "close(), true")
	end := playOut(site, game, func(g apptest.Game) { []*window{german, french}[g.State.Turn.Seat].move(g) })

	winner := *end.State.Result.Winner
	german.see("#verdict", []string{"Du gewinnst", " gewinnt"}[winner])
	french.see("#verdict", []string{" gagne", "Tu gagnes"}[winner])
	german.wantNoComplaints()
	french.wantNoComplaints()
}

func TestTheFontHasEveryLetterOfEveryLanguage(t *testing.T) {
	_, open := start(t)
	catalogues, _ := filepath.Glob("../../../views/words/*.toml")
	letters := []rune("ßœñșțж")
	for _, name := range catalogues {
		text, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		letters = append(letters, slices.DeleteFunc([]rune(string(text)), func(r rune) bool { return !unicode.IsLetter(r) })...)
	}
	slices.Sort(letters)
	// A letter that it lacks is as wide as the font behind it makes it.
	lacking := eval[string](open().open("/"), fmt.Sprintf(`document.fonts.load("600 100px Outfit").then(() => {
		const pen = document.createElement("canvas").getContext("2d");
		const width = (letter, behind) => (pen.font = "600 100px Outfit, " + behind, pen.measureText(letter).width);
		return [...%q].filter(letter => width(letter, "serif") !== width(letter, "monospace")).join("");
	})`, string(slices.Compact(letters))))
	if lacking != "ж" || len(catalogues) != len(words.Offered()) {
		t.Errorf("it lacks %q, of which only ж is meant to show that this is noticed", lacking)
	}
}
