package tournament_test

import (
	"net/http"
	"reflect"
	"testing"

	"tenthousand/app/apptest"
)

func TestStandingsGoByScoreOrByWinsAndThenByTheBestGame(t *testing.T) {
	site := apptest.One(t)
	for rankBy, want := range map[string][]string{
		"score": {"1 Cy 9000 0 2", "2 Ann 8000 1 2", "3 Bob 8000 1 2", "4 Di 8000 0 2", "5 Ed 500 0 2", "5 Flo 500 0 2"},
		"wins":  {"1 Ann 8000 1 2", "2 Bob 8000 1 2", "3 Cy 9000 0 2", "4 Di 8000 0 2", "5 Ed 500 0 2", "5 Flo 500 0 2"},
	} {
		cup := site.Visitor().Organise("table_size=6&rank_by="+rankBy, "Bob", "Ann", "Di", "Cy", "Ed", "Flo")
		cup.Begin(1)
		handInByName(cup, 1, map[string]int{"Ann": 7000, "Bob": 3000, "Cy": 4500, "Di": 6500, "Ed": 500})
		cup.Get(cup.Path).WantCount("#tie-break", 0)
		cup.Begin(2)
		handInByName(cup, 2, map[string]int{"Ann": 1000, "Bob": 5000, "Cy": 4500, "Di": 1500, "Flo": 500})
		wantStandings(cup, want...)
		cup.Get(cup.Path).WantText("#tie-break", "Where wins and scores are level, the best single game decides.")
	}
}

func TestEqualTopScoresAreAWinForEachWithNoExtraTurns(t *testing.T) {
	cup := apptest.One(t).Visitor().Organise("rules=standard,turns=1&rounds=1", "Ann", "Bob", "Cy")
	table := cup.Begin(1)[0]
	for _, name := range table.Entrants {
		cup.Table(table.Path()).Score(map[string]int{"Ann": 500, "Bob": 300, "Cy": 500}[name])
	}
	wantStatus(cup, "finished")
	wantStandings(cup, "1 Ann 500 1 1", "1 Cy 500 1 1", "3 Bob 300 0 1")

	cup.Table(table.Path()).Undo().Want(http.StatusSeeOther)
	wantStatus(cup, "playing")
	wantStandings(cup, "1 Ann 0 0 0", "1 Bob 0 0 0", "1 Cy 0 0 0")
}

func TestTotalsReplaceTheScorepadAndEachOtherOnEveryNodeAndInARebuild(t *testing.T) {
	apptest.TwoNodes(t, func(t *testing.T, site, other *apptest.Site) {
		cup := site.Visitor().Organise("rounds=2", "Ann", "Bob")
		elsewhere := cup.As(cup.At(other.URL))
		first := cup.Begin(1)[0].Path()
		cup.Table(first).Score(9000, 50)
		wantStandings(elsewhere, "1 Ann 0 0 0", "1 Bob 0 0 0")
		handInByName(cup, 1, map[string]int{"Ann": 4000, "Bob": 3000})
		wantStandings(elsewhere, "1 Ann 4000 1 1", "2 Bob 3000 0 1")

		cup.Begin(2)
		handInByName(cup, 2, map[string]int{"Ann": 100, "Bob": 200})
		handInByName(elsewhere, 1, map[string]int{"Ann": 3000, "Bob": 4000})
		wantStandings(cup, "1 Bob 4200 2 2", "2 Ann 3100 0 2")
		cup.Verify(first)

		before := cup.JSON()
		site.Exec(`UPDATE games SET scores = '[1,1]'`)
		site.Restart(0, cup.Client)
		wantStandings(cup, "1 Bob 2 2 2", "2 Ann 2 0 2")
		site.Command("rebuild")
		after := cup.JSON()
		if !reflect.DeepEqual(before.Standings, after.Standings) || !reflect.DeepEqual(before.Rounds, after.Rounds) {
			t.Errorf("a rebuild made\n%+v of\n%+v", after, before)
		}
	})
}

func TestALatecomerPlaysFromTheNextRoundAndWhoeverWithdrawsKeepsTheirScore(t *testing.T) {
	cup := apptest.One(t).Visitor().Organise("", "Ann", "Bob", "Cy", "Typo")
	cup.Do("withdraw", "entrant=Typo")
	cup.Begin(1)
	cup.Do("entrants", "names=Di")
	cup.Do("withdraw", "entrant=Ann")
	handInByName(cup, 1, map[string]int{"Ann": 900, "Bob": 200, "Cy": 100})
	cup.Begin(2)
	handInByName(cup, 2, map[string]int{"Ann": 5000, "Bob": 200, "Cy": 100, "Di": 300})
	wantStandings(cup, "1 Ann 900 1 1", "2 Bob 400 0 2", "3 Di 300 1 1", "4 Cy 200 0 2")
	cup.Send("withdraw", "entrant=Nobody").Want(http.StatusUnprocessableEntity, "not in this tournament")
}
