package tournament

import (
	"cmp"
	"strconv"
	"time"

	"tenthousand/engine"
	"tenthousand/engine/refusal"
	"tenthousand/engine/rules"
)

// The limits, which docs/running.md lists.
const (
	MostEntrants   = 300
	MostRounds     = 12
	MostMinutes    = 240
	MostOrganisers = 4
	SmallestTable  = 2
	LargestTable   = 6
)

// Pause is the time for reading the standings before a round begins by itself.
const Pause = 30 * time.Second

// RankBy says what counts first in the standings.
type RankBy string

// The ways to rank.
const (
	ByScore RankBy = "score"
	ByWins  RankBy = "wins"
)

// Plan is how a tournament is played.
type Plan struct {
	Rules     rules.Set
	Dice      engine.DiceKind // pad or server
	TableSize int
	Rounds    int
	Minutes   int // of a round; 0 for no limit
	RankBy    RankBy
	Automatic bool // with the site's dice, rounds after the first begin by themselves
}

// DefaultPlan suits an evening in a hall.
func DefaultPlan() Plan {
	return Plan{Rules: rules.TenTurns(), Dice: engine.PadDice, TableSize: 4, Rounds: 3, RankBy: ByScore}
}

// Online reports whether the site throws the dice, so that everyone needs a device.
func (p Plan) Online() bool { return p.Dice == engine.ServerDice }

// Validate returns the reason why no tournament can follow p, or nil.
func (p Plan) Validate() error {
	switch {
	case p.Dice != engine.PadDice && p.Dice != engine.ServerDice:
		return refusal.NotAChoice("dice", string(p.Dice), string(engine.PadDice), string(engine.ServerDice))
	case p.RankBy != ByScore && p.RankBy != ByWins:
		return refusal.NotAChoice("rank_by", string(p.RankBy), string(ByScore), string(ByWins))
	}
	return cmp.Or(
		within("table_size", p.TableSize, SmallestTable, LargestTable), within("rounds", p.Rounds, 1, MostRounds),
		within("minutes", p.Minutes, 0, MostMinutes), p.Rules.Validate())
}

func within(field string, n, least, most int) error {
	if n < least || n > most {
		return refusal.Error{Code: "not_in_range", Field: field, Typed: strconv.Itoa(n), Least: least, Most: most}
	}
	return nil
}

// Length is about how long all the rounds take, to five minutes. The pace is an assumption: people talk at a real table.
func (p Plan) Length() time.Duration {
	const pointsInATurn = 500
	turn, between := 35*time.Second, 10*time.Minute
	if p.Online() {
		turn, between = 15*time.Second, Pause
	}
	round := time.Duration(cmp.Or(p.Rules.Turns, p.Rules.Target/pointsInATurn+1)*p.TableSize) * turn
	if p.Minutes > 0 {
		round = min(round, time.Duration(p.Minutes)*time.Minute)
	}
	return max((time.Duration(p.Rounds)*(round+between) - between).Round(5*time.Minute), 5*time.Minute)
}
