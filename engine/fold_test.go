package engine

import (
	"errors"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"tenthousand/engine/rules"
)

func TestFoldStopsAtAnEventThatCannotBelong(t *testing.T) {
	g := sitWithRealDice(t, "standard", "A B C").play("C resigns, roll 112335")
	for _, e := range []Event{
		nil,
		Created{g.Setup},
		Joined{Seat: 1, Player: "D"},
		Started{},
		Rolled{Turn: 1, Throw: 2, Faces: dice(t, "123456")},
		Kept{Seat: 1, Faces: rules.Dice{1}, Points: 100},
		Kept{Faces: rules.Dice{4}, Points: 100},
		Kept{Faces: rules.Dice{9}, Points: 100},
		Kept{Faces: rules.Dice{1}, Points: -100},
		Banked{Points: 100},
		Busted{Seat: 1},
		Resigned{Seat: 2},
		Resigned{Seat: 3},
		Undone{To: 1},
		Undone{Seat: 9, To: 3},
		Finished{Reason: ReachedTarget},
		Finished{Reason: ReachedTarget, Winner: new(Seat(3)), ResultPoints: []int{0, 0, 0}},
		Finished{Reason: Abandoned, ResultPoints: []int{0}},
	} {
		after, err := Fold(g.State, e)
		if !errors.Is(err, errOutOfPlace) || after.Version != g.Version {
			t.Errorf("%#v: got version %d and %v", e, after.Version, err)
		}
	}
}

func TestAGameReplayedToJustBeforeItsLastEventTakesNoMoves(t *testing.T) {
	g := sit(t, "standard", "A B")
	g.State = Evolve(g.State, Resigned{Seat: 0})
	g.refuses("B resigns", ErrOver).refuses("bust", ErrOver)
}

// anyEvent is often nearly right, since Fold refuses most events that are merely random.
func anyEvent(t *rapid.T, s State) Event {
	seat := rapid.OneOf(rapid.Just(s.Turn.Seat), anySeat).Draw(t, "seat")
	n := rapid.OneOf(rapid.Just(s.Turn.Points), rapid.IntRange(-1, s.Version),
		rapid.SampledFrom([]int{20000, math.MaxInt, math.MinInt})).Draw(t, "n")
	faces := rapid.OneOf(throwOf(s.Turn.DiceLeft()), rapid.Just(s.Turn.Throw), anyFaces).Draw(t, "faces")
	reason := rapid.SampledFrom([]Reason{ReachedTarget, SixOfAKind, Abandoned, ""}).Draw(t, "reason")
	return rapid.SampledFrom([]Event{
		Rolled{seat, n, n, faces, false}, Kept{seat, faces, n, true}, Banked{seat, n}, Busted{seat}, Wiped{seat}, TimedOut{seat},
		Resigned{seat, true}, Undone{seat, n}, Started{Seat: seat}, Joined{seat, "B"}, Left{seat}, Created{s.Setup}, nil,
		Finished{Reason: reason, Winner: &seat, ResultPoints: make([]int, len(s.Players))}, Finished{Reason: reason},
	}).Draw(t, "event")
}

func TestWhateverFoldAcceptsIsSafeToUse(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := Evolve(State{}, Created{anySetup(t)})
		for range 150 {
			next, err := Fold(s, anyEvent(t, s))
			if err != nil {
				continue
			}
			use(t, next)
			if next.Status != Over { // or the rest of the run would be refused
				s = next
			}
		}
	})
}

// use asks of s everything that a page or a computer might.
func use(t *rapid.T, s State) {
	if s.Players[s.Leader()].Resigned || len(s.Scores()) < MinSeats {
		t.Fatalf("seat %d leads among %+v", s.Leader(), s.Players)
	}
	_, _ = s.ToBeat()
	_, _ = s.Mover(), slices.Collect(s.Log())
	_ = s.Rematch("earlier", "A", s.RematchOrder("A"))
	_, _ = s.Upcoming()
	commands := []Command{Join{"C"}, Leave{"B"}, Start{"A"}, Undo{"A"}, TimeOut{s.Turn.Seat}, Resign{s.Leader()},
		Roll{Seat: s.Turn.Seat}, Abandon{}, Add{}, Pass{s.Turn.Seat}, Return{}, Reorder{s.Active()}, CallTime{}, Cancel{}}
	for _, kept := range s.Setup.Rules.Selections(s.Turn.Pending()) {
		commands = append(commands, Choice{Keep: kept.Keep, Bank: s.CheckBank(kept) == nil}.Command(s.Turn.Seat))
	}
	for _, c := range commands {
		if _, err := Decide(s, c, countingSeed().Throw); err != nil && !isRefusal(err) {
			t.Fatalf("%#v: %v", c, err)
		}
	}
}
