package tournament_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"tenthousand/app/apptest"
	"tenthousand/app/node"
	"tenthousand/app/tournament"
	"tenthousand/engine"
	"tenthousand/engine/refusal"
)

// evening is an organiser who does things at random, and keeps their own note of the totals that were taken.
type evening struct {
	*testing.T
	*rand.Rand
	all    *tournament.Tournaments
	id     tournament.ID
	by     engine.PlayerID
	totals map[[2]int]map[engine.EntrantID]int // by round and table
}

func (e evening) get() *tournament.Tournament {
	t, err := e.all.Get(e.Context(), e.id)
	if err != nil {
		e.Fatal(err)
	}
	return t
}

func (e evening) act(step int) error {
	ctx, t := e.Context(), e.get()
	anyone := func() engine.EntrantID { return t.Entrants[e.IntN(len(t.Entrants))].ID }
	round := len(t.Rounds)
	switch n := e.IntN(12); {
	case n < 2 || len(t.Entrants) < 5:
		_, err := e.all.AddNames(ctx, e.id, e.by, []string{fmt.Sprint("Guest ", step)}, "")
		return err
	case n < 3 || round == 0:
		if round > 0 {
			if err := e.all.EndRound(ctx, e.id, e.by, round, tournament.Leave); err != nil {
				return err
			}
		}
		return e.all.Begin(ctx, e.id, e.by, round+1)
	case n < 4:
		return e.all.Withdraw(ctx, e.id, e.by, anyone())
	case n < 5:
		return e.all.Reinstate(ctx, e.id, e.by, anyone())
	case n < 7:
		return e.all.Move(ctx, e.id, e.by, tournament.Move{Round: round, Entrant: anyone(), Table: e.IntN(len(t.Latest().Tables) + 1)})
	case n < 9:
		other := anyone()
		table, _, _ := t.Latest().SeatOf(t.Entrant(other))
		return e.all.Move(ctx, e.id, e.by, tournament.Move{Round: round, Entrant: anyone(), Table: table.Number, Swap: other})
	}
	in := t.Rounds[e.IntN(round)]
	table, given := in.Tables[e.IntN(len(in.Tables))], map[engine.EntrantID]int{}
	totals := tournament.Totals{Round: in.Number, Table: table.Number}
	for _, seat := range table.Seats {
		given[seat.ID] = 500 * (1 + e.IntN(3))
		totals.Scores = append(totals.Scores, given[seat.ID])
	}
	e.totals[[2]int{in.Number, table.Number}] = given
	return e.all.HandIn(ctx, e.id, e.by, totals)
}

func (e evening) check() {
	t := e.get()
	for _, round := range t.Rounds {
		var seated []*tournament.Entrant
		for _, table := range round.Tables {
			if len(table.Seats) < tournament.SmallestTable || len(table.Seats) > tournament.LargestTable {
				e.Fatalf("a table of %d", len(table.Seats))
			}
			for _, seat := range table.Seats {
				if slices.Contains(seated, seat.Entrant) {
					e.Fatalf("%s sits twice in round %d", seat.Listed, round.Number)
				}
				seated = append(seated, seat.Entrant)
			}
		}
	}
	for _, got := range t.Standings {
		want := tournament.Standing{Entrant: got.Entrant, Rank: 1}
		for _, table := range e.totals {
			if score, sat := table[got.ID]; sat {
				won := 1
				for _, other := range table {
					if other > score {
						won = 0
					}
				}
				want.Score, want.Wins, want.Best, want.Played = want.Score+score, want.Wins+won, max(want.Best, score), want.Played+1
			}
		}
		for _, other := range t.Standings {
			if slices.Compare([]int{other.Score, other.Wins, other.Best}, []int{got.Score, got.Wins, got.Best}) > 0 {
				want.Rank++
			}
		}
		if got != want {
			e.Fatalf("got %+v, want %+v", got, want)
		}
	}
}

func TestWhateverAnOrganiserDoesNobodySitsTwiceAndTheStandingsAddUp(t *testing.T) {
	site := apptest.One(t)
	services, err := node.OpenServices(t.Context(), node.StoreSettings{Data: site.Store.Folder})
	if err != nil {
		t.Fatal(err)
	}
	defer services.Close()
	by := engine.PlayerID(site.Named("Olga").ID())
	site.Stop()
	for seed := range uint64(5) {
		plan := tournament.DefaultPlan()
		plan.TableSize = tournament.SmallestTable + int(seed)
		id, err := services.Tournaments.Create(t.Context(), by, tournament.Wanted{Name: "Cup", Plan: plan})
		if err != nil {
			t.Fatal(err)
		}
		e, refused := evening{t, rand.New(rand.NewPCG(seed, 0)), services.Tournaments, id, by, map[[2]int]map[engine.EntrantID]int{}}, 0
		const steps = 100
		for step := range steps {
			if err := e.act(step); refusal.Is(err, refusal.Invalid, refusal.Stale) {
				refused++
			} else if err != nil {
				t.Fatalf("seed %d, step %d: %v", seed, step, err)
			}
			e.check()
		}
		if refused > steps/2 {
			t.Errorf("seed %d: %d steps were refused", seed, refused)
		}
	}
}
