package engine

import (
	"cmp"
	"slices"
	"strconv"

	"tenthousand/engine/refusal"
	"tenthousand/engine/rules"
)

// These commands change a table whose people sit together. Who may give them is for the caller to say.
type (
	// Add seats one more person at the host's device, on an agreed score.
	Add struct{ Score int }
	// Pass gives up a turn at no cost.
	Pass struct{ Seat Seat }
	// Return brings back a seat that has resigned.
	Return struct{ Seat Seat }
	// Reorder names the seats in their new order of play. Any that sit out may be left out, and keep their places.
	Reorder struct{ Seats []Seat }
	// CallTime makes this round the last.
	CallTime struct{}
	// Cancel ends the game with no result.
	Cancel struct{}
)

// Together reports whether the people sit at one table: they throw their own dice, or are all at one device with no computer.
func (s State) Together() bool {
	return s.Setup.Dice.Own() || !s.Alone() && !slices.ContainsFunc(s.Players, func(p Player) bool { return !p.heldBy(s.Setup.Host) })
}

// EndingBegun reports whether the last turns have begun, at the target, in the last of the turns, or because time was called.
func (s State) EndingBegun() bool { return s.Closing || s.TimeCalled }

// CheckChange says why the table cannot change at all now, or returns nil.
func (s State) CheckChange() error {
	if err := s.CheckPlaying(); err != nil {
		return err
	}
	if !s.Together() {
		return ErrNotTogether
	}
	return nil
}

// CheckEnd says why time cannot be called now, nor the game cancelled, or returns nil.
func (s State) CheckEnd() error {
	if s.Setup.InTournament() {
		return s.CheckPlaying()
	}
	return s.CheckChange()
}

// CheckSeating says why it is too late to change who plays or in what order, or returns nil.
func (s State) CheckSeating() error {
	err := s.CheckChange()
	if err == nil && s.EndingBegun() {
		return ErrEndingBegun
	}
	return err
}

// CheckAdd says why no seat can be added now, or returns nil.
func (s State) CheckAdd() error {
	if s.Setup.InTournament() {
		return ErrTournamentTable
	}
	err := s.CheckSeating()
	if most := s.Setup.Dice.MaxSeats(); err == nil && len(s.Players) >= most {
		return refusal.Error{Code: "table_is_full", Most: most}
	}
	return err
}

// LeadingScore is the most that a newcomer may start on.
func (s State) LeadingScore() int { return s.Players[s.Leader()].Score }

// CheckStartingScore refuses a score that a newcomer cannot start on.
func (s State) CheckStartingScore(score int) error {
	if s.Status == Playing && (score < 0 || score > s.LeadingScore() || score%rules.Step != 0) {
		return s.StartError(strconv.Itoa(score))
	}
	return nil
}

// StartError is that refusal, of what was typed.
func (s State) StartError(typed string) error {
	return refusal.Error{Code: "not_a_start", Field: "score", Typed: typed, Step: rules.Step, Most: s.LeadingScore()}
}

func (c Add) decide(d *decision) error {
	if err := cmp.Or(d.CheckAdd(), d.CheckStartingScore(c.Score)); err != nil {
		return err
	}
	d.emit(Added{Seat: Seat(len(d.Players)), Score: c.Score})
	return nil
}

func (c Pass) decide(d *decision) error {
	if err := cmp.Or(d.CheckChange(), d.checkTurn(c.Seat)); err != nil {
		return err
	}
	d.emit(Passed(c))
	return nil
}

func (c Return) decide(d *decision) error {
	switch err := d.CheckSeating(); {
	case err != nil:
		return err
	case !d.has(c.Seat):
		return ErrNoSuchSeat
	case !d.Players[c.Seat].Resigned:
		return ErrNotOut
	}
	d.emit(Returned(c))
	return nil
}

func (c Reorder) decide(d *decision) error {
	if err := d.CheckSeating(); err != nil {
		return err
	}
	order, given := d.NextOrder(), c.Seats
	for place, seat := range order {
		if len(given) > 0 && (!d.Players[seat].Resigned || slices.Contains(c.Seats, seat)) {
			order[place], given = given[0], given[1:]
		}
	}
	leftOut := slices.ContainsFunc(d.Active(), func(seat Seat) bool { return !slices.Contains(c.Seats, seat) })
	if len(given) > 0 || leftOut || !d.isOrder(order) {
		return ErrNotAnOrder
	}
	if !slices.Equal(order, d.NextOrder()) {
		d.emit(Reordered{Seats: order})
	}
	return nil
}

// isOrder reports whether a list has every seat once.
func (s State) isOrder(seats []Seat) bool {
	return slices.Equal(slices.Sorted(slices.Values(seats)), s.seats(func(Player) bool { return true }))
}

func (CallTime) decide(d *decision) error {
	if err := d.CheckEnd(); err != nil || d.TimeCalled {
		return err
	}
	d.emit(TimeCalled{Round: d.Turn.Round})
	if d.Unplayed() {
		d.emit(Finished{Reason: Abandoned})
	}
	return nil
}

// Unplayed reports whether nobody has had a turn, or begun one.
func (s State) Unplayed() bool {
	return !s.RoundBegun() && !slices.ContainsFunc(s.Players, func(p Player) bool { return p.Turns > 0 })
}

func (Cancel) decide(d *decision) error {
	if err := d.CheckEnd(); err != nil {
		return err
	}
	d.emit(Cancelled{Round: d.Turn.Round})
	d.emit(Finished{Reason: Abandoned})
	return nil
}
