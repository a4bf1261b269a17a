package setup

import (
	"slices"

	"tenthousand/engine"
)

// TableKind is the answer to the first question: who is playing? It decides what else is asked.
type TableKind string

// The kinds of table, as the field "with" names them.
const (
	WithComputer TableKind = "computer"
	WithFriends  TableKind = "friends" // by a link
	AtDevice     TableKind = "device"
	WithRealDice TableKind = "real"
	Alone        TableKind = "alone"
	WithAnyone   TableKind = "anyone" // each seat is chosen by itself
)

// InOneRoom reports whether all the players share a device.
func (k TableKind) InOneRoom() bool { return k == AtDevice || k == WithRealDice }

// mostSeats is what the form has room for. Real dice are one tap from the scorepad, so they share its form.
func (f NewGame) mostSeats() int {
	if engine.DiceKind(f.Dice).Own() {
		return engine.MaxPadSeats
	}
	return engine.MaxSeats
}

// Kind is the simplest that can show all that the form holds.
func (f NewGame) Kind() TableKind {
	others := f.Seats[min(1, len(f.Seats)):]
	all := func(kind engine.Kind) bool {
		return !slices.ContainsFunc(others, func(s SeatField) bool { return s.Kind != string(kind) })
	}
	computers := !slices.ContainsFunc(others, func(s SeatField) bool { return !engine.Kind(s.Kind).Computer() })
	thrown, untimed := f.Dice == string(engine.ServerDice), f.Clock == "0"
	switch {
	case f.With == WithAnyone || len(f.Seats) == 0 || len(f.Seats) > f.mostSeats() || f.Seats[0].Kind != "me":
		return WithAnyone
	case len(others) == 0 && thrown && untimed && f.Club.ID == "":
		return Alone
	case len(others) == 0:
		return WithAnyone
	case computers && thrown && untimed:
		return WithComputer
	case f.Coach:
		return WithAnyone
	case all(engine.Open) && thrown:
		return WithFriends
	case all(engine.Local) && thrown && untimed:
		return AtDevice
	case all(engine.Local) && engine.DiceKind(f.Dice).Own() && untimed:
		return WithRealDice
	}
	return WithAnyone
}
