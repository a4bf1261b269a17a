package tournaments_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/PuerkitoBio/goquery"

	"tenthousand/app/apptest"
	"tenthousand/app/shortcode"
)

// wall is a projector, which goes from frame to frame as its script or its refresh would.
type wall struct {
	*apptest.Client
	apptest.Reply
}

func project(c *apptest.Client, address string) *wall {
	return &wall{c, c.Get(address).Want(http.StatusOK)}
}

func (w *wall) data(name string) string { return w.Find("#show").AttrOr("data-"+name, "") }

func (w *wall) next() apptest.Reply {
	w.T.Helper()
	w.Reply = w.Get(w.data("next")).Want(http.StatusOK)
	return w.Reply
}

// rowsOf is the text of each of some elements, with a space between its parts.
func rowsOf(r apptest.Reply, selector string) string {
	return strings.Join(r.Find(selector).Map(func(_ int, row *goquery.Selection) string {
		parts := row.Contents().Map(func(_ int, part *goquery.Selection) string { return part.Text() })
		return strings.Join(strings.Fields(strings.Join(parts, " ")), " ")
	}), ", ")
}

func wantRows(t *testing.T, r apptest.Reply, selector, want string) {
	t.Helper()
	if got := rowsOf(r, selector); got != want {
		t.Errorf("%s reads %q, want %q", selector, got, want)
	}
}

func TestAProjectorShowsAnEveningFromEntryToThePodium(t *testing.T) {
	site := apptest.One(t)
	cup := site.Visitor().Organise("table_size=2&rounds=2&minutes=10", "Dan", "<b>Cat", "Bob", "Ann")
	w := project(site.Visitor(), cup.Path+"/tv")
	wantRows(t, w.WantText("h1", "Autumn Cup").WantText("#entered", "4 people have entered"), ".people li", "<b>Cat, Ann, Bob, Dan")

	tables := cup.Begin(1)
	seats := rowsOf(w.next().WantText("#countdown", "10:00"), ".people li")
	for i, table := range tables {
		for _, name := range table.Entrants {
			if !strings.Contains(seats, fmt.Sprint(name, " ", i+1)) {
				t.Errorf("%s is at table %d, but the seats are %s", name, i+1, seats)
			}
		}
	}
	cup.Table(tables[0].Path()).Score(300)
	site.Clock.Advance(3 * time.Minute)
	wantRows(t, w.next().WantText("#countdown", "7:00"), "#still-playing li", "1, 2")

	site.Clock.Advance(7 * time.Minute)
	w.next().WantText(".ringing h1", "Time!")
	apptest.Await(t, "the table with paper owes its totals", func() bool { return rowsOf(w.next(), "#owing li") == "2" })
	wantRows(t, w.Reply, "#still-playing li", "1")
	site.Clock.Advance(time.Minute)
	w.next().WantCount(".bell", 1).WantCount(".ringing", 0)

	cup.HandIn(1, 1, 4000, 3000)
	cup.HandIn(1, 2, 2000, 1000)
	w.next().WantText("h1", "Standings after round 1").WantText("#next", "Next: round 2 of 2")
	wantRows(t, w.Reply, ".people li:first-child .score", "4,000")

	cup.Begin(2)
	cup.HandIn(2, 1, 0, 0)
	cup.Do("rounds", "round=3&unfinished=leave")
	cup.HandIn(3, 1, 0, 0)
	cup.HandIn(3, 2, 0, 0)
	w.next().WantText("#provisional", "1 table’s totals are still to come")
	cup.HandIn(2, 2, 0, 0)
	w.next().WantText(".step1 bdi", tables[0].Entrants[0]).WantCount(".steps li", 3).WantCount("#provisional", 0)
	site.Clock.Advance(20 * time.Second)
	w.next().WantText("h1", "Final standings").WantCount(".people li", 4)
}

func TestAProjectorKeepsItsPageThroughAChangeAndBeginsAgainAtANewStage(t *testing.T) {
	site := apptest.One(t)
	var names []string
	for i := range 100 {
		names = append(names, fmt.Sprint("Wilhelmina ", i))
	}
	cup := site.Visitor().Organise("table_size=2", names...)
	w := project(site.Visitor(), cup.Path+"/tv")
	site.Clock.Advance(12 * time.Second)
	cup.Do("entrants", "names=Zed")
	w.next().Want(http.StatusOK, "101 people", "Page 2 of", "url="+cup.Path+"/tv?since=")
	cup.Do("withdraw", "entrant=Zed")

	for table := range cup.Begin(1) {
		cup.HandIn(1, table+1, 50*table, 0)
	}
	w.next().Want(http.StatusOK, "Standings after round 1", "Page 1 of")
	site.Clock.Advance(15 * time.Second)
	cup.HandIn(1, 1, 500, 0)
	w.next().Want(http.StatusOK, "Page 2 of")
}

func TestAProjectorIsAnsweredWhenThereIsSomethingElseToShow(t *testing.T) {
	apptest.TwoNodes(t, func(_ *testing.T, site, other *apptest.Site) {
		cup := site.Visitor().Organise("", "Ann")
		w := project(other.Visitor(), cup.Path+"/tv")
		answered := make(chan apptest.Reply)
		go func() { answered <- w.Get(w.data("next") + "&shown=" + w.data("mark")) }()
		other.Visitor().Get(cup.Path + "/tv") // time for it to be answered too soon
		cup.Do("entrants", "names=Bob")
		(<-answered).Want(http.StatusOK, "Bob")
	})
}

func TestAProjectorShowsTheWayInOnlyToThoseWhoKnowItAndWhileItLeadsSomewhere(t *testing.T) {
	site := apptest.One(t)
	cup, entrant := site.Visitor().Organise(""), site.Visitor()
	cup.Admit(entrant)
	code, tv := cup.JSON().Code, cup.Path+"/tv"
	for _, c := range []*apptest.Client{site.Visitor(), entrant} {
		c.Get(tv).Want(http.StatusOK).WantCount(".qr", 0).Lacks(code, shortcode.Grouped(code))
		c.Get(tv + "?code=BBBBBBB").WantLocation(tv)
	}
	cup.Get(tv).WantText("#code", shortcode.Grouped(code)).WantCount(".qr", 1).Lacks("code=")

	television := site.Visitor()
	television.Get("/tv?code=" + strings.ToLower(code[:3]+"+"+code[3:])).WantLocation(tv + "?code=" + code)
	w := project(television, television.Get("/tv/"+code).Location())
	w.next().WantText("#code", shortcode.Grouped(code)).WantText(".address", strings.TrimPrefix(site.URL, "http://")+"/join")
	television.Get("/tv/BBBBBBB").Want(http.StatusNotFound).WantAttr(".asking", "action", "/tv")

	cup.Do("entry", "open=off")
	w.next().WantCount("#way-in", 0)
	cup.Do("entrants", "names=Gran")
	w.next().Want(http.StatusOK, "On the list?", shortcode.Grouped(code))
}

func TestOnlyAProjectorsWrongCodesCountAsGuesses(t *testing.T) {
	site := apptest.Limited(t)
	cup, guesser := site.Visitor().Organise(""), site.Named("Eve")
	code := cup.JSON().Code
	w := project(guesser, cup.Path+"/tv?code="+code)
	for range 30 {
		w.next().WantCount("#code", 1)
	}
	for range 10 {
		guesser.Get(cup.Path + "/tv?code=BBBBBBB").WantLocation(cup.Path + "/tv")
	}
	guesser.Get("/tv/" + code).Want(http.StatusTooManyRequests)
	w.next().WantText("h1", "Autumn Cup").WantCount("#code", 0)
	guesser.Get(cup.Path+"/tv?code=BBBBBBB").Want(http.StatusOK).WantCount("#code", 0) // the same for a wrong one
}
