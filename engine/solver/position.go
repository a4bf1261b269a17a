package solver

import (
	"fmt"
	"strconv"
	"strings"

	"tenthousand/engine"
	"tenthousand/engine/solver/turn"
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
		return Position{}, engine.FieldError{Field: "position", Value: text, Allowed: "five numbers (order,mine,theirs,turn,dice)"}
	}
	for i, field := range fields {
		n, ok := engine.ParseNumber(parts[i])
		if !ok {
			return Position{}, engine.FieldError{Field: field.name, Value: parts[i], Allowed: "a whole number, 0 or more"}
		}
		*field.into = n
	}
	return p, nil
}

// String writes p as [ParsePosition] reads it.
func (p Position) String() string {
	return fmt.Sprintf("%d,%d,%d,%d,%d", p.Order, p.Mine, p.Theirs, p.Turn, p.Dice)
}

// Check returns an [engine.FieldError] for the first number that has no meaning
// under these rules, or nil.
func (p Position) Check(rules engine.Rules) error {
	if p.Order != 0 && p.Order != 1 {
		return refuse("order", p.Order, "0 for the player who started or 1 for the other")
	}
	for _, field := range []struct {
		name   string
		points int
	}{{"mine", p.Mine}, {"theirs", p.Theirs}, {"turn", p.Turn}} {
		if most := p.Most(field.name, rules); field.points < 0 || field.points > most || field.points%turn.Step != 0 {
			return refuse(field.name, field.points, fmt.Sprintf("a number from 0 to %s, in steps of %d", engine.Thousands(most), turn.Step))
		}
	}
	if p.Dice < 1 || p.Dice > rules.Dice() {
		return refuse("dice", p.Dice, fmt.Sprintf("a number from 1 to %d", rules.Dice()))
	}
	return nil
}

// MostPoints is the largest that a position's "mine", "theirs" or "turn" can be.
func MostPoints(field string, rules engine.Rules) int {
	if field == "mine" || rules.Exact {
		return rules.Target - turn.Step
	}
	return 1_000_000
}

// Most is [MostPoints] beside p's own score: a turn that reaches an exact target has no throw left.
func (p Position) Most(field string, rules engine.Rules) int {
	if field == "turn" && rules.Exact {
		return rules.Room(p.Mine, turn.Step)
	}
	return MostPoints(field, rules)
}

func refuse(field string, value int, allowed string) error {
	return engine.FieldError{Field: field, Value: strconv.Itoa(value), Allowed: allowed}
}

func (p Position) standing() standing { return standing{p.Order, p.Mine, p.Theirs} }

// PositionOf is where a game's mover stood before the throw that waits.
func PositionOf(s engine.State) Position {
	at := standingOf(s)
	return Position{Order: at.order, Mine: at.mine, Theirs: at.theirs, Turn: s.Turn.Points, Dice: len(s.Turn.Pending())}
}

// Facing is a game in which seat 0 stands at p and has made a throw. Tray is
// the dice that it had set aside, which are only for show.
func (p Position) Facing(rules engine.Rules, throw, tray engine.Dice) engine.State {
	last := p.Theirs >= rules.Target
	return engine.State{
		Setup: engine.Setup{Rules: rules, Dice: engine.ServerDice}, Status: engine.Playing, Starter: engine.Seat(p.Order), Closing: last,
		Players: []engine.Player{{Score: p.Mine, Banked: p.Mine, Owed: last}, {Slot: 1, Score: p.Theirs, Banked: p.Theirs}},
		Turn:    engine.Turn{Number: 1, Throws: 1, Throw: throw, Tray: tray, Points: p.Turn, Hand: rules.Hand},
	}
}
