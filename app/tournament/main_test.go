package tournament_test

import (
	"fmt"
	"strings"
	"testing"

	"tenthousand/app/apptest"
)

func TestMain(m *testing.M) { apptest.Main(m) }

func guests(n int) (names []string) {
	for i := range n {
		names = append(names, fmt.Sprint("Guest ", i+1))
	}
	return names
}

// handInByName gives each person at the first table their total, wherever the draw has seated them.
func handInByName(cup apptest.Tournament, round int, totals map[string]int) {
	cup.T.Helper()
	var scores []int
	for _, name := range cup.JSON().Rounds[round-1][0].Entrants {
		scores = append(scores, totals[name])
	}
	cup.HandIn(round, 1, scores...)
}

// wantStandings takes each row as "rank name score wins played".
func wantStandings(cup apptest.Tournament, want ...string) {
	cup.T.Helper()
	var got []string
	for _, s := range cup.JSON().Standings {
		got = append(got, fmt.Sprintf("%d %s %d %d %d", s.Rank, s.Name, s.Score, s.Wins, s.Played))
	}
	if got, want := strings.Join(got, ", "), strings.Join(want, ", "); got != want {
		cup.T.Errorf("the standings are\n%s, want\n%s", got, want)
	}
}

func wantStatus(cup apptest.Tournament, want string) {
	cup.T.Helper()
	if got := cup.JSON().Status; got != want {
		cup.T.Fatalf("the tournament is %s, want %s", got, want)
	}
}
