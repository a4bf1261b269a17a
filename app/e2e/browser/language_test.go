package browser_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/chromedp/cdproto/emulation"

	"tenthousand/app/apptest"
	"tenthousand/events/storetest"
	"tenthousand/views/words"
)

// prefers sets the browser's own language.
func (w *window) prefers(languages string) *window {
	call(w, emulation.SetUserAgentOverride, emulation.SetUserAgentOverrideParams{UserAgent: eval[string](w, "navigator.userAgent"), AcceptLanguage: languages})
	return w
}

func (w *window) switchTo(language string) {
	w.t.Helper()
	w.tap("#languages [value=" + language + "]")
	w.await(fmt.Sprintf("document.documentElement.lang === %q", language))
}

func TestAGermanAndAFrenchPlayerShareATable(t *testing.T) {
	storetest.Longest(t)
	t.Parallel()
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

func TestTheOfflinePageFollowsTheChosenLanguage(t *testing.T) {
	site, open := start(t)
	me := open().open("/")
	me.await("navigator.serviceWorker.controller")
	me.switchTo("ro")
	apptest.Await(t, "the worker has the page in Romanian", func() bool {
		return eval[bool](me, `caches.match("/offline", {ignoreVary: true}).then(kept => kept?.headers.get("Content-Language") === "ro")`)
	})
	site.Stop()
	me.open("/daily").await(element("#retry") + ` && document.documentElement.lang === "ro"`)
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

// buttons is the top and the height of those of a table or a scorepad.
const buttons = `[...document.querySelectorAll(".game .controls:not(.latecomer) > .button")].map(b => [b.offsetTop, b.offsetHeight]).join(" ")`

// brokenWords lists those that are too long for their place, and go on in the next line.
const brokenWords = `(() => {
	const found = [], walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), range = new Range();
	for (let node; (node = walker.nextNode()); ) {
		if (node.parentElement.closest("bdi, code, .unseen, .skip") || !node.parentElement.checkVisibility()) continue;
		for (const { 0: word, index } of node.data.matchAll(/\p{L}{6,}/gu)) {
			range.setStart(node, index);
			range.setEnd(node, index + word.length);
			if (range.getClientRects().length > 1 && !word.includes("WWW") && node.data[index - 1] !== "\u00ad") found.push('"' + word + '" is broken');
		}
	}
	return found;
})()`

func TestNothingIsCutOffAndTheButtonsStayPutInAnyLanguage(t *testing.T) {
	storetest.Longest(t)
	t.Parallel()
	site, open := start(t)
	misfits, err := os.ReadFile("testdata/misfits.js")
	if err != nil {
		t.Fatal(err)
	}
	c := site.Visitor()
	c.Post("/me", "name=Annabel").Want(303)
	// What the dice decide would differ from run to run, and is checked in English alone.
	byChance := []string{
		"since my last move", "after my turn", "alerts", "a finale between people", "a finale with accuracy", "a roll-off of eight, with a clock",
		"the dice", "home", "watch", "learn", "my page", "signing out", "reporting a name", "a hint", "a run's end",
	}
	me, scenes := open().as(c), slices.DeleteFunc(everyScene(site, c), func(s scene) bool { return slices.Contains(byChance, s.name) })
	inEnglish := map[string]string{}
	for _, language := range words.Offered() {
		me.open("/privacy?lang=" + string(language))
		for _, s := range scenes {
			if language == "en" && !strings.HasPrefix(s.path, "/games/") && !strings.HasPrefix(s.path, "/puzzles/") {
				continue
			}
			me.resize(390, 844)
			me.show(s)
			for _, size := range [][2]int64{{320, 568}, {640, 360}} {
				me.resize(size[0], size[1])
				where, places := fmt.Sprint(s.name, " at ", size), eval[string](me, buttons)
				if language == "en" {
					inEnglish[where] = places
					continue
				}
				for _, misfit := range append(eval[[]string](me, string(misfits)), eval[[]string](me, brokenWords)...) {
					t.Errorf("%s, %s: %s", language, where, misfit)
				}
				if eval[int](me, `document.querySelector(".masthead")?.offsetHeight ?? 0`) > 64 {
					t.Errorf("%s, %s: the navigation takes two lines", language, where)
				}
				if places != inEnglish[where] {
					t.Errorf("%s, %s: the buttons are at %s, and in English at %s", language, where, places, inEnglish[where])
				}
			}
		}
	}
}
