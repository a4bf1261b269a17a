package solver

import (
	"fmt"
	"strconv"
	"strings"

	"tenthousand/engine"
	"tenthousand/engine/refusal"
	"tenthousand/engine/rules"
)

// Position is a moment at which the mover may throw, reachable in play or not.
type Position struct {
	Order  int // 0 if the mover started the game, and otherwise 1
	Mine   int
	Theirs int // at or above the target means a last turn, whatever the ending; never under exact
	Turn   int // the turn's points so far
	Dice   int // to throw; with points in the turn, the whole hand means hot dice
}

// ParsePosition reads "order,mine,theirs,turn,dice". It does not judge the
// numbers: see [Position.Check].
func ParsePosition(text string) (Position, error) {
	var p Position
	fields := []struct {
		name string
		into *int
	}{{"order", &p.Order}, {"mine", &p.Mine}, {"theirs", &p.Theirs}, {"turn", &p.Turn}, {"dice", &p.Dice}}
	parts := strings.Split(text, ",")
	if len(parts) != len(fields) {
		return Position{}, refusal.Error{Code: "not_a_position", Field: "position", Typed: text}
	}
	for i, field := range fields {
		n, ok := rules.ParseNumber(parts[i])
		if !ok {
			return Position{}, refusal.Error{Code: "not_a_number", Field: field.name, Typed: parts[i]}
		}
		*field.into = n
	}
	return p, nil
}

// String writes p as [ParsePosition] reads it.
func (p Position) String() string {
	return fmt.Sprintf("%d,%d,%d,%d,%d", p.Order, p.Mine, p.Theirs, p.Turn, p.Dice)
}

// Check refuses the first number that has no meaning under these rules.
func (p Position) Check(ruleSet rules.Set) error {
	if p.Order != 0 && p.Order != 1 {
		return refusal.Error{Code: "not_an_order", Field: "order", Typed: strconv.Itoa(p.Order)}
	}
	for _, field := range []struct {
		name   string
		points int
	}{{"mine", p.Mine}, {"theirs", p.Theirs}, {"turn", p.Turn}} {
		if most := p.most(field.name, ruleSet); field.points < 0 || field.points > most || field.points%rules.Step != 0 {
			return refusal.Error{Code: "not_in_steps", Field: field.name, Typed: strconv.Itoa(field.points), Most: most, Step: rules.Step}
		}
	}
	if p.Dice < 1 || p.Dice > ruleSet.Hand {
		return refusal.Error{Code: "not_in_range", Field: "dice", Typed: strconv.Itoa(p.Dice), Least: 1, Most: ruleSet.Hand}
	}
	return nil
}

// most is the largest that "mine", "theirs" or "turn" can be.
func (p Position) most(field string, ruleSet rules.Set) int {
	switch {
	case field == "turn" && ruleSet.Exact: // a turn that reaches the target has no throw left
		return ruleSet.Room(p.Mine, rules.Step)
	case field == "mine" || ruleSet.Exact:
		return ruleSet.Target - rules.Step
	}
	return 1_000_000
}

func (p Position) standing() standing { return standing{p.Order, p.Mine, p.Theirs} }

// PositionOf is where a game's mover stood before the throw that waits.
func PositionOf(s engine.State) Position {
	at := standingOf(s)
	return Position{Order: at.order, Mine: at.mine, Theirs: at.theirs, Turn: s.Turn.Points, Dice: len(s.Turn.Pending())}
}

// Facing is a game in which seat 0 stands at p and has made a throw. Tray is
// the dice that it had set aside, which are only for show.
func (p Position) Facing(ruleSet rules.Set, throw, tray rules.Dice) engine.State {
	last := p.Theirs >= ruleSet.Target
	return engine.State{
		Setup: engine.Setup{Rules: ruleSet, Dice: engine.ServerDice}, Status: engine.Playing, Starter: engine.Seat(p.Order), Closing: last,
		Players: []engine.Player{{Score: p.Mine, Banked: p.Mine, Owed: last}, {Slot: 1, Score: p.Theirs, Banked: p.Theirs}},
		Turn:    engine.Turn{Number: 1, Throws: 1, Throw: throw, Tray: tray, Points: p.Turn, Hand: ruleSet.Hand},
	}
}
