package engine

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"tenthousand/engine/rules"
)

// randomGame is played by legal moves chosen at random.
type randomGame struct {
	State
	t      *rapid.T
	seed   Seed
	chance *rand.Rand
	events []Event
}

func newRandomGame(t *rapid.T) *randomGame {
	g := &randomGame{t: t, seed: Seed(rapid.SliceOfN(rapid.Byte(), 32, 32).Draw(t, "seed"))}
	g.chance = rand.New(rand.NewChaCha8(g.seed))
	g.accept(Create{Setup: anySetup(t)})
	return g
}

func (g *randomGame) run(c Command) error {
	events, err := Decide(g.State, c, g.seed.Throw)
	for _, e := range events {
		g.State = Evolve(g.State, e)
	}
	g.events = append(g.events, events...)
	return err
}

func (g *randomGame) accept(c Command) {
	if err := g.run(c); err != nil {
		g.t.Fatalf("%#v: %v", c, err)
	}
}

func (g *randomGame) legalMove() Command {
	if g.Status == Waiting {
		return Join{PlayerID(fmt.Sprint("guest ", g.Version))}
	}
	if offer, open := g.Offer(); open && g.chance.IntN(2) == 0 {
		return TakeOver{Seat: g.Turn.Seat, Faces: g.realDice(offer.Dice)}
	}
	roll, left := Roll{Seat: g.Turn.Seat}, g.Setup.Rules.Hand
	if all := g.Selections(); len(all) > 0 {
		kept := all[len(all)-1] // mostly the largest, so that games are short
		if g.chance.IntN(4) == 0 {
			kept = all[g.chance.IntN(len(all))]
		}
		if g.CheckRoll(kept) != nil || g.CheckBank(kept) == nil && g.chance.IntN(3) > 0 {
			return Bank{Seat: g.Turn.Seat, Keep: kept.Keep}
		}
		roll.Keep, left = kept.Keep, kept.Left
	}
	roll.Faces = g.realDice(left)
	return roll
}

func (g *randomGame) realDice(n int) rules.Dice {
	if g.Setup.Dice != RealDice {
		return nil
	}
	return g.seed.Throw(Address{Throw: g.Version}, n)
}

// unruly mixes legal moves with any command at all.
func (g *randomGame) unruly(steps int, step func(Command)) {
	for i := 0; i < steps && g.Status != Over; i++ {
		if g.chance.IntN(4) == 0 {
			step(anyCommand(g.t, g.State))
		} else {
			step(g.legalMove())
		}
	}
}

func TestRandomLegalPlayAlwaysEndsWithTheRightWinner(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := newRandomGame(t)
		for g.Status != Over && g.Version <= MaxEvents {
			g.accept(g.legalMove())
			if scores := g.Scores(); slices.Min(scores) < 0 || g.Setup.Rules.Exact && slices.Max(scores) > g.Setup.Rules.Target {
				t.Fatalf("the scores are %v", scores)
			}
		}
		best := slices.Max(g.Scores())
		switch reason := g.Result.Reason; {
		case reason == ReachedTarget && g.Players[*g.Result.Winner].Score == best && g.Setup.Rules.Reached(best):
		case reason == TurnsPlayed && wonTheTurns(g.State):
		case reason == SixOfAKind && g.Won(g.Last.Seat) && (g.Setup.Rules.SixWins || g.Setup.Rules.OnesWin):
		case reason == Abandoned && g.full() && g.Version <= MaxEvents:
		default:
			t.Fatalf("at version %d, scores %v end as %+v", g.Version, g.Scores(), g.Result)
		}
	})
}

// wonTheTurns reads the log, and not the state, for whether the winner was alone on top after each round that could end the game.
func wonTheTurns(s State) bool {
	contenders := s.seats(func(Player) bool { return true })
	for round := s.Setup.Rules.Turns; ; round++ {
		scores, top := map[Seat]int{}, 0
		for turn := range s.Log() {
			if turn.Round == round {
				scores[turn.Seat], top = turn.Score, max(top, turn.Score)
			}
		}
		if !slices.Equal(slices.Sorted(maps.Keys(scores)), contenders) {
			return false
		}
		contenders = slices.DeleteFunc(contenders, func(seat Seat) bool { return scores[seat] < top })
		if len(contenders) == 1 {
			return s.Won(contenders[0]) && s.Players[contenders[0]].Turns == round
		}
	}
}

func TestARefusalChangesNothingAndIsFitToShow(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := newRandomGame(t)
		g.unruly(200, func(c Command) {
			before := g.State
			if err := g.run(c); err != nil && (!isRefusal(err) || !reflect.DeepEqual(g.State, before)) {
				t.Fatalf("%#v fails with %v, and moves version %d to %d", c, err, before.Version, g.Version)
			}
		})
	})
}

func TestDecideAndEvolveNeverChangeTheirArguments(t *testing.T) {
	picture := func(s State) string { return fmt.Sprint(s, s.Last) }
	rapid.Check(t, func(t *rapid.T) {
		g := newRandomGame(t)
		var states []State
		var pictures []string
		g.unruly(40, func(c Command) {
			states, pictures = append(states, g.State), append(pictures, picture(g.State))
			asked := fmt.Sprint(c)
			_ = g.run(c)
			if fmt.Sprint(c) != asked {
				t.Fatalf("the command %s became %v", asked, c)
			}
		})
		for i, s := range states {
			if picture(s) != pictures[i] {
				t.Fatalf("the state\n%s became\n%s", pictures[i], picture(s))
			}
		}
	})
}

func TestFoldingTheEventsInAnyTwoPartsGivesTheLiveState(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := newRandomGame(t)
		g.unruly(200, func(c Command) { _ = g.run(c) })
		cut := rapid.IntRange(0, len(g.events)).Draw(t, "cut")
		folded, err := Fold(State{}, g.events[:cut]...)
		if err == nil {
			folded, err = Fold(folded, g.events[cut:]...)
		}
		if err != nil || !reflect.DeepEqual(folded, g.State) {
			t.Fatalf("folded to %+v (%v), but the game is %+v", folded, err, g.State)
		}
	})
}

func TestAnUndoReturnsToThePositionBeforeAnyMove(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := newRandomGame(t)
		for i := 0; i < 100 && g.Setup.Dice == RealDice && g.Status != Over; i++ {
			before, move := g.State, g.legalMove()
			g.accept(move)
			if before.Status != Playing {
				continue
			}
			g.accept(Undo{"A"})
			before.Version = g.Version
			if !reflect.DeepEqual(g.State, before) {
				t.Fatalf("taking back %#v gives %+v, not %+v", move, g.State, before)
			}
			g.accept(move)
		}
	})
}
