package browser_test

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"tenthousand/events/storetest"
)

func TestAFamilyNightWithTwoPhonesAndATelevision(t *testing.T) {
	storetest.Longest(t)
	site, open := start(t)
	ann, bob, television := open().as(site.Named("Ann")), open(), open()
	television.resize(1920, 1080)

	ann.open("/clubs/new?rules=classic,target=1000").tap("#name")
	ann.press("The Smiths")
	ann.tap("#names")
	ann.press("Gran" + kb.Enter + "Bob")
	ann.tap("#create")
	ann.tap("#members")
	ann.see(".members", "Gran")
	bob.open(strings.TrimPrefix(eval[string](ann, element("#link")+".value"), site.URL)).tap("#listed label:last-of-type")
	bob.tap("#join")
	bob.see("#open", "when Ann agrees")
	ann.tap("#to-club")
	ann.tap("[name=agree][value=on]")
	ann.see("#members", "3 members")
	bob.see("h1", "The Smiths")

	// Three taps from Home: the club, who is not here, and Start.
	ann.open("/").tap(".club")
	ann.tap(".here label:last-of-type")
	ann.tap("#start")
	ann.see("#status", "Ann’s turn")
	ann.tap("#show-menu")
	code := eval[string](ann, element(".letters")+".innerText")
	ann.tap("#menu .sheet-top a")
	television.open("/tv").tap("#code")
	television.press(strings.ToLower(code) + kb.Enter)
	television.see("#status", "Ann’s turn")
	bob.tap("#open a")
	bob.see("#sheet", "Gran")

	ann.keys("6", "50")
	ann.tap("#enter")
	television.see("#last", "Ann banked 650")
	ann.see("#status", "Gran’s turn")
	ann.tap("#bust")
	television.see("#last", "Gran busted")
	ann.see("#status", "Ann’s turn")
	ann.tap("#sheet tr:first-child td:last-child a")
	ann.see("h1", "Gran, turn 1")
	ann.keys("3", "00")
	ann.tap("#enter")
	bob.see("#sheet .corrected", "300")
	smallest := eval[float64](television, `Math.min(...[...document.querySelectorAll(".lanes bdi, .lanes b")]
		.map(e => parseFloat(getComputedStyle(e).fontSize)))`)
	if smallest < 64 {
		t.Errorf("the television has names or scores of %v px", smallest)
	}

	ann.see("#need", "350 to win")
	ann.settle()
	ann.press("350" + kb.Enter)
	television.see("#verdict", "Ann wins")
	bob.tap("#to-club")
	bob.see("#league .champion", "Ann")
	ann.tap("#again")
	television.see("#status", "Gran’s turn")
	for _, w := range []*window{ann, bob, television} {
		w.wantNoComplaints()
	}
}
