// Package solver computes the exact chance of winning a two-player game with
// best play on both sides, and the final score to expect from a game alone.
//
// A solved game is the chance at the start of every turn. The inside of a turn
// is worked out again when it is asked for.
package solver

import (
	"cmp"
	"context"

	"tenthousand/engine/rules"
	"tenthousand/engine/solver/turn"
)

// Version changes whenever a stored table would no longer be right.
const Version = 1

// Table is a solved game of two. It is immutable, and safe for concurrent use.
type Table struct {
	*Odds
	chances chances
}

// chances are the mover's at the start of every turn: of a [race], or of a number of [rounds].
type chances interface {
	Outlook
	solve(ctx context.Context, c *crew, progress func(float64)) error
	appendTo(data []byte) []byte
	// read is the reverse of appendTo, and reports whether the data was whole.
	read(data []byte) bool
}

// Key names the table of a rule set. Rules that play alike have the same key.
func Key(ruleSet rules.Set) string { return ruleSet.ForOdds().String() }

func newTable(ruleSet rules.Set) (*Table, error) {
	if err := cmp.Or(ruleSet.Validate(), Check(ruleSet)); err != nil {
		return nil, err
	}
	t := &Table{Odds: &Odds{ruleSet: ruleSet.ForOdds(), model: turn.NewModel(ruleSet), exact: true, unit: 1}}
	if ruleSet.Races() {
		t.chances = newRace(t.ruleSet, t.model)
	} else {
		t.chances = newRounds(t.ruleSet, t.model)
	}
	t.outlook = t.chances
	return t, nil
}

// Start is the starter's chance of winning.
func (t *Table) Start() float64 { return t.Starts(Between(0, 0, 0))[0] }

// ownError is the [Odds.Margin] of a table.
const ownError = 1e-7

// matchup is a position of two at the start of a turn.
type matchup struct {
	order        int
	mine, theirs Standing
}

func (p Position) matchup() matchup { return matchup{p.Order, p.Standings[0], p.Standings[1]} }

// passed is the opponent's matchup once the mover's turn has left this standing.
func (m matchup) passed(after Standing) matchup { return matchup{1 - m.order, m.theirs, after} }

func clamp(chance float64) float64 { return min(max(chance, 0), 1) }
