package solver_test

import (
	"cmp"
	"math"
	"slices"
	"testing"

	"tenthousand/engine"
	"tenthousand/engine/bot/match/matchtest"
	"tenthousand/engine/rules"
	"tenthousand/engine/solver"
)

func TestOptionsAreTheDistinctLegalAnswersBestFirst(t *testing.T) {
	ruleSet := matchtest.Rules(t, "boxed,target=1500")
	table, s := matchtest.Table(t, ruleSet), matchtest.Facing(t, ruleSet, 1, 300, "1511", 700, 0)
	after := map[string]string{ // 500 is needed to open
		"roll 5": "1,0,700,350,3", "roll 1": "1,0,700,400,3", "roll 15": "1,0,700,450,2",
		"roll 11": "1,0,700,500,2", "roll 151": "1,0,700,550,1", "roll 111": "1,0,700,600,1", "roll 1511": "1,0,700,650,6",
		"bank 11": "1,0,700,500,2", "bank 151": "1,0,700,550,1", "bank 111": "1,0,700,600,1", "bank 1511": "1,0,700,650,6",
	}
	options := table.Options(s)
	if len(options) != len(after) || !slices.IsSortedFunc(options, func(a, b solver.Option) int { return cmp.Compare(b.Worth, a.Worth) }) {
		t.Errorf("got %v", options)
	}
	for _, option := range options {
		said := matchtest.Say(s.Turn.Throw, option.Choice)
		odds := oddsAt(t, table, after[said])
		if option.Bank && option.Worth != odds.Bank || !option.Bank && option.Worth != odds.Roll {
			t.Errorf("%s has a chance of %v, but the odds are %+v", said, option.Worth, odds)
		}
		delete(after, said)
	}
}

func TestTurnStartFollowsAGameFromTheStartToTheResult(t *testing.T) {
	for _, text := range []string{"standard,target=1000,first=roll_off", "boxed,target=1500", "wild,target=1000"} {
		ruleSet := matchtest.Rules(t, text)
		table := matchtest.Table(t, ruleSet)
		perfect := func(s engine.State) engine.Choice {
			if options := table.Options(s); len(options) > 0 {
				return options[0].Choice
			}
			return engine.Choice{}
		}
		for number := range 20 {
			var s engine.State
			game := matchtest.Play(t, ruleSet, number, perfect, perfect)
			for i, event := range game.Events {
				s = engine.Evolve(s, event)
				if i == 0 {
					continue
				}
				if got, want := table.TurnStart(s)[0], chanceOfSeat0(t, table, s, game.State); math.Abs(got-want) > 1e-7 {
					t.Fatalf("%s, game %d, version %d: got %v, want %v", text, number, s.Version, got, want)
				}
			}
		}
	}
}

func chanceOfSeat0(t *testing.T, table *solver.Table, s, end engine.State) float64 {
	t.Helper()
	seat, chance := *end.Result.Winner, 1.0
	if s.Version < end.Version-1 || s.Status == engine.Playing && end.Result.Reason == engine.SixOfAKind {
		seat = s.Turn.Seat
		at := solver.Between(int(seat^s.Starter), s.Players[seat].Score, s.Players[1-seat].Score).Throwing(0, rules.AllDice)
		chance = oddsAt(t, table, at.String()).Roll
	}
	if seat == 1 {
		return 1 - chance
	}
	return chance
}

// BenchmarkOptions takes the longest turn of the standard game, and never the same one twice running.
func BenchmarkOptions(b *testing.B) {
	ruleSet := rules.Standard()
	table, s := matchtest.Table(b, ruleSet), matchtest.Facing(b, ruleSet, 0, 0, "111255", 0, 9900)
	for b.Loop() {
		s.Players[1].Score = 9900 + 9950 - s.Players[1].Score
		table.Options(s)
	}
}
