package engine

import (
	"fmt"
	"strconv"
)

// MostPadPoints is the largest turn that a scorepad takes.
const MostPadPoints = 50_000

// Refusals at a scorepad.
const (
	ErrNoScorepad   Refusal   = "this game is played throw by throw, so a turn's total cannot be entered"
	ErrScorepad     Refusal   = "this game is kept on a scorepad: enter the turn's total"
	ErrNoSuchEntry  Refusal   = "there is no such entry on the sheet"
	ErrUndoFirst    Refusal   = "this game is over: undo its finish before correcting an entry"
	ErrNotYourEntry Forbidden = "only the host, or whoever an entry belongs to, can correct it"
)

// Score is a whole turn at a scorepad. 0 points is a bust.
type Score struct {
	Seat   Seat
	Points int
}

// PadPointsError refuses what is no turn's total.
func PadPointsError(typed string) error {
	return Coded(FieldError{Field: "points", Value: typed, Allowed: fmt.Sprintf("a multiple of %d, up to %s", Step, Thousands(MostPadPoints))},
		Explanation{Code: "not_a_total", Field: "points", Typed: typed, Step: Step, Most: MostPadPoints})
}

func checkPadPoints(points int) error {
	if points < 0 || points > MostPadPoints || points%Step != 0 {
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
	if d.emit(Entered(c)); busts {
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
	s.markMove(nil)
	s.Turn.Points = e.Points
	return s
}
