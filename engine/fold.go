package engine

import (
	"errors"
	"fmt"
	"slices"

	"tenthousand/engine/rules"
)

// Fold applies stored events to s. It stops with an error at the first one
// that cannot belong there, such as a seat that the table does not have. It
// does not judge the scoring: events hold outcomes.
func Fold(s State, events ...Event) (State, error) {
	for _, e := range events {
		if err := s.fits(e); err != nil {
			return s, fmt.Errorf("event %d (%T): %w", s.Version+1, e, err)
		}
		s = Evolve(s, e)
	}
	return s, nil
}

var errOutOfPlace = errors.New("it cannot happen at this point of the game")

func (s State) fits(event Event) error {
	var ok bool
	switch e := event.(type) {
	case Created:
		if s.Version == 0 {
			return e.Validate()
		}
	case Joined:
		ok = s.Status == Waiting && s.has(e.Seat)
	case Left:
		ok = s.Status == Waiting && s.has(e.Seat)
	case Started:
		ok = s.Status == Waiting && len(s.taken()) >= s.Setup.LeastSeats() && e.fits(Seat(len(s.taken())))
	case TookOver:
		offer, open := s.Offer()
		ok = s.moves(e.Seat) && open && offer == Offer{e.Points, e.Dice}
	case Rolled:
		ok = s.moves(e.Seat) && s.Turn.Pending() == nil && len(e.Faces) == s.Turn.DiceLeft() && e.Faces.Validate() == nil
	case Kept:
		_, thrown := s.Turn.Pending().Find(e.Faces)
		ok = s.moves(e.Seat) && thrown && len(e.Faces) > 0 && e.Points > 0
	case Entered:
		ok = s.moves(e.Seat) && s.Setup.Dice == PadDice && e.Points >= 0
	case Corrected:
		ok = e.fits(s) && e.After.fits(s)
	case Adjusted:
		ok = e.fits(s) && e.Turn <= s.Players[e.Seat].Turns && !s.reread()
	case Banked:
		ok = s.moves(e.Seat) && e.Points > 0 && e.Points == s.Turn.Points
	case Busted:
		ok = s.moves(e.Seat)
	case Penalised:
		justBusted := s.Last != nil && s.Last.End == EndBusted && s.Last.Version == s.Version && s.Last.Seat == e.Seat
		ok = justBusted && 0 <= e.Points && e.Points <= s.Last.Score
	case Wiped:
		ok = s.moves(e.Seat)
	case TimedOut:
		ok = s.moves(e.Seat)
	case Resigned:
		ok = s.Status == Playing && s.has(e.Seat) && !s.Players[e.Seat].Resigned && (len(s.Active()) > 1 || s.Alone())
	case Added:
		ok = s.CheckAdd() == nil && int(e.Seat) == len(s.Players) && e.Score >= 0
	case Passed:
		ok = s.moves(e.Seat)
	case Returned:
		ok = s.CheckSeating() == nil && s.has(e.Seat) && s.Players[e.Seat].Resigned
	case Reordered:
		ok = s.CheckSeating() == nil && s.isOrder(e.Seats)
	case TimeCalled, Cancelled:
		ok = s.CheckEnd() == nil
	case Settled:
		ok = s.checkTotals(e.Scores) == nil
	case Undone:
		ok = s.undo != nil && s.undo.state.Version == e.To && s.undo.by == e.Seat
	case Finished:
		won := s.Status == Playing && e.Winner != nil && s.has(*e.Winner) && len(e.ResultPoints) == len(s.Players) && s.mayShare(e)
		noWinner := (s.Status == Playing || s.Status == Waiting) && e.Winner == nil && len(e.ResultPoints)+len(e.Winners) == 0
		if s.Alone() {
			ok = noWinner && e.Reason != "" && (s.Status == Playing || e.Reason == Abandoned)
		} else {
			ok = won && e.Reason != Abandoned || noWinner && e.Reason == Abandoned
		}
	}
	if !ok {
		return errOutOfPlace
	}
	return nil
}

func (s State) mayShare(e Finished) bool {
	return len(e.Winners) == 0 ||
		s.Setup.InTournament() && e.Winners[0] == *e.Winner && !slices.ContainsFunc(e.Winners, func(seat Seat) bool { return !s.has(seat) })
}

func (e Started) fits(seats Seat) bool {
	impossible := func(d RollOffDie) bool { return d.Seat < 0 || d.Seat >= seats || rules.Dice{d.Face}.Validate() != nil }
	return e.Seat >= 0 && e.Seat < seats && !slices.ContainsFunc(slices.Concat(e.RollOff...), impossible)
}

func (s State) moves(seat Seat) bool { return s.Status == Playing && s.Turn.Seat == seat }

func (c Change) fits(s State) bool {
	return s.Status == Playing && s.Setup.Dice == PadDice && s.has(c.Seat) && s.Last != nil && c.Turn >= 1 && min(c.Points, c.Was) >= 0
}

func (r SheetState) fits(s State) bool {
	return len(r.Seats) == len(s.Players) && s.has(r.Seat) && (r.Table != nil) == s.rearranged &&
		(r.Table == nil || s.isOrder(r.Table.Order) && s.isOrder(r.Table.NextOrder)) &&
		slices.ContainsFunc(r.Seats, func(t SeatState) bool { return !t.Resigned && !t.Beaten }) &&
		!slices.ContainsFunc(r.Seats, func(t SeatState) bool { return min(t.Score, t.Turns) < 0 })
}
