package front_test

import (
	"encoding/json"
	"net/http"
	"strings"
	"testing"

	"tenthousand/app/apptest"
	"tenthousand/app/node"
	"tenthousand/events/storetest"
)

func TestHomeOffersUnfinishedGamesAndMarksThoseWaitingOnMe(t *testing.T) {
	site := apptest.One(t)
	me, friend := site.Visitor(), site.Visitor()
	over, mine, theirs := me.Create("seat=me&seat=easy"), me.Create("seat=me&seat=easy"), me.Create("seat=open&seat=me")
	me.Post(over+"/resign", "").Want(303)
	friend.Post(theirs+"/join", "").Want(303)

	home := me.Get("/").Lacks(over)
	home.WantText(link(mine)+" .badge", "Your turn")
	home.WantText(link(theirs)+" .badge", "Playing")
	if title := friend.Get(theirs).Text("title"); !strings.Contains(title, "Your turn") {
		t.Errorf("the mover's tab says %q", title)
	}
}

func link(path string) string { return `a[href="` + path + `"]` }

func TestHomeLeadsAReturningPlayerToWhatWaitsForThem(t *testing.T) {
	site := apptest.One(t)
	me := site.Visitor()
	sections := func() string {
		var ids []string
		for _, section := range me.Get("/").Find(".hero, #waiting, #today, #unfinished, #live").EachIter() {
			ids = append(ids, section.AttrOr("id", "hero"))
		}
		return strings.Join(ids, " ")
	}
	if got := sections(); got != "hero" {
		t.Errorf("a newcomer has %q", got)
	}
	me.Create("seat=me&seat=easy")
	me.Create("seat=me&seat=open")
	me.Post(me.BeginDaily()+"/resign", "").Want(303)
	site.Visitor().Create("seat=me&seat=hard")
	if got := sections(); got != "waiting today unfinished live" {
		t.Errorf("a player has %q", got)
	}
	me.Get("/").Want(200, "Your streak is 1 day", "Onyx (Hard)")
	me.Get("/watch").WantCount(".featured, #exhibition", 2)
}

func TestTheOfflinePageIsNobodys(t *testing.T) {
	me := apptest.One(t).Named("Ann")
	me.Get("/offline").Want(200, "No connection").Lacks("Ann").WantHeader("Set-Cookie", "")
}

func TestTheSiteHasItsOperatorsNameAndContact(t *testing.T) {
	t.Parallel()
	for contact, link := range map[string]string{
		"Ann <ann@example.org>": "mailto:ann@example.org", "https://example.org/a?b=c": "https://example.org/a?b=c",
		"javascript:alert(1)": "", "<b>Ask at the bar": "",
	} {
		me := apptest.Start(t, storetest.MigratedSQLite(t),
			func(s *node.Settings) { s.SiteName, s.Contact = `Joe's "Dice"`, contact }).Visitor()
		page := me.Get("/privacy").Want(http.StatusOK, `Joe's "Dice" has no accounts`, contact)
		got := page.Find("#contact a").AttrOr("href", "")
		if got != link || page.Text("title") != `Privacy · Joe's "Dice"` || page.Text(".brand") != `Joe's "Dice"` {
			t.Errorf("%s leads to %q, under %q", contact, got, page.Text("title"))
		}
		var manifest struct{ Name string }
		err := json.Unmarshal([]byte(me.Get(page.Find("link[rel=manifest]").AttrOr("href", "")).Body), &manifest)
		if err != nil || manifest.Name != `Joe's "Dice"` {
			t.Errorf("the app is called %q (%v)", manifest.Name, err)
		}
	}
}
