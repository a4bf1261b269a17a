package engine

// Roll keeps dice from the throw on the table, if there is one, and throws the rest.
type Roll struct {
	Seat  Seat
	Keep  []int // positions in the throw on the table
	Faces Dice  // the new throw, with real dice only
}

// Bank keeps dice from the throw on the table and ends the turn with its points.
type Bank struct {
	Seat Seat
	Keep []int
}

// Choice is an answer to a throw: what to keep, and whether to stop there.
type Choice struct {
	Keep []int
	Bank bool
}

// Command is the choice as made by a seat.
func (c Choice) Command(seat Seat) Command {
	if c.Bank {
		return Bank{Seat: seat, Keep: c.Keep}
	}
	return Roll{Seat: seat, Keep: c.Keep}
}

func (c Roll) decide(d *decision) error {
	if err := d.keep(c.Seat, c.Keep); err != nil {
		return err
	}
	at := Address{Seat: c.Seat, Turn: d.Turn.Number, Throw: d.Turn.Throws + 1}
	faces, err := d.faces(at, c.Faces)
	if err != nil {
		return err
	}
	d.emit(Rolled{Seat: at.Seat, Turn: at.Turn, Throw: at.Throw, Faces: faces})
	switch d.Setup.Rules.Outcome(faces) {
	case Bust:
		d.emit(Busted{Seat: c.Seat})
	case Wipe:
		d.emit(Wiped{Seat: c.Seat})
	case SixWin:
		d.finish(SixOfAKind, c.Seat)
	case Scores:
	}
	return nil
}

func (c Bank) decide(d *decision) error {
	if err := d.keep(c.Seat, c.Keep); err != nil {
		return err
	}
	if err := d.Setup.Rules.CheckBank(d.Mover().Score, d.Turn.Points, d.Turn.DiceLeft() == AllDice); err != nil {
		return err
	}
	d.emit(Banked{Seat: c.Seat, Points: d.Turn.Points})
	return nil
}

func (d *decision) keep(seat Seat, positions []int) error {
	if err := d.checkTurn(seat); err != nil {
		return err
	}
	throw := d.Turn.Pending()
	if throw == nil {
		if len(positions) > 0 {
			return ErrNothingThrown
		}
		return nil
	}
	reading, err := d.Setup.Rules.ReadKeep(throw, positions)
	if err != nil {
		return err
	}
	kept, _ := throw.At(positions) // they have been read
	d.emit(Kept{Seat: seat, Faces: kept, Points: reading.Points()})
	return nil
}

func (d *decision) faces(at Address, entered Dice) (Dice, error) {
	n := d.Turn.DiceLeft()
	switch {
	case d.Setup.Dice == ServerDice && len(entered) > 0:
		return nil, ErrServerDice
	case d.Setup.Dice == ServerDice:
		return d.throw(at, n), nil
	case len(entered) != n:
		return nil, DiceCountError{Want: n, Got: len(entered)}
	}
	return entered, entered.validate()
}
