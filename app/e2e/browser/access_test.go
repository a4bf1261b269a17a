package browser_test

import (
	"fmt"
	"os"
	"testing"

	"github.com/chromedp/cdproto/page"
)

func TestNothingIsCutOffOrOverlapsOnSmallScreensOrWithLargeText(t *testing.T) {
	t.Parallel()
	site, open := start(t)
	misfits, err := os.ReadFile("testdata/misfits.js")
	if err != nil {
		t.Fatal(err)
	}
	c := site.Visitor()
	me := open().as(c)
	textSize := func(pixels int64) {
		call(me, page.SetFontSizes, page.SetFontSizesParams{FontSizes: &page.FontSizes{Standard: pixels, Fixed: pixels}})
		me.await(fmt.Sprintf(`matchMedia("(width: " + innerWidth / %d + "em)").matches`, pixels))
	}
	for _, s := range scenesToJudge(site, c) {
		me.resize(390, 844)
		textSize(16)
		me.show(s)
		for _, size := range [][3]int64{{320, 568, 16}, {360, 560, 16}, {640, 360, 16}, {390, 844, 32}} {
			me.resize(size[0], size[1])
			textSize(size[2])
			for _, misfit := range eval[[]string](me, string(misfits)) {
				t.Errorf("%s at %v: %s", s.name, size, misfit)
			}
		}
	}

	eval[bool](me, `document.querySelector("h1").style.margin = "0 0 -3em", true`)
	if len(eval[[]string](me, string(misfits))) == 0 {
		t.Error("a heading that lies on the text below it is not noticed")
	}
}

const violations = `axe.run({runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"], resultTypes: ["violations"]})
	.then(r => r.violations.map(v => v.id + " at " + v.nodes.map(n => n.target + ": " + n.failureSummary).join("; ")))`

func TestEveryPageMeetsWCAGInBothThemes(t *testing.T) {
	t.Parallel()
	site, open := start(t)
	axe, err := os.ReadFile("testdata/axe.min.js")
	if err != nil {
		t.Fatal(err)
	}
	c := site.Visitor()
	me := open().as(c)
	me.resize(320, 640)
	for _, s := range scenesToJudge(site, c) {
		me.show(s)
		// Until a finale is scrolled to its end, its two buttons float over whatever is passing under them.
		eval[bool](me, `document.querySelector(".finale") && scrollTo(0, document.body.scrollHeight); true`)
		eval[bool](me, string(axe)+"; true")
		for _, theme := range []string{"dark", "light"} {
			me.theme(theme)
			for _, violation := range eval[[]string](me, violations) {
				t.Errorf("%s, %s: %s", s.name, theme, violation)
			}
		}
	}

	eval[bool](me, `document.querySelector("main").append(document.createElement("button")), true`)
	if len(eval[[]string](me, violations)) == 0 {
		t.Error("axe-core does not notice a button with no name")
	}
}
