package engine

// Resign takes a seat out of the game, on its turn or not.
type Resign struct{ Seat Seat }

// TimeOut passes a seat's turn like a bust.
type TimeOut struct{ Seat Seat }

// Abandon ends a game with no result.
type Abandon struct{}

// MaxTimeOuts is the number of turns in a row that run out of time before the seat resigns.
const MaxTimeOuts = 3

func (c Resign) decide(d *decision) error {
	if err := d.CheckPlaying(); err != nil {
		return err
	}
	if !d.has(c.Seat) {
		return ErrNoSuchSeat
	}
	if d.Players[c.Seat].Resigned {
		return ErrResigned
	}
	calledOff := d.mayBeCalledOff()
	d.putOut(c.Seat)
	if calledOff {
		d.emit(Finished{Reason: Abandoned})
	}
	return nil
}

func (c TimeOut) decide(d *decision) error {
	if err := d.checkTurn(c.Seat); err != nil {
		return err
	}
	calledOff := d.mayBeCalledOff() && !d.HasMoved(c.Seat)
	d.emit(TimedOut(c))
	switch {
	case calledOff:
		d.emit(Finished{Reason: Abandoned})
	case d.LeftAlone() && !d.hasThrown(c.Seat):
		d.finish(PeopleLeft, c.Seat)
	case d.Players[c.Seat].TimeOuts >= d.Setup.MostTimeOuts():
		d.putOut(c.Seat)
	}
	return nil
}

// putOut ends the game for the last one at a tournament's table, who has outstayed the others.
func (d *decision) putOut(seat Seat) {
	if d.LeftAlone() {
		d.finish(LastOneLeft, seat)
	} else {
		d.emit(Resigned{Seat: seat})
	}
}

func (Abandon) decide(d *decision) error {
	if d.Version == 0 {
		return ErrNotStarted
	}
	if d.Status == Over {
		return ErrOver
	}
	d.emit(Finished{Reason: Abandoned})
	return nil
}
