package tournaments_test

import (
	"fmt"
	"net/http"
	"testing"
	"time"

	"tenthousand/app/apptest"
)

// nextQuestion is what the script of a page asks.
func nextQuestion(c *apptest.Client, page string) string {
	live := c.Get(page).Find("#live")
	return live.AttrOr("data-follow", "") + "&seen=" + live.AttrOr("data-seen", "")
}

// awaitNews asks it, and returns what waits for the answer.
func awaitNews(c *apptest.Client, page string) func() apptest.Reply {
	question, answer := nextQuestion(c, page), make(chan apptest.Reply, 1)
	go func() {
		reply, err := c.Try(http.MethodGet, question, "", "HX-Request", "true")
		if err != nil {
			c.T.Error(err)
		}
		answer <- reply
	}()
	return func() apptest.Reply { return <-answer }
}

func TestAWaitingPageHearsFromAnotherNode(t *testing.T) {
	apptest.TwoNodes(t, func(_ *testing.T, site, other *apptest.Site) {
		cup, bob, watcher := site.Named("Ann").Organise("dice=server"), other.Named("Bob"), other.Visitor()
		cup.Admit(bob)
		news := awaitNews(bob, cup.Path)
		cup.Admit(site.Named("Cy"))
		news().Want(200).WantText("#live #standings h2", "2 people have entered").Lacks("<html")

		news, watched := awaitNews(bob, cup.Path), awaitNews(watcher, cup.Path+"?show=everyone")
		game := cup.Begin(1)[0].Path()
		news().Want(204).WantHeader("HX-Redirect", game)
		watched().Want(200, "show=everyone").WantAttr("#lead", "data-say", "Round 1 is being played")
	})
}

func TestAnEntrantIsCalledToTheirTableFromWhereverTheyWait(t *testing.T) {
	apptest.TwoNodes(t, func(_ *testing.T, site, other *apptest.Site) {
		ann, bob, cy := site.Named("Ann"), other.Named("Bob"), site.Named("Cy")
		cup := ann.Organise("dice=server&rounds=2&rules=standard,turns=1")
		cup.Admit(bob, cy)
		playOut := func(table apptest.TournamentTable) string {
			called := map[string]*apptest.Client{"Bob": bob, "Cy": cy}
			apptest.PlayOut(table.Path(), called[table.Entrants[0]], called[table.Entrants[1]])
			return table.Path()
		}
		first := playOut(cup.Begin(1)[0])
		elsewhere := []string{"/", "/learn", first + "/review", bob.Create("seat=me&seat=local"), ann.Create("seat=me&seat=local")}
		for _, page := range elsewhere {
			bob.Get(page).WantAttr("#summons", "hx-get", "/summons").WantCount("#summons a", 0)
		}
		bob.Get(cup.Path).Want(200).WantCount("#summons", 0)
		ann.Get("/learn").WantCount("#summons", 0)
		ask := func(c *apptest.Client) apptest.Reply { return c.Get("/summons", apptest.FromHtmx...).Want(200) }
		ask(bob).WantCount("#summons[hx-get]", 1).WantCount("a", 0)

		second := cup.Begin(2)[0]
		ask(bob).WantAttr("#summons a", "href", second.Path())
		for _, page := range elsewhere { // as it reaches a browser with no script
			bob.Get(page).WantAttr("#summons a", "href", second.Path())
		}
		bob.Get(second.Path()).Want(200).WantCount("#summons", 0)
		ask(site.Visitor()).WantCount("#summons[hx-get], a", 0)
		playOut(second)
		ask(bob).WantCount("#summons[hx-get], a", 0)
	})
}

func TestOnlyATournamentWithTheSitesDiceCallsAnyone(t *testing.T) {
	site := apptest.One(t)
	ann, bob := site.Named("Ann"), site.Named("Bob")
	hall := ann.Organise("dice=pad", "Cy")
	hall.Admit(bob)
	hall.Begin(1)
	bob.Get("/learn").WantCount("#summons", 0)

	online := ann.Organise("dice=server")
	online.Admit(bob)
	for range 3 { // which are all that Home has room for
		site.Clock.Advance(time.Minute)
		bob.Organise("dice=pad")
	}
	bob.Get("/learn").WantCount("#summons", 1)
}

func TestAHiddenTabIsAnsweredAtOnceAndOnlyWithItsOwnNews(t *testing.T) {
	site := apptest.One(t)
	cup, bob := site.Named("Ann").Organise("table_size=2", numbered(5)...), site.Named("Bob")
	cup.Admit(bob)
	_, own := bobsTable(cup.Begin(1))
	question := nextQuestion(bob, cup.Path)
	glance := func() apptest.Reply { return bob.Get(question, "HX-Request", "true", "Out-Of-Sight", "true") }
	glance().Want(204).WantHeader("HX-Redirect", "")
	cup.HandIn(1, own%3+1, 100, 200)
	cup.Admit(site.Named("Cy"))
	glance().Want(204)
	cup.HandIn(1, own, 100, 200)
	glance().Want(200).WantText("#lead h2", "Your game is done")
}

func TestOthersNewsReachesAPageInALargeHallAllTogether(t *testing.T) {
	site := apptest.One(t)
	cup, watcher := site.Named("Ann").Organise("", numbered(200)...), site.Visitor()
	news := awaitNews(watcher, cup.Path)
	for i := range 3 {
		cup.Do("entrants", fmt.Sprint("names=Late+", i))
	}
	news().WantText("#standings h2", "203 people have entered")
}
