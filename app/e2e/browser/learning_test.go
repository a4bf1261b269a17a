package browser_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

func TestAPuzzleIsAnsweredByKeyboardAndAThrowIsAskedAboutByTapping(t *testing.T) {
	_, open := start(t)
	me := open().open("/learn")
	me.tap("#next")
	me.see("#felt", "Puzzle")
	me.settle()
	me.press("a")
	me.await(element("#roll") + `.ariaDisabled === "false"`)
	me.press("r")
	me.see(".ranking .mine", "roll")
	me.see("#reason", ".")

	me.open("/odds")
	me.keys("1", "5", "2", "3", "6")
	me.await(`!` + element("#answer") + `.checkVisibility() && ` + element("#turn") + `.value === "0"`)
	me.tap("#rules-choice summary")
	me.tap("[name=rules][value=tavern]")
	me.see("#rules-choice summary", "Tavern")
	me.tap("#ask")
	me.see(".ranking .best", "Keep")
	address := eval[string](me, "location.search")
	if !strings.Contains(address, "faces=15236") || !strings.Contains(address, "rules=tavern&") {
		t.Errorf("it asked %s", address)
	}
	me.wantNoComplaints()
}

func TestTheLongestRulesAndTheStrategyPrintOnOneSheet(t *testing.T) {
	_, open := start(t)
	me := open()
	for _, address := range []string{"/strategy", "/strategy?rules=boxed,target=2000,ending=equal_turns,short_straights=on,full_house=500",
		"/rules?rules=boxed,minimum=300,short_straights=on,roll_hot_dice=on,twos_wipe=on,ones_win=on,full_house=500," +
			"no_score=500,three_busts=500,keep_all=on,prove=on,piggyback=on,four=plus100," +
			"whole_sets=on,own=13456:500/12346:500/aabb:250/abbccc:1000/2346:100/11335:400"} {
		me.open(address).await(element("main table"))
		for paper, inches := range map[string][2]float64{"A4": {8.27, 11.69}, "Letter": {8.5, 11}} {
			printed, err := chromedp.Call(me.ctx, page.PrintToPDF, page.PrintToPDFParams{PaperWidth: inches[0], PaperHeight: inches[1]})
			if sheets := len(regexp.MustCompile(`/Type /Page\b`).FindAll(printed.Data, -1)); err != nil || sheets != 1 {
				t.Errorf("%s on %s: %d sheets (%v)", address, paper, sheets, err)
			}
		}
	}
}
