package solver

import (
	"cmp"
	"slices"
	"strconv"

	"tenthousand/engine"
	"tenthousand/engine/refusal"
	"tenthousand/engine/rules"
)

// Position is a moment at which the mover may throw, reachable in play or not.
type Position struct {
	Order int // the mover's place in the round: 0 for the starter
	Seats int // that can still win
	// Standings run from the mover, in the order of play. In a race, another's score at
	// or above the target means a last turn, whatever the ending; never under exact.
	Standings [engine.MaxSeats]Standing
	Left      int  // under turns, the mover's with this one; 0 for all of them
	Called    bool // time has been called in a race, so this round is the last
	Turn      int  // the turn's points so far
	Dice      int  // to throw; with points in the turn, the whole hand means hot dice
}

// Between is the position of these scores, with no points in the turn and no dice named.
func Between(order, mine int, theirs ...int) Position {
	p := Position{Order: order, Seats: 1 + len(theirs)}
	p.Standings[0].Score = mine
	for i, score := range theirs {
		p.Standings[1+i].Score = score
	}
	return p
}

// Throwing is p with these points in the turn, and these dice to throw.
func (p Position) Throwing(points, dice int) Position {
	p.Turn, p.Dice = points, dice
	return p
}

// Mine is the mover's score.
func (p Position) Mine() int { return p.Standings[0].Score }

// Rivals are the standings of the others, from the next to play.
func (p Position) Rivals() []Standing { return p.Standings[1:max(p.Seats, 1)] }

// Theirs is the highest of the others' scores.
func (p Position) Theirs() (score int) {
	for _, other := range p.Rivals() {
		score = max(score, other.Score)
	}
	return score
}

// Under is p with the turns that are left filled in, and without whatever these rules take no notice of.
func (p Position) Under(ruleSet rules.Set) Position {
	p.Left = cmp.Or(p.Left, ruleSet.Turns)
	for i := range p.Seats {
		p.Standings[i] = p.Standings[i].under(ruleSet)
	}
	return p
}

// Last reports whether this is the mover's last turn, unless there is a tie to play off.
func (p Position) Last(ruleSet rules.Set) bool {
	return cmp.Or(p.Left, ruleSet.Turns) == 1 || p.Called || ruleSet.Reached(p.Theirs())
}

// Following counts the rivals who play after the mover before the game ends, if this is a last turn or a bank at the target.
func (p Position) Following(ruleSet rules.Set) int {
	later, short := p.Seats-1-p.Order, p.Seats-1
	if first := slices.IndexFunc(p.Rivals(), func(v Standing) bool { return ruleSet.Reached(v.Score) }); first >= 0 {
		short = first
	}
	switch {
	case !ruleSet.Races():
		return later
	case ruleSet.HasLastTurn(false) && !p.Called:
		return short
	case ruleSet.HasLastTurn(true):
		return min(short, later)
	}
	return 0
}

// Game is the kind of game that p is from.
func (p Position) Game(ruleSet rules.Set) Game { return Game{ruleSet, p.Seats, p.Called} }

// ErrLeftInARace refuses a number of turns left where there is no such number.
var ErrLeftInARace = refusal.Error{Code: "left_in_a_race", Field: "left"}

// ErrAloneInARace refuses a position without an opponent where the game is a race.
var ErrAloneInARace = refusal.Error{Code: "alone_in_a_race", Field: "theirs"}

// Check refuses the first number that has no meaning under these rules.
func (p Position) Check(ruleSet rules.Set) error {
	const anyScore = 1_000_000
	mine, theirs, turn := anyScore, anyScore, anyScore
	if ruleSet.Races() {
		mine = ruleSet.Target - rules.Step
	}
	if ruleSet.Exact { // a turn that reaches the target has no throw left
		theirs, turn = mine, ruleSet.Room(p.Mine(), rules.Step)
	}
	switch {
	case p.Seats < engine.MinSeats && ruleSet.Races():
		return ErrAloneInARace
	case p.Left != 0 && ruleSet.Races():
		return ErrLeftInARace
	}
	err := cmp.Or(inRange("order", p.Order, 0, p.Seats-1), inSteps("mine", p.Mine(), mine))
	for _, other := range p.Rivals() {
		err = cmp.Or(err, inSteps("theirs", other.Score, theirs))
	}
	for _, v := range p.Standings {
		err = cmp.Or(err, inRange("busts", v.Busts, 0, rules.BustsToPenalty-1))
	}
	if p.Left != 0 {
		err = cmp.Or(err, inRange("left", p.Left, 1, ruleSet.Turns))
	}
	return cmp.Or(err, inSteps("turn", p.Turn, turn), inRange("dice", p.Dice, 1, ruleSet.Hand))
}

func inRange(field string, n, least, most int) error {
	if n < least || n > most {
		return refusal.Error{Code: "not_in_range", Field: field, Typed: strconv.Itoa(n), Least: least, Most: most}
	}
	return nil
}

func inSteps(field string, points, most int) error {
	if points < 0 || points > most || points%rules.Step != 0 {
		return refusal.Error{Code: "not_in_steps", Field: field, Typed: strconv.Itoa(points), Most: most, Step: rules.Step}
	}
	return nil
}
