package engine

import (
	"cmp"
	"slices"

	"tenthousand/engine/refusal"
	"tenthousand/engine/rules"
)

// ReadKeep is [rules.Set.ReadKeep] for the pending throw. It also refuses a keep that passes an exact target.
func (s State) ReadKeep(positions []int) (rules.Reading, error) {
	reading, err := s.Setup.Rules.ReadKeep(s.Turn.Pending(), positions)
	if err == nil && reading.Points() > s.Room() {
		return nil, refusal.Error{Code: ErrTooMuch.Code, Count: reading.Points(), Most: s.Room()}
	}
	return reading, err
}

// Selections lists every set of positions that the mover may keep from the pending throw.
func (s State) Selections() []rules.Selection {
	tooMuch := func(kept rules.Selection) bool { return kept.Reading.Points() > s.Room() }
	return slices.DeleteFunc(s.Setup.Rules.Selections(s.Turn.Pending()), tooMuch)
}

// Move is one of [State.Selections] as a program is told of it, with what may follow.
type Move struct {
	Keep   []int `json:"keep"`
	Points int   `json:"points"`
	Roll   bool  `json:"roll"`
	Bank   bool  `json:"bank"`
}

// Moves lists every legal answer to the pending throw. It is empty, and not nil, where there is none.
func (s State) Moves() []Move {
	if s.Turn.Pending() == nil || s.CheckPlaying() != nil {
		return []Move{}
	}
	selections := s.Selections()
	moves := make([]Move, len(selections))
	for i, kept := range selections {
		moves[i] = Move{Keep: kept.Keep, Points: kept.Reading.Points(), Roll: s.CheckRoll(kept) == nil, Bank: s.CheckBank(kept) == nil}
	}
	return moves
}

// Richest is the index of the one of [State.Selections] with the most points, which need not
// have the most dice. Of equals it is one that may be banked, and then the one that leaves most to throw.
func (s State) Richest(selections []rules.Selection) (richest int) {
	bankable := func(kept rules.Selection) int { return one(s.CheckBank(kept) == nil) }
	for i, kept := range selections {
		best := selections[richest]
		more := kept.Reading.Points() - best.Reading.Points()
		if more == 0 {
			more = cmp.Or(bankable(kept)-bankable(best), kept.Left-best.Left)
		}
		if more > 0 {
			richest = i
		}
	}
	return richest
}
