package engine

import (
	"cmp"
	"slices"

	"tenthousand/engine/refusal"
)

// Change is what a correction does to one entry of a scorepad.
type Change struct {
	Seat   Seat `json:"seat"`
	Turn   int  `json:"turn"` // counted from 1 down that seat's column of the sheet
	Points int  `json:"points"`
	Was    int  `json:"was"`
}

// Correction is a change to the sheet. Each links to the one before it, as turns do.
type Correction struct {
	Change
	Version int

	adjusted bool // it is an [Adjusted]
	before   *Correction
}

// SheetState is how a scorepad stands once its entries have been read again. With
// it in the event, folding a game never reads the sheet, however often that was corrected.
type SheetState struct {
	Seat    Seat        `json:"seat"` // to move
	Closing bool        `json:"closing,omitempty"`
	Seats   []SeatState `json:"seats"`
	Table   *TableState `json:"table,omitempty"` // only if it has been [State.Rearranged]
}

// TableState is what the turns that each seat has had no longer tell, once the table has changed.
type TableState struct {
	Round      int    `json:"round"`
	Played     bool   `json:"played,omitempty"` // in that round
	Order      []Seat `json:"order"`
	NextOrder  []Seat `json:"next_order"`
	TimeCalled bool   `json:"time_called,omitempty"`
}

// SeatState is the part of a [Player] that the entries decide.
type SeatState struct {
	Score    int  `json:"score"`
	Turns    int  `json:"turns"`
	Banked   int  `json:"banked,omitempty"`
	ScoredAt int  `json:"scored_at,omitempty"`
	Busts    int  `json:"busts,omitempty"`
	BustRun  int  `json:"bust_run,omitempty"`
	TimeOuts int  `json:"time_outs,omitempty"`
	Owed     bool `json:"owed,omitempty"`
	Resigned bool `json:"resigned,omitempty"`
	Start    int  `json:"start,omitempty"`
	Absent   bool `json:"absent,omitempty"`
	Beaten   bool `json:"beaten,omitempty"`
}

// Correct changes what one of a seat's earlier turns was worth.
type Correct struct {
	By     PlayerID
	Seat   Seat
	Turn   int // as in [Change]
	Points int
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

func (c Correct) check(s State) error {
	return cmp.Or(s.CheckCorrect(c.By, c.Seat), checkPadPoints(c.Points))
}

func (c Correct) decide(d *decision) error {
	if err := c.check(d.State); err != nil {
		return err
	}
	lines := d.written()
	at := lines.find(c.Seat, c.Turn)
	if at < 0 {
		return ErrNoSuchEntry
	}
	change := Change{Seat: c.Seat, Turn: c.Turn, Points: c.Points, Was: lines[at].points}
	if change.Points == change.Was {
		return nil
	}
	reader := newReader(d.State)
	reader.read(lines[:at])
	reader.changeBefore(lines[at].version)
	then := reader.Players[c.Seat].Score
	if room := d.Setup.Rules.Room(then, 0); c.Points > room {
		return correctionTooMuch(c.Points, room)
	}
	if err := reader.RulesFor(c.Seat).CheckBank(then, c.Points, false); err != nil && c.Points > 0 {
		return err
	}
	lines[at].points = c.Points
	reader.read(lines[at:])
	d.emit(Corrected{change, reader.sheetState()})
	return nil
}

func correctionTooMuch(points, room int) error {
	return refusal.Error{Code: "correction_too_much", Count: points, Most: room}
}

func (s *State) noteCorrection(c Change, adjusted bool) {
	s.markMove(nil)
	s.undo.by = c.Seat
	s.Correction = &Correction{Change: c, Version: s.Version, adjusted: adjusted, before: s.Correction}
}

func (e Corrected) apply(s State) State {
	s.noteCorrection(e.Change, false)
	s.Players = slices.Clone(s.Players)
	for seat, t := range e.After.Seats {
		p := &s.Players[seat]
		p.Score, p.Turns, p.Banked, p.scoredAt = t.Score, t.Turns, t.Banked, t.ScoredAt
		p.Busts, p.BustRun, p.TimeOuts, p.Owed, p.Resigned = t.Busts, t.BustRun, t.TimeOuts, t.Owed, t.Resigned
		p.Start, p.Absent, p.Beaten = t.Start, t.Absent, t.Beaten
	}
	s.Closing = e.After.Closing
	if t := e.After.Table; t != nil {
		s.Turn.Round, s.roundPlayed, s.seating, s.TimeCalled = t.Round, t.Played, &seating{t.Order, t.NextOrder}, t.TimeCalled
	} else {
		s.Turn.Round = s.Players[e.After.Seat].Turns + 1
		s.roundPlayed = slices.ContainsFunc(s.Players, func(p Player) bool { return p.Turns >= s.Turn.Round })
	}
	s.beginTurn(e.After.Seat)
	return s
}
