package tournaments_test

import (
	"fmt"
	"path"
	"slices"
	"testing"
	"time"

	"tenthousand/app/apptest"
)

// bobsTable also gives its number.
func bobsTable(tables []apptest.TournamentTable) (apptest.TournamentTable, int) {
	i := slices.IndexFunc(tables, func(table apptest.TournamentTable) bool { return slices.Contains(table.Entrants, "Bob") })
	return tables[i], i + 1
}

// handInScores gives a table's totals from everyone's, of which any that is missing is 0.
func handInScores(cup apptest.Tournament, round, table int, scores map[string]int) {
	var totals []int
	for _, name := range cup.JSON().Rounds[round-1][table-1].Entrants {
		totals = append(totals, scores[name])
	}
	cup.HandIn(round, table, totals...)
}

func TestInAHallThePageLeadsWithWhatEachReaderNeeds(t *testing.T) {
	apptest.TwoNodes(t, func(_ *testing.T, site, other *apptest.Site) {
		cup := site.Named("Ann").Organise("table_size=2&rounds=2&minutes=25", "Dot", "Eve", "Fay")
		bob, cy, watcher := other.Named("Bob"), other.Named("Cy"), other.Visitor()
		leads := func(c *apptest.Client, headline string) apptest.Reply {
			return c.Get(cup.Path).Want(200).WantText("#lead h2", headline)
		}
		cup.Admit(bob)
		leads(bob, "You are in").WantText("#next-round", "Round 1 begins when the organiser says.")
		leads(watcher, "It has not begun yet").WantCount("#standings li", 4)

		tables := cup.Begin(1)
		own, number := bobsTable(tables)
		leads(bob, fmt.Sprint("Your table is ", number)).WantAttr("#own-table", "href", own.Path()).WantText("#own-table", "Keep the score").
			WantCount("#lead li", 2).WantText("#until-bell", "Until the bell 25:00")
		leads(watcher, "Round 1 is being played").WantCount("#awaited a", 2)
		cup.Admit(cy)
		leads(cy, "You play from round 2")

		scores := map[string]int{"Bob": 500, "Dot": 900, "Eve": 500, "Fay": 100}
		handInScores(cup, 1, number, scores)
		leads(bob, "Your game is done").WantText("#awaited", fmt.Sprint("Waiting for 1 table:Table ", 3-number)).
			WantAttr("#awaited a", "href", tables[2-number].Path()).WantCount(`#tables a[href="`+own.Path()+`/replay"]`, 1)
		handInScores(cup, 1, 3-number, scores)
		leads(bob, "Round 1 is over").WantText("#next-round", "Round 2 begins when the organiser says.").
			WantText(".ranking .mine td:last-child", "500")

		_, number = bobsTable(cup.Begin(2))
		cup.Do("bell", "round=2")
		bob.AwaitPage(cup.Path, fmt.Sprintf("Take the totals of table %d to the organiser", number))
		for table := range 2 {
			handInScores(cup, 2, table+1, map[string]int{"Bob": 2000, "Eve": 200})
		}
		leads(bob, "You have won the tournament").WantText(".podium .rank1 bdi", "Bob").WantCount("#leave", 0)
		leads(cy, "The tournament is over").WantText("#own-rank", "Your rank: 5 of 5")
		watcher.Get(cup.Path+"?round=1").WantText("#tables h2", "Round 1").WantCount("#at-"+own.Game, 1).WantCount("noscript meta", 0)
	})
}

func TestLevelEntrantsShareARankAndThePodium(t *testing.T) {
	site := apptest.One(t)
	cup := site.Named("Ann").Organise("rounds=1", "Dot", "Eve", "Fay", "<b>Gil</b>")
	cup.Begin(1)
	handInScores(cup, 1, 1, map[string]int{"Dot": 900, "Eve": 900, "<b>Gil</b>": 50})
	site.Visitor().Get(cup.Path).WantText(".ranking .place", "1134").WantCount(".podium .rank1", 2).
		WantText(".podium .rank3 bdi", "<b>Gil</b>")
}

func TestAPageOfThreeHundredShowsTheTopAndTheReadersOwn(t *testing.T) {
	site := apptest.One(t)
	cup, bob := site.Named("Ann").Organise("", numbered(299)...), site.Named("Bob")
	cup.Admit(bob)
	bob.Get(cup.Path).WantCount("#standings li", 24)
	own, number := bobsTable(cup.Begin(1))
	for table := 1; table <= 4; table++ {
		cup.HandIn(1, (number+table)%75+1, 100, 200, 300, 400)
	}
	page := bob.Get(cup.Path).WantCount(".ranking tbody tr", 11).WantCount(".ranking .mine", 1).WantCount("#at-"+own.Game, 1)
	if len(page.Body) > 20_000 {
		t.Errorf("the page has %d bytes", len(page.Body))
	}
	bob.Get(page.Find("#everyone").AttrOr("href", "")).WantCount(".ranking tbody tr", 300)
	bob.Get(page.Find("#all-tables").AttrOr("href", "")).WantCount(".round-tables > li", 75)
}

func TestOnlineThePageTakesAnEntrantToTheirTableButDoesNotTrapThem(t *testing.T) {
	apptest.TwoNodes(t, func(t *testing.T, site, other *apptest.Site) {
		ann, bob := site.Named("Ann"), other.Named("Bob")
		cup := ann.Organise("dice=server&automatic=on")
		cup.Admit(ann, bob)
		bob.Get(cup.Path).Want(200, `content="5; url=`+cup.Path+`"`)
		game := cup.Begin(1)[0].Path()
		staying := cup.Path + "?stay=" + path.Base(game)
		for _, c := range []*apptest.Client{ann, bob} {
			c.Get(cup.Path).WantLocation(game)
			c.Get(cup.Path, "Referer", c.URL+game).WantLocation(staying)
			c.Get(cup.Path, "Referer", c.URL+staying).WantLocation(staying)
			c.Get(staying).Want(200).WantAttr("#own-table", "href", game)
		}
		bob.Get(staying).Want(200, `content="5; url=`+staying+`"`)
		site.Visitor().Get(cup.Path).Want(200)

		bob.Post(game+"/resign", "").Want(303)
		apptest.PlayOut(game, ann, ann)
		bob.Get(cup.Path).Want(200).WantText("#next-round", "Round 2 begins in 0:30")
		site.Clock.Advance(30 * time.Second)
		apptest.Await(t, "round 2", func() bool { return len(cup.JSON().Rounds) == 2 })
		bob.Get(staying, "Referer", bob.URL+game).WantLocation(cup.JSON().Rounds[1][0].Path())
	})
}

func TestSomeoneAwayIsNotTakenAnywhereUntilTheyAreBack(t *testing.T) {
	site := apptest.One(t)
	people := map[string]*apptest.Client{"Bob": site.Named("Bob"), "Cy": site.Named("Cy")}
	cup := site.Named("Ann").Organise("dice=server&automatic=on")
	cup.Admit(people["Bob"], people["Cy"])
	table := cup.Begin(1)[0]
	absent, present := people[table.Entrants[0]], people[table.Entrants[1]]
	runOut := func() { // a node leaves a game that it has not cached to another for a second
		site.RunOut(absent, table.Path(), absent.Game(table.Path()).State.MoveTime()+time.Second)
	}
	runOut()
	absent.Get(cup.Path).WantLocation(table.Path())
	apptest.TakeTurn(table.Path(), absent, present)
	runOut()
	absent.Get(cup.Path).Want(200).WantText("#lead h2", "Are you still there?")
	apptest.PlayOut(table.Path(), present, present)
	present.Get(cup.Path).WantText("#next-round", "Round 2 begins when two people are ready to play.")
	page := absent.Get(cup.Path).WantText("#lead h2", "Are you still there?").WantText("#own-join", "I’m back")
	cup.As(absent).Do("join", page.AsDrawn("#own-join"))
	absent.Get(cup.Path).WantText("#lead h2", "Round 1 is over").WantCount("#next-round [role=timer]", 1)
}
