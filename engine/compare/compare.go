// Package compare lays two games of the same dice side by side, and finds the decisions at which they parted.
//
// A throw is addressed by its turn and its place in that turn. So two such games meet again at the start of
// every turn, and have the same throws until one keeps other dice, or stops.
package compare

import (
	"slices"

	"tenthousand/engine/rules"
)

// Comparison is two games, turn by turn.
type Comparison []Row

// Row is the same turn of both games.
type Row struct {
	Number  int // from 1
	Turns   [2]Turn
	Parting *Parting // nil where both played it alike, or either did not play it
}

// Parting is the first thing in a turn that one did and the other did not.
type Parting struct {
	Throw     int  // the index of the last throw that both had. It is 0 too where one never threw
	OtherDice bool // they kept different dice from it
	// Forced marks a side that rolled on because it was not allowed to bank, as the other did. That was no decision.
	Forced [2]bool
	// Swing is how many points came of it. Where it ended a game early, the other's later turns count.
	Swing int
}

// Games compares two of the same deal.
func Games(a, b Game) Comparison {
	rows := make(Comparison, min(len(a), len(b)))
	for i := range rows {
		rows[i] = Row{Number: i + 1, Turns: [2]Turn{a[i], b[i]}, Parting: parting(a[i], b[i])}
		if p := rows[i].Parting; p != nil {
			p.Swing = swing(a[i:], b[i:])
		}
	}
	return rows
}

// Decisive is the turn with the decision that mattered most, or the first of equals. There is none if the two played alike throughout.
func (c Comparison) Decisive() (row Row, found bool) {
	for _, r := range c {
		if p := r.Parting; p != nil && p.Forced == [2]bool{} && (!found || p.Swing > row.Parting.Swing) {
			row, found = r, true
		}
	}
	return row, found
}

// Carried reports whether the same play cost one side more, because of the turns before.
func (r Row) Carried() bool {
	return r.Parting == nil && r.Turns[0].End == r.Turns[1].End && r.Turns[0].Gain != r.Turns[1].Gain
}

// RolledOn reports whether another throw followed the one at this index.
func (t Turn) RolledOn(throw int) bool { return throw < len(t.Throws)-1 }

func parting(a, b Turn) *Parting {
	switch {
	case a.End == Unplayed, b.End == Unplayed:
		return nil
	case (len(a.Throws) == 0) != (len(b.Throws) == 0):
		return &Parting{}
	}
	for i := range min(len(a.Throws), len(b.Throws)) {
		x, y := a.Throws[i], b.Throws[i]
		sameKeep := slices.Equal(sorted(x.Kept), sorted(y.Kept))
		if !sameKeep || a.RolledOn(i) != b.RolledOn(i) {
			return &Parting{
				Throw: i, OtherDice: !sameKeep && len(x.Kept) > 0 && len(y.Kept) > 0,
				Forced: [2]bool{forced(a, b, i), forced(b, a, i)},
			}
		}
	}
	return nil
}

func forced(t, other Turn, throw int) bool {
	return t.RolledOn(throw) && t.Throws[throw].MustRoll && other.End == Banked && !other.RolledOn(throw)
}

// swing takes both games from the turn in which they parted.
func swing(a, b Game) int {
	x, y := a[0].Gain, b[0].Gain
	switch {
	case a[0].End >= AllAlike || b[0].End >= AllAlike:
		x, y = x+a.Score()-a[0].Score, y+b.Score()-b[0].Score
	case a[0].End == b[0].End && a[0].End != Banked:
		return 0 // both lost the turn, and what that cost each was settled earlier
	}
	return max(x-y, y-x)
}

func sorted(dice rules.Dice) rules.Dice { return slices.Sorted(slices.Values(dice)) }
