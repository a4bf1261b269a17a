package browser_test

import (
	_ "embed"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"

	"tenthousand/app/apptest"
	"tenthousand/events/storetest"
	"tenthousand/views/words"
)

var (
	//go:embed testdata/misfits.js
	misfits string
	//go:embed testdata/broken-words.js
	brokenWords string
	//go:embed testdata/axe.min.js
	axe string
)

// loadAxe is sent to a window once, and the browser compiles it once.
var loadAxe = "function loadAxe() { if (!window.axe) {\n" + axe + "\n} }"

// judge is a window for looking at many pages, which the service worker would only slow.
func judge(w *window, c *apptest.Client) *window {
	call(w, network.SetBypassServiceWorker, network.SetBypassServiceWorkerParams{Bypass: true})
	w.judged = c
	return w.as(c)
}

func (w *window) textSize(pixels int64) {
	w.t.Helper()
	call(w, page.SetFontSizes, page.SetFontSizesParams{FontSizes: &page.FontSizes{Standard: pixels, Fixed: pixels}})
	w.await(fmt.Sprintf(`matchMedia("(width: " + innerWidth / %d + "em)").matches`, pixels))
}

const (
	everyRule = `["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]`
	// A theme changes nothing but colours, and these are the rules that read any.
	rulesOfColour = `["color-contrast", "link-in-text-block"]`
)

func (w *window) violations(rules string) []string {
	w.t.Helper()
	return eval[[]string](w, `loadAxe(), axe.run({runOnly: `+rules+`, resultTypes: ["violations"], selectors: false, preload: false})
		.then(r => r.violations.map(v => v.id + " at " + v.nodes.map(n => n.html + ": " + n.failureSummary).join("; ")))`)
}

func TestEveryScreenMeetsWCAGInBothThemesAndFitsSmallScreensAndLargeText(t *testing.T) {
	site, open := start(t)
	c := site.Visitor()
	me := judge(open(), c).runFirst(loadAxe)
	report := func(s scene, where string, faults []string) {
		for _, fault := range faults {
			t.Errorf("%s, %s: %s", s.name, where, fault)
		}
	}
	for _, s := range scenesToJudge(site, c) {
		me.resize(390, 844)
		me.show(s)
		me.textSize(32)
		report(s, "large text", eval[[]string](me, misfits))
		me.textSize(16)
		for _, size := range [][2]int64{{640, 360}, {360, 560}, {320, 568}} {
			me.resize(size[0], size[1])
			report(s, fmt.Sprint(size), eval[[]string](me, misfits))
		}

		me.resize(320, 640)
		// Until a finale is scrolled to its end, its two buttons float over whatever is passing under them.
		eval[bool](me, `document.querySelector(".finale") && scrollTo(0, document.body.scrollHeight); true`)
		report(s, "light", me.violations(everyRule))
		me.theme("dark")
		report(s, "dark", me.violations(rulesOfColour))
		me.theme("light")
	}
}

func TestTheChecksOfAScreenNoticeFaults(t *testing.T) {
	_, open := start(t)
	me := open().runFirst(loadAxe).open("/privacy")
	eval[bool](me, `document.querySelector("main").append(document.createElement("button")), true`)
	if len(me.violations(everyRule)) == 0 {
		t.Error("a button with no name is not noticed")
	}
	eval[bool](me, `document.querySelector("h1").style.color = "#222", true`)
	me.theme("dark")
	if len(me.violations(rulesOfColour)) == 0 {
		t.Error("a dark heading in the dark is not noticed")
	}
	eval[bool](me, `document.querySelector("h1").style.margin = "0 0 -3em", true`)
	if len(eval[[]string](me, misfits)) == 0 {
		t.Error("a heading that lies on the text below it is not noticed")
	}
}

// buttons is the top and the height of those of a table or a scorepad.
const buttons = `[...document.querySelectorAll(".game .controls:not(.latecomer) > .button")]
	.map(b => [b.offsetTop, b.offsetHeight]).join(" ")`

// byChance are the scenes that the dice decide. They would differ from run to run, and are checked in English alone.
var byChance = []string{
	"since my last move", "after my turn", "alerts", "a finale between people", "a finale with accuracy",
	"a roll-off of eight, with a clock", "the dice", "home", "watch", "learn", "my page", "signing out", "reporting a name",
	"a hint", "a run's end", "my figures", "the menu, unfolded",
}

func TestEveryScreenFitsAndItsButtonsStayPutInAnyLanguage(t *testing.T) {
	storetest.Longest(t)
	site, open := start(t)
	c := site.Named("Annabel")
	me := judge(open(), c)
	scenes := slices.DeleteFunc(everyScene(site, c), func(s scene) bool { return slices.Contains(byChance, s.name) })
	inEnglish, sizes := map[string]string{}, [][2]int64{{640, 360}, {320, 568}}
	for _, language := range words.Offered() {
		me.open("/privacy?lang=" + string(language))
		for _, s := range scenes {
			if language == "en" && !strings.HasPrefix(s.path, "/games/") && !strings.HasPrefix(s.path, "/puzzles/") {
				continue
			}
			if s.tap != "" {
				me.resize(390, 844)
			}
			me.show(s)
			slices.Reverse(sizes) // to begin at the size that the window has
			for _, size := range sizes {
				me.resize(size[0], size[1])
				where, places := fmt.Sprint(s.name, " at ", size), eval[string](me, buttons)
				if language == "en" {
					inEnglish[where] = places
					continue
				}
				for _, misfit := range append(eval[[]string](me, misfits), eval[[]string](me, brokenWords)...) {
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
