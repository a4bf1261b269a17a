package engine

import (
	"strconv"

	"tenthousand/engine/refusal"
	"tenthousand/engine/rules"
)

// MostPadPoints is the largest turn that a scorepad takes.
const MostPadPoints = 50_000

// Score is a whole turn at a scorepad. 0 points is a bust.
type Score struct {
	Seat   Seat
	Points int
}

// PadPointsError refuses what is no turn's total.
func PadPointsError(typed string) error {
	return refusal.Error{Code: "not_a_total", Field: "points", Typed: typed, Step: rules.Step, Most: MostPadPoints}
}

func checkPadPoints(points int) error {
	if points < 0 || points > MostPadPoints || points%rules.Step != 0 {
		return PadPointsError(strconv.Itoa(points))
	}
	return nil
}

func (c Score) decide(d *decision) error {
	if err := d.checkTurn(c.Seat); err != nil {
		return err
	}
	if d.Setup.Dice != PadDice {
		return ErrNoScorepad
	}
	if err := checkPadPoints(c.Points); err != nil {
		return err
	}
	busts := d.padBust(c.Points)
	if err := d.RulesFor(c.Seat).CheckBank(d.Mover().Score, c.Points, false); !busts && err != nil {
		return err
	}
	d.emit(Entered{Seat: c.Seat, Points: c.Points})
	if busts {
		d.bust(c.Seat)
	} else {
		d.emit(Banked(c))
	}
	return nil
}

// padBust reports whether an entry of the mover's is a bust.
func (s *State) padBust(points int) bool {
	return points == 0 || s.Setup.Rules.Exact && points > s.Room()
}

func (e Entered) apply(s State) State {
	s.noteProgram(e.Seat, e.Program)
	s.markMove(nil)
	s.Turn.Points = e.Points
	return s
}
