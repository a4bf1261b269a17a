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

// Correct changes what one of a seat's earlier turns was worth.
type Correct struct {
	By     PlayerID
	Seat   Seat
	Turn   int // that seat's, from 1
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
	busts := c.Points == 0 || c.Points > d.Room()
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

// CheckCorrect says why a player may not correct a seat's entries now, or returns nil.
func (s State) CheckCorrect(by PlayerID, seat Seat) error {
	switch {
	case by != s.Setup.Host && len(s.SeatsOf(by)) == 0:
		return ErrNotSeated
	case s.Setup.Dice != PadDice:
		return ErrNoScorepad
	case s.Status == Over:
		return ErrUndoFirst
	case !s.has(seat):
		return ErrNoSuchSeat
	case by != s.Setup.Host && !s.Holds(by, seat):
		return ErrNotYourEntry
	}
	return s.CheckPlaying()
}

func (c Correct) decide(d *decision) error {
	if err := d.CheckCorrect(c.By, c.Seat); err != nil {
		return err
	}
	if err := checkPadPoints(c.Points); err != nil {
		return err
	}
	entry, found := d.Entry(c.Seat, c.Turn)
	switch room := d.Setup.Rules.Room(d.Players[c.Seat].Score, -entry.Points); {
	case !found:
		return ErrNoSuchEntry
	case c.Points > room:
		return Coded(TooMuchError{Points: c.Points, Room: room}, Explanation{Code: "correction_too_much", Count: c.Points, Most: room})
	case c.Points != entry.Points:
		d.emit(Corrected{Seat: c.Seat, Turn: c.Turn, Points: c.Points, Was: entry.Points})
	}
	return nil
}

func (e Entered) apply(s State) State {
	s.markMove(nil)
	s.Turn.Points = e.Points
	return s
}

func (e Corrected) apply(s State) State {
	s.markMove(nil)
	s.undo.by = e.Seat
	s.Correction = &Correction{Corrected: e, Version: s.Version, before: s.Correction}
	p := s.edit(e.Seat)
	p.Score, p.Banked, p.scoredAt = max(p.Score+e.Points-e.Was, 0), p.Banked+e.Points-e.Was, s.Version
	p.Busts += one(e.Points == 0) - one(e.Was == 0)
	if p.BestTurn = max(p.BestTurn, e.Points); e.Was == p.BestTurn {
		p.BestTurn = 0
		for _, entry := range s.Sheet(e.Seat) {
			p.BestTurn = max(p.BestTurn, entry.Points)
		}
	}
	s.callOffUnearnedClosing()
	if !s.Closing && !p.Resigned && p.Score >= s.Setup.Rules.Target {
		s.beginClosing(e.Seat)
		if !s.Mover().Owed {
			s.passDice()
		}
	}
	return s
}
