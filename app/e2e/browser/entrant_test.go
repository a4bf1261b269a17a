package browser_test

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"tenthousand/app/apptest"
	"tenthousand/events/storetest"
)

// entrantScenes are a tournament's form, its way in and its page, with the longest names.
func entrantScenes(site *apptest.Site, me *apptest.Client) []scene {
	organiser, names := site.Visitor(), []string{"محمد عبد الرحمن الطويل"}
	for i := range 14 {
		names = append(names, strings.Repeat("W", 23)+string(rune('A'+i)))
	}
	cup := func(form string) apptest.Tournament {
		return organiser.Organise(form+"&name="+strings.Repeat("W", 60), names...)
	}
	finish := func(t apptest.Tournament, round, tables int) {
		for i, table := range t.Begin(round)[:tables] {
			t.HandIn(round, i+1, []int{123450 + 50*i, 9000, 9000, 0}[:len(table.Entrants)]...)
		}
	}
	open, claimed, seated, waiting, over := cup(""), cup("dice=server"), cup("minutes=25"), cup("minutes=25"), cup("rounds=2&rank_by=wins")
	claim := claimed.As(me).Send("claim", "code="+claimed.JSON().Code+"&entrant="+names[1]).Location()
	seated.Admit(me)
	seated.Begin(1)
	finish(waiting, 1, 1)
	waiting.Admit(me)
	over.Admit(me)
	finish(over, 1, 4)
	finish(over, 2, 4)
	return []scene{
		{name: "setting up a tournament", path: "/tournaments/new"},
		{name: "a tournament's plan refused", path: "/tournaments/new?dice=server&rounds=13&show=rules"},
		{name: "entering a tournament", path: "/join/" + open.JSON().Code, tap: "#listed summary"},
		{name: "watching a tournament", path: open.Path},
		{name: "a claim in a tournament", path: claim},
		{name: "an entrant's table", path: seated.Path},
		{name: "late for a round", path: waiting.Path},
		{name: "leaving a tournament", path: waiting.Path + "/leave"},
		{name: "a tournament's podium", path: over.Path},
	}
}

func TestATournamentsPageTakesAnEntrantToTheirTableAndLetsThemGoBack(t *testing.T) {
	site, open := start(t)
	cup, bob := site.Named("Ann").Organise("dice=server"), site.Named("Bob")
	cup.Admit(bob, site.Named("Cy"))
	me := open().as(bob).open(cup.Path)
	me.see("#lead h2", "You are in")
	game := cup.Begin(1)[0].Path()
	me.await(fmt.Sprintf("location.pathname === %q && !!%s", game, element("#table")))
	eval[bool](me, "history.back(), true")
	me.see("#lead h2", "Your table is 1")
	me.wantNoComplaints()
}

func TestATournamentsPageOutlivesRefusalsAndKeepsWhatIsTyped(t *testing.T) {
	storetest.Longest(t)
	site, open := start(t)
	cup, p, me := site.Named("Ann").Organise("", "Dot"), behindProxy(t, site), open()
	me.do(chromedp.Navigate(p.URL + cup.Path))
	me.tap("#code")
	me.press("bcd")
	for i, spoil := range []func(http.ResponseWriter, *http.Request) bool{cut, answer(http.StatusTooManyRequests), answer(http.StatusOK)} {
		p.during(t, spoil, func() { cup.Do("entrants", fmt.Sprint("names=Eve+", i)) })
		cup.Do("entrants", fmt.Sprint("names=Fay+", i))
		me.see("#standings h2", fmt.Sprint(3+2*i, " people have entered"))
	}
	cup.Begin(1)
	me.see("#speech", "Round 1 is being played")
	me.await(`document.activeElement.id === "code" && document.activeElement.value === "bcd"`)
}

func TestAFewLettersFindAListedName(t *testing.T) {
	site, open := start(t)
	names := slices.Concat(strings.Fields("Ann Bob Cy Dot Eve Fay Gil Hal Ida Jo"), []string{"Zoë Émery"})
	me := open().open("/join/" + site.Visitor().Organise("", names...).JSON().Code)
	me.tap("#listed summary")
	me.tap("#find-name")
	me.press("em zoe\r")
	me.await(`document.querySelectorAll("#listed li:not([hidden])").length === 1`)
	me.tap("#listed li:not([hidden]) button")
	me.see("#claim", "You have said that you are Zoë Émery.")
}
