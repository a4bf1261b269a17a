package engine

import (
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"tenthousand/engine/rules"
)

// decidedMoves tries every set of positions with both buttons.
func decidedMoves(s State) map[int]Move {
	moves := map[int]Move{}
	anyDice := func(_ Address, n int) rules.Dice { return slices.Repeat(rules.Dice{1}, n) }
	for set := 1; set < 1<<len(s.Turn.Pending()); set++ {
		var m Move
		for position := range s.Turn.Pending() {
			if set>>position&1 == 1 {
				m.Keep = append(m.Keep, position)
			}
		}
		rolled, noRoll := Decide(s, Roll{Seat: s.Turn.Seat, Keep: m.Keep}, anyDice)
		banked, noBank := Decide(s, Bank{Seat: s.Turn.Seat, Keep: m.Keep}, anyDice)
		if m.Roll, m.Bank = noRoll == nil, noBank == nil; m.Roll || m.Bank {
			m.Points = append(rolled, banked...)[0].(Kept).Points
			moves[set] = m
		}
	}
	return moves
}

func TestTheMovesListedAreExactlyThoseThatAreAllowed(t *testing.T) {
	var noRoll, noBank, taken int
	rapid.Check(t, func(t *rapid.T) {
		ruleSet := anyRules(t)
		ruleSet.Target = 1000 // so that exact comes into play
		ruleSet.Opening = min(ruleSet.Opening, 500)
		ruleSet.First = rules.Standard().First // since the simplest dice would tie a roll-off for ever
		throw := func(_ Address, n int) rules.Dice { return throwOf(n).Draw(t, "throw") }
		var s State
		var command Command = Create{Setup: Setup{Rules: ruleSet, Dice: ServerDice, Seats: []Occupant{{Kind: Easy}, {Kind: Hard}}}}
		for range 40 {
			events, err := Decide(s, command, throw)
			must(t, err)
			s, err = Fold(s, events...)
			must(t, err)

			moves, listed := s.Moves(), map[int]Move{}
			for _, m := range moves {
				set := 0
				for _, position := range m.Keep {
					set |= 1 << position
				}
				listed[set], noRoll, noBank = m, noRoll+one(!m.Roll), noBank+one(!m.Bank)
			}
			if want := decidedMoves(s); moves == nil || len(moves) != len(want) || !reflect.DeepEqual(listed, want) {
				t.Fatalf("%s, from %v: %v are listed, and %v allowed", ruleSet, s.Turn.Pending(), moves, want)
			}
			if s.Status == Over {
				return
			}
			_, open := s.Offer()
			choice := Choice{Take: open && rapid.Bool().Draw(t, "take")}
			if len(moves) > 0 {
				m := rapid.SampledFrom(moves).Draw(t, "move")
				choice = Choice{Keep: m.Keep, Bank: !m.Roll || m.Bank && rapid.Bool().Draw(t, "bank")}
			}
			command, taken = choice.Command(s.Turn.Seat), taken+one(choice.Take)
		}
	})
	if noRoll == 0 || noBank == 0 || taken == 0 {
		t.Errorf("the games had %d keeps that must be banked, %d that must not, and %d turns taken over", noRoll, noBank, taken)
	}
}

func TestOnlyASeatsFirstMoveByAProgramIsMarkedAndNoUndoTakesThatBack(t *testing.T) {
	var s State
	do := func(c Command) (marks int) {
		t.Helper()
		events, err := Decide(s, c, nil)
		must(t, err)
		s, err = Fold(s, events...)
		must(t, err)
		for _, e := range events {
			marks += one(MarksProgram(e))
		}
		return marks
	}
	seats := []Occupant{{Kind: Person, Player: "A"}, {Kind: Person, Player: "B"}}
	do(Create{Setup: Setup{Rules: rules.Standard(), Host: "A", Dice: PadDice, Seats: seats}})
	if do(Score{Seat: 0, Points: 500}) != 0 || s.HasProgram() {
		t.Error("a person's move is marked")
	}
	if version := s.Version; do(ByProgram{Score{Seat: 1, Points: 500}}) != 1 || s.Version != version+2 {
		t.Error("a program's first move is not marked once, within its usual events")
	}
	do(Undo{Player: "A"})
	if !s.RanProgram("B") || s.RanProgram("A") || do(ByProgram{Score{Seat: 1, Points: 600}}) != 0 {
		t.Error("the mark is not with B alone after an undo, or is made again")
	}
	if do(ByProgram{Resign{Seat: 0}}) != 1 || !s.RanProgram("A") || s.Status != Over {
		t.Error("a resignation is not marked")
	}
}
