package table_test

import (
	"fmt"
	"net/http"
	"path"
	"slices"
	"strings"
	"testing"
	"time"

	"tenthousand/app/apptest"
	"tenthousand/engine"
)

// hall is a round of one scorepad, for Ann, who has a phone, and two who have none.
func hall(site *apptest.Site, form string) (cup apptest.Tournament, game string, ann *apptest.Client) {
	site.T.Helper()
	cup, ann = site.Named("Olga").Organise("dice=pad&"+form, "Bob", "Cat"), site.Named("Ann")
	cup.Admit(ann)
	return cup, cup.Begin(1)[0].Path(), ann
}

// onlineTable is a round of one table with the site's dice, and its people by seat.
func onlineTable(site *apptest.Site, form string, names ...string) (cup apptest.Tournament, game string, bySeat []*apptest.Client) {
	site.T.Helper()
	cup = site.Named("Olga").Organise("dice=server&" + form)
	var people []*apptest.Client
	for _, name := range names {
		people = append(people, site.Named(name))
	}
	people[0].Block(people[1]) // which is nothing to a draw
	cup.Admit(people...)
	table := cup.Begin(1)[0]
	for _, name := range table.Entrants {
		bySeat = append(bySeat, people[slices.Index(names, name)])
	}
	return cup, table.Path(), bySeat
}

// lookBack opens every page about a game, at every version.
func lookBack(c *apptest.Client, game string) {
	c.T.Helper()
	c.Verify(game)
	for _, page := range []string{"", "/tv", "/players", "/dice", "/review", ".csv"} {
		if status := c.Get(game + page).Status; status >= http.StatusInternalServerError {
			c.T.Errorf("%s answers %d", page, status)
		}
	}
	for version := range c.Game(game).Version {
		c.Get(fmt.Sprint(game, "/replay?at=", version+1)).Want(http.StatusOK)
	}
}

func TestThoseAtATournamentsScorepadKeepItAndOnlyOrganisersChangeIt(t *testing.T) {
	apptest.TwoNodes(t, func(_ *testing.T, site, other *apptest.Site) {
		cup, game, ann := hall(site, "rules=standard")
		olgas, anns := cup.Table(game), ann.At(other.URL).Table(game)
		site.Named("Watcher").Table(game).Send("/score", "points=50").Want(http.StatusForbidden)
		anns.Score(500, 600)
		anns.Undo().Want(http.StatusSeeOther)
		anns.Send("/correct", "seat=0&turn=1&points=700").Want(http.StatusSeeOther)
		anns.Send("/pass", "").Want(http.StatusSeeOther)
		anns.Send("/score", "points=50&seat=2&once=key").Want(http.StatusSeeOther)
		ann.Get(game+"/players").WantCount("#pass-turn", 1).
			WantCount("#up-1, #sit-out_0, #call, #cancel, #add, #keep, #copy, input[type=text]", 0)
		cup.Get(game+"/players").WantCount("#up-1, #sit-out_0, #call, #cancel", 4).WantCount("#add, #keep, #copy, input[type=text]", 0)

		for _, change := range []string{"/order earlier=1", "/resign seat=1", "/return seat=1", "/cancel "} {
			route, form, _ := strings.Cut(change, " ")
			anns.Send(route, form).Want(http.StatusForbidden, "Only an organiser")
			olgas.Send(route, form).Want(http.StatusSeeOther)
			anns.Undo().Want(http.StatusForbidden)
			ann.Get(game).WantCount("#undo", 0)
		}
		olgas.Undo().Want(http.StatusSeeOther)
		anns.Send("/call", "").Want(http.StatusForbidden)
		olgas.Send("/call", "").Want(http.StatusSeeOther)
		olgas.Undo().Want(http.StatusUnprocessableEntity)
		lookBack(ann, game)
	})
}

func TestWhatATournamentArrangesIsNotForItsTables(t *testing.T) {
	site := apptest.One(t)
	cup, game, ann := hall(site, "rules=standard")
	watcher := site.Named("Watcher")
	watcher.Get(game).WantCount("#keep, #copy, #onlooker, .invite", 0).WantText("#to-tournament", "Autumn Cup · Round 1 · Table 1")
	for range 2 {
		for _, post := range []string{
			"/keep ", "/keepers ", "/copy ", "/rematch ", "/rematch seat=0&seat=1", "/reopen ", "/ask ", "/seats name=Dan", "/name slot=0&name=Eve",
			"/name form=players&name_0=Eve",
		} {
			route, form, _ := strings.Cut(post, " ")
			cup.Table(game).Send(route, form).Want(http.StatusUnprocessableEntity, "on the tournament’s page")
			ann.Table(game).Send(route, form).Want(http.StatusForbidden)
			watcher.Table(game).Send(route, form).Want(http.StatusForbidden)
		}
		cup.HandIn(1, 1, 100, 200, 300)
	}
	cup.Get(game).WantAttr("#again", "href", cup.Path).WantCount("#lineup, .share, #undo, [data-returns-after], #earned", 0).
		Lacks("/players/" + strings.TrimPrefix(cup.Path, "/tournaments/"))
}

func TestAnEntrantKeepsScoreUntilBothTheRoundAndTheGameAreOver(t *testing.T) {
	apptest.TwoNodes(t, func(_ *testing.T, site, other *apptest.Site) {
		cup, game, ann := hall(site, "rules=standard,turns=1&rounds=3")
		anns := ann.At(other.URL).Table(game)
		anns.Score(50, 50, 50)
		anns.Shows("#verdict", "A shared win")
		anns.Undo().Want(http.StatusSeeOther)
		cup.Do("rounds", "round=2&unfinished=leave")
		anns.Score(100)
		anns.Undo().Want(http.StatusForbidden)
		cup.Table(game).Undo().Want(http.StatusSeeOther)

		second := ann.At(other.URL).Table(cup.JSON().Rounds[1][0].Path())
		second.Score(50, 50, 100)
		second.Undo().Want(http.StatusSeeOther)
		second.Score(100)
		cup.Do("rounds", "round=3&unfinished=leave")
		second.By.Post(second.Path+"/undo", fmt.Sprint("version=", cup.Game(second.Path).Version)).Want(http.StatusForbidden)
	})
}

func TestAPaperTableIsToldToHandInItsTotalsAndThenShowsThem(t *testing.T) {
	site := apptest.One(t)
	cup, game, ann := hall(site, "minutes=25")
	ann.Get(game).WantText("#bell [role=timer]", "25:00")
	site.RunOut(ann, game, 25*time.Minute)
	ann.Table(game).Shows("#need", "The bell has rung. Hand this table’s totals to the organiser.")

	cup.HandIn(1, 1, 4025, 100, 4025)
	names := cup.JSON().Rounds[0][0].Entrants
	ann.Get(game).WantText("#verdict", "A shared win").WantCount(".standings .winner", 2).WantCount("#sheet", 0)
	ann.Get(game+".csv").Want(http.StatusOK, ","+names[2]+",4025,4025")
	if g := ann.Game(game); !slices.Equal(g.Winners, []engine.Seat{0, 2}) || g.Tournament.Table != 1 {
		t.Errorf("the JSON has winners %v at %+v", g.Winners, g.Tournament)
	}
	lookBack(ann, game)
	cup.Get("/me").Lacks(game)
}

func TestAnEntrantIsTakenBackToTheStandingsButNotFromAnOldTable(t *testing.T) {
	site := apptest.One(t)
	cup, game, seats := onlineTable(site, "rules=standard,turns=1&rounds=2", "Ann", "Bob")
	cup.Table(game).Send("/roll", "").Want(http.StatusForbidden)
	cup.Table(game).Send("/resign", "seat=0").Want(http.StatusForbidden)
	seats[1].Table(game).Send("/cancel", "").Want(http.StatusForbidden)
	apptest.PlayOut(game, seats...)
	site.Clock.Advance(3 * time.Second)
	seats[0].Get(game).Want(http.StatusOK, `content="5; url=`+cup.Path+`"`).WantAttr("#again", "data-returns-in", "5000")
	cup.Get(game).Lacks("http-equiv", "data-returns")
	site.Clock.Advance(5 * time.Second)
	seats[0].Get(game).Lacks("http-equiv").WantAttr("#again", "data-returns-in", "0")
	seats[0].Post(game+"/roll", "version=2").Want(http.StatusConflict, `content="8; url=`+cup.Path+`"`)
}

func TestSomeoneAbsentCostsUnderAMinuteAndTheLastOneLeftPlaysOn(t *testing.T) {
	site := apptest.One(t)
	cup, game, seats := onlineTable(site, "rules=standard,turns=4", "Ann", "Bob")
	site.RunOut(cup.Client, game, 26*time.Second) // with the second that a node leaves to the one which moved last
	apptest.TakeTurn(game, seats...)
	site.RunOut(cup.Client, game, 25*time.Second)
	seats[0].Get(game).WantAttr("#out #again", "href", cup.Path).Want(http.StatusOK, "for the second time")
	seats[1].Table(game).Shows("#felt .notes", "Play on alone")
	cup.Table(game).Shows("#felt .notes", "plays on alone")
	if g := apptest.PlayOut(game, seats...); g.State.Players[1].Turns != 4 || !g.State.Won(1) || !g.State.Away(0) {
		t.Errorf("the game ended as %+v", g.State.Players)
	}
	lookBack(seats[1], game)
}

func TestTheBellLeavesTheMoversClockRunning(t *testing.T) {
	site := apptest.One(t)
	cup, game, seats := onlineTable(site, "rules=standard", "Ann", "Bob")
	apptest.TakeTurn(game, seats...)
	site.Clock.Advance(10 * time.Second)
	cup.Do("bell", "")
	seats[1].Get(game).WantText("#bell", "Bell rung").WantText("#felt [role=timer]", "0:15")
	if g := site.RunOut(cup.Client, game, 15*time.Second); g.State.Result.Reason != engine.Called {
		t.Errorf("the game ended by %q", g.State.Result.Reason)
	}
	lookBack(seats[0], game)
}

func TestResultsThatAnOrganiserCanSetEarnNothingHoweverOftenTheyAreSet(t *testing.T) {
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		cup, game, seats := onlineTable(site, "rules=standard", "Ann", "Bob")
		apptest.TakeTurn(game, seats...)
		cup.HandIn(1, 1, 9000, 0)
		cup.HandIn(1, 1, 9000, 9000)
		for range 2 {
			for _, c := range seats {
				c.Get(game).WantText("#verdict", "You share the win!").WantCount("#earned", 0)
				card := "#game-" + strings.TrimPrefix(game, "/games/")
				c.Get("/me").WantText(card+" .badge", "Won").WantCount(card+" .won", 2).Want(http.StatusOK, "Tournament, round 1")
				var me struct{ Figures []struct{ Games int } }
				c.Get("/me.json").Decode(&me)
				if len(me.Figures) > 0 {
					t.Errorf("the figures are %+v", me.Figures)
				}
			}
			site.Command("rebuild")
		}
		lookBack(seats[0], game)
	})
}

func TestADeletedEntrantResignsRatherThanSpoilTheResult(t *testing.T) {
	site := apptest.One(t)
	cup, game, seats := onlineTable(site, "rules=standard", "Ann", "Bob")
	apptest.TakeTurn(game, seats...)
	seats[0].Post(game+"/resign", "").Want(http.StatusSeeOther)
	seats[1].Post("/me/delete", "confirm=on").Want(http.StatusSeeOther)
	if g := cup.Game(game); g.State.Result.Reason != engine.LastOneLeft {
		t.Errorf("the game ended by %q", g.State.Result.Reason)
	}
	lookBack(cup.Client, game)
}

func TestACardHoldsForItsTableAlsoOnceAMoveHasReplacedTheGame(t *testing.T) {
	apptest.TwoNodes(t, func(_ *testing.T, site, other *apptest.Site) {
		cup, holder := site.Named("Olga").Organise("dice=pad&table_size=3", "Ann", "Bob", "Cat", "Dan", "Eve"), other.Visitor()
		tables := cup.Begin(1)
		card := cup.Get(cup.Path+"/cards").Find(".table-card a:has(.qr)").AttrOr("href", "")
		holder.Post(strings.TrimPrefix(card, site.URL), "").WantLocation(tables[0].Path())
		holder.Table(tables[1].Path()).Send("/score", "points=50").Want(http.StatusForbidden)

		entrantAt := func(table int) engine.EntrantID { return cup.Game(tables[table].Path()).State.Players[0].Entrant }
		cup.Do("move", fmt.Sprintf("round=1&table=2&entrant=%s&swap=%s", entrantAt(0), entrantAt(1)))
		old := holder.Table(tables[0].Path())
		old.Shows("#need", "The seats have changed")
		holder.Get(old.Path).WantAttr("#again", "href", cup.Path).WantAttr("#again", "data-returns-after", "2000")
		cup.Table(old.Path).Undo().Want(http.StatusForbidden)
		holder.Table(cup.JSON().Rounds[0][0].Path()).Score(500)
	})
}

func TestAClubHasNoSayAtItsTournamentsTablesAndShowsOutsidersNothing(t *testing.T) {
	site := apptest.One(t)
	anns, bobs := site.Smiths()
	cup, outsider := anns.By.Organise("dice=pad&club="+path.Base(anns.Path), "Gran", "Visitor"), site.Named("Out")
	game := cup.Begin(1)[0].Path()
	site.WantRows(1, "club_seats")
	bobs.By.Table(game).Send("/score", "points=500").Want(http.StatusForbidden)
	site.Exec(`UPDATE club_members SET name = 'Our Granny' WHERE name = 'Gran'`)
	for _, page := range []string{"", "/tv", "/players", "/replay", ".csv", ".json"} {
		outsider.Get(game+page).Want(http.StatusOK).Lacks("Granny", "Smiths", path.Base(anns.Path), ">guest<")
	}
	if code := cup.Code(game); code != "" {
		t.Errorf("the table has the code %q, which is how a television comes to follow a club", code)
	}
}
