package tournament_test

import (
	"fmt"
	"net/http"
	"slices"
	"testing"

	"tenthousand/app/apptest"
	"tenthousand/app/tournament"
	"tenthousand/engine"
)

func TestTwentyTwoPeopleSitAtFiveTablesAndMeetNobodyTwice(t *testing.T) {
	cup := apptest.One(t).Visitor().Organise("table_size=5", guests(22)...)
	met := map[[2]string]bool{}
	for round := 1; round <= 3; round++ {
		tables, seated := cup.Begin(round), 0
		for i, table := range tables {
			for seat, name := range table.Entrants {
				for _, other := range table.Entrants[:seat] {
					pair := [2]string{min(name, other), max(name, other)}
					if met[pair] {
						t.Errorf("%v meet again in round %d", pair, round)
					}
					met[pair] = true
				}
			}
			seated += len(table.Entrants)
			cup.HandIn(round, i+1, slices.Repeat([]int{500}, len(table.Entrants))...)
		}
		if len(tables) != 5 || seated != 22 {
			t.Fatalf("round %d has %d at %d tables", round, seated, len(tables))
		}
	}
	wantStatus(cup, "finished")
}

func TestARoundThatIsAskedForManyTimesOnTwoNodesIsMadeOnce(t *testing.T) {
	apptest.TwoNodes(t, func(t *testing.T, site, other *apptest.Site) {
		cup := site.Visitor().Organise("", guests(40)...)
		there := cup.At(other.URL)
		for _, reply := range apptest.AtOnce(t, cup.Path+"/rounds", "round=1", cup.Client, there, cup.Client, there) {
			reply.Want(http.StatusSeeOther)
		}
		site.WantRows(10, "games")
		site.WantRows(10, "events WHERE version = 1")
		site.WantRows(1, "tournament_rounds")
	})
}

func TestARoundWhoseLastWriteFailsLeavesNothing(t *testing.T) {
	apptest.Each(t, func(_ *testing.T, site *apptest.Site) {
		cup := site.Visitor().Organise("", guests(12)...)
		site.Exec(`CREATE UNIQUE INDEX only_one_table ON tournament_tables (tournament)`)
		cup.Send("rounds", "round=1").Want(http.StatusConflict)
		site.WantRows(0, "events")
		site.WantRows(0, "tournament_rounds")
		site.Exec(`DROP INDEX only_one_table`)
		cup.Begin(1)
		site.WantRows(3, "games")
	})
}

func TestOnlyTheNextRoundBeginsAndNoMoreThanTwelve(t *testing.T) {
	cup := apptest.One(t).Visitor().Organise("rounds=1", "Ann")
	cup.Send("rounds", "round=1").Want(http.StatusUnprocessableEntity, "needs two people")
	cup.Do("entrants", "names=Bob")
	cup.Send("rounds", "round=2").Want(http.StatusUnprocessableEntity, "The next round is round 1")
	for round := 1; round <= tournament.MostRounds; round++ {
		cup.Begin(round)
		cup.HandIn(round, 1, 100, 200)
		wantStatus(cup, "finished")
	}
	cup.Send("rounds", "round=3").Want(http.StatusConflict)
	cup.Send("rounds", fmt.Sprint("round=", tournament.MostRounds+1)).Want(http.StatusUnprocessableEntity, "12 rounds at most")
}

func TestUnfinishedTablesAreAskedAboutAndThenStoppedOrLeft(t *testing.T) {
	cup := apptest.One(t).Visitor().Organise("table_size=2", guests(4)...)
	first := cup.Begin(1)
	cup.Table(first[0].Path()).Score(300, 500, 50)
	cup.Send("rounds", "round=2").Want(http.StatusConflict)
	cup.Do("rounds", "round=2&unfinished=stop")
	cup.Do("rounds", "round=2&unfinished=stop") // a second tap stops nothing of round 2
	if g := cup.Game(first[0].Path()); !slices.Equal(g.State.Scores(), []int{350, 500}) || !g.State.Won(1) {
		t.Errorf("a table that was stopped ended %+v on %v", g.State.Result, g.State.Scores())
	}
	if g := cup.Game(first[1].Path()); g.Status != engine.Over || g.State.Result.HasResult() {
		t.Errorf("a table at which nobody played ended %+v", g.State.Result)
	}

	second := cup.JSON().Rounds[1]
	cup.Do("rounds", "round=3&unfinished=leave")
	cup.WantStatus(second[0].Path(), engine.Playing)
	cup.HandIn(2, 1, 7000, 0)
	if best := cup.JSON().Standings[0]; best.Name != second[0].Entrants[0] || best.Score < 7000 {
		t.Errorf("totals that came late put %+v first", best)
	}
}
