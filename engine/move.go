package engine

import (
	"cmp"
	"errors"

	"tenthousand/engine/rules"
)

// Roll keeps dice from the throw on the table, if there is one, and throws the rest.
type Roll struct {
	Seat  Seat
	Keep  []int      // positions in the throw on the table
	Faces rules.Dice // the new throw, with real dice only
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
	Take bool // at a turn's start: take over the [Offer]
}

// Command is the choice as made by a seat.
func (c Choice) Command(seat Seat) Command {
	switch {
	case c.Take:
		return TakeOver{Seat: seat}
	case c.Bank:
		return Bank{Seat: seat, Keep: c.Keep}
	}
	return Roll{Seat: seat, Keep: c.Keep}
}

func (c Roll) decide(d *decision) error {
	if err := d.keep(c.Seat, c.Keep); err != nil {
		return err
	}
	if d.Room() == 0 {
		return ErrMustBank
	}
	return d.roll(c.Faces)
}

// roll throws the dice that the mover has left.
func (d *decision) roll(entered rules.Dice) error {
	at := Address{Seat: d.Turn.Seat, Turn: d.Turn.Number, Throw: d.Turn.Throws + 1}
	faces, err := d.faces(at, entered)
	if err != nil {
		return err
	}
	d.emit(Rolled{Seat: at.Seat, Turn: at.Turn, Throw: at.Throw, Faces: faces})
	switch outcome := d.Setup.Rules.Outcome(faces); {
	case outcome == rules.SixWin:
		d.finish(SixOfAKind, at.Seat)
	case outcome == rules.Wipe:
		d.emit(Wiped{Seat: at.Seat})
	case outcome == rules.Bust, d.Setup.Rules.Exact && len(d.Selections()) == 0:
		d.bust(at.Seat)
	}
	return nil
}

func (d *decision) bust(seat Seat) {
	d.emit(Busted{Seat: seat})
	if penalty, due := d.penaltyOf(seat); due {
		d.emit(penalty)
	}
}

// penaltyOf is what follows a seat's bust, and whether anything does.
func (s *State) penaltyOf(seat Seat) (Penalised, bool) {
	penalty, p := s.Setup.Rules.ThreeBusts, &s.Players[seat]
	return Penalised{Seat: seat, Points: penalty.Of(p.Score)}, penalty != 0 && p.BustRun == rules.BustsToPenalty
}

func (c Bank) decide(d *decision) error {
	if err := d.keep(c.Seat, c.Keep); errors.Is(err, rules.ErrNothingKept) {
		return cmp.Or(d.CheckAnyBank(), err) // keeping is no use where no keep may be banked
	} else if err != nil {
		return err
	}
	if err := d.CheckBankAsKept(); err != nil {
		return err
	}
	d.emit(Banked{Seat: c.Seat, Points: d.Turn.Points})
	return nil
}

func (d *decision) keep(seat Seat, positions []int) error {
	if err := d.checkTurn(seat); err != nil {
		return err
	}
	if d.Setup.Dice == PadDice {
		return ErrScorepad
	}
	throw := d.Turn.Pending()
	if throw == nil {
		if len(positions) > 0 {
			return ErrNothingThrown
		}
		return nil
	}
	reading, err := d.ReadKeep(positions)
	if err != nil {
		return err
	}
	kept, _ := throw.At(positions) // they have been read
	d.emit(Kept{Seat: seat, Faces: kept, Points: reading.Points()})
	return nil
}

func (d *decision) faces(at Address, entered rules.Dice) (rules.Dice, error) {
	n := d.Turn.DiceLeft()
	switch {
	case d.Setup.Dice == ServerDice && len(entered) > 0:
		return nil, ErrServerDice
	case d.Setup.Dice == ServerDice:
		return d.throw(at, n), nil
	case len(entered) != n:
		return nil, rules.WrongDiceCount(n, len(entered))
	}
	return entered, entered.Validate()
}
