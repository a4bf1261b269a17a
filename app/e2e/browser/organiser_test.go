package browser_test

import (
	"net/url"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"tenthousand/app/apptest"
)

// organiserScenes are a tournament's at each stage, with the longest names.
func organiserScenes(site *apptest.Site, me *apptest.Client) []scene {
	longest := strings.Repeat("W", 24)
	names := slices.Repeat([]string{longest, "محمد عبد الرحمن الطويل", "Wilhelmina Featherstone"}, 6)
	rival := site.Named(longest)
	hall := func(by *apptest.Client, form string) apptest.Tournament {
		cup := by.Organise("table_size=6&minutes=25&"+form, names...)
		cup.Do("settings", "name="+strings.Repeat("W", 60))
		return cup
	}
	entering, playing, between, over, theirs := hall(me, ""), hall(me, "rules=boxed"), hall(me, ""), hall(me, "rounds=1"), hall(rival, "")
	listed := entering.JSON()
	entering.As(rival).Do("claim", "code="+listed.Code+"&entrant="+listed.Standings[0].Entrant)
	for _, cup := range []apptest.Tournament{playing, between, over, theirs} {
		cup.Begin(1)
		cup.HandIn(1, 1, 999950, 0, 12050, 12050, 300, 4500)
	}
	between.Do("end", "round=1&unfinished=leave")
	over.Do("end", "round=1&unfinished=leave")
	playing.Admit(rival, site.Named("Annabel"))
	playing.Do("organisers", "entrant=Annabel")
	person := me.Get(playing.Path+"/entrants").Find("#unseated a").AttrOr("href", "")
	linkOn := func(page, selector, attribute string) string {
		link, _ := url.Parse(rival.Get(theirs.Path+page).Find(selector).AttrOr(attribute, ""))
		return link.Path
	}
	return []scene{
		{name: "organising the entry", path: entering.Path, tap: "#projecting summary"},
		{name: "organising a round", path: playing.Path, tap: "#ring summary"},
		{name: "organising between rounds", path: between.Path, tap: "#finish summary"},
		{name: "organising at the end", path: over.Path, tap: "#another-round summary"},
		{name: "unfinished tables", path: playing.Path, tap: "#begin-anyway", then: "#unfinished"},
		{name: "a table's totals", path: playing.Path + "/results?round=1&table=2&saved=1"},
		{name: "a round's totals", path: playing.Path + "/results?saved=1"},
		{name: "a tournament's people", path: entering.Path + "/entrants?added=18&already=2", tap: "#entry summary"},
		{name: "an entrant", path: person + "?changed=2&changed=3", tap: "#withdraw summary"},
		{name: "seating a latecomer", path: person + "?table=2"},
		{name: "a tournament's organisers", path: playing.Path + "/organisers", tap: "#invite summary"},
		{name: "an invitation to organise", path: linkOn("/organisers", "#link", "value")},
		{name: "a tournament's settings", path: playing.Path + "/settings"},
		{name: "the cards", path: playing.Path + "/cards"},
		{name: "a scanned card", path: linkOn("/cards", ".table-card a", "href")},
		{name: "the sheet of results", path: over.Path + "/sheet"},
	}
}

func TestTotalsAreTypedTableAfterTableWithTheKeyboardAlone(t *testing.T) {
	site, open := start(t)
	for _, w := range []*window{open(), open().withoutScripts()} {
		cup := site.Visitor().Organise("table_size=2", "Ann", "Bob", "Cy", "Di")
		tables := cup.Begin(1)
		w.as(cup.Client).open(cup.Path + "/results?round=1&table=1")
		for i, typed := range []string{"4.500", "300", "0", "12 050"} {
			w.await(`document.readyState == "complete" && document.activeElement.labels?.[0].textContent == "` + tables[i/2].Entrants[i%2] + `"`)
			w.press(typed + kb.Enter)
		}
		w.await(element("#all-in"))
		if best := cup.JSON().Standings[0]; best.Name != tables[1].Entrants[1] || best.Score != 12050 {
			t.Errorf("the best is %+v", best)
		}
	}
}
