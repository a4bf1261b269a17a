package engine

import (
	"slices"

	"tenthousand/engine/rules"
)

// Create opens a table, and starts the game at once if no seat is empty.
type Create struct {
	Setup
	Played []Event // since the start, if it is a [State.Copy]
}

// Join seats a player at the seats held for them, or else at the next open one.
// It does nothing at a full table, or for a player who already sits there.
type Join struct{ Player PlayerID }

// Leave frees a guest's seats before the start. When the host leaves, or a challenge is declined, the table closes.
type Leave struct{ Player PlayerID }

// Start begins the game without the seats that are still empty.
type Start struct{ Player PlayerID }

func (c Create) decide(d *decision) error {
	if d.Version > 0 {
		return ErrStarted
	}
	if err := c.Validate(); err != nil {
		return err
	}
	d.emit(Created{c.Setup})
	d.startIfAnswered()
	for _, e := range c.Played {
		d.emit(e)
	}
	return nil
}

func (c Join) decide(d *decision) error {
	if c.Player == "" {
		return ErrNotSeated
	}
	seats := d.SeatsFor(c.Player)
	for _, seat := range seats {
		d.emit(Joined{Seat: seat, Player: c.Player})
	}
	if len(seats) > 0 {
		d.startIfAnswered()
	}
	return nil
}

// SeatsFor lists the seats that a player would take by joining now.
func (s State) SeatsFor(player PlayerID) []Seat {
	if s.Status != Waiting || len(s.SeatsOf(player)) > 0 {
		return nil
	}
	if held := s.heldFor(player); len(held) > 0 {
		return held
	}
	open := s.seats(func(p Player) bool { return p.Kind == Open })
	return open[:min(1, len(open))]
}

func (c Leave) decide(d *decision) error {
	if err := d.checkWaiting(); err != nil {
		return err
	}
	if c.Player == d.Setup.Host {
		return Abandon{}.decide(d)
	}
	if d.Invites(c.Player) {
		return d.decline(c.Player)
	}
	seats := d.SeatsOf(c.Player)
	if len(seats) == 0 {
		return ErrNotSeated
	}
	for _, seat := range seats {
		d.emit(Left{Seat: seat})
	}
	return nil
}

// decline closes the table if nobody is left for the host to play.
func (d *decision) decline(player PlayerID) error {
	if !d.MayDecline(player) {
		return nil
	}
	for _, seat := range d.heldFor(player) {
		d.emit(Left{Seat: seat})
	}
	if d.tooFewLeft() {
		return Abandon{}.decide(d)
	}
	d.startIfAnswered()
	return nil
}

func (c Start) decide(d *decision) error {
	if err := d.CheckStart(c.Player); err != nil {
		return err
	}
	d.start()
	return nil
}

// CheckStart says why a player may not start the game now, or returns nil.
func (s State) CheckStart(player PlayerID) error {
	if player != s.Setup.Host {
		return ErrNotHost
	}
	if err := s.checkWaiting(); err != nil {
		return err
	}
	if len(s.taken()) < MinSeats {
		return ErrTooFewPlayers
	}
	return nil
}

func (s State) checkWaiting() error {
	switch s.Status {
	case Waiting:
		return nil
	case Over:
		return ErrOver
	default:
		return ErrStarted
	}
}

func (s State) taken() []Seat { return s.seats(func(p Player) bool { return !p.Empty() }) }

// startIfAnswered begins the game once every seat is taken or declined. If that would leave computers alone, it is for the host to say.
func (d *decision) startIfAnswered() {
	awaited := slices.ContainsFunc(d.Players, func(p Player) bool { return p.Empty() && !p.Declined() })
	seated := slices.ContainsFunc(d.Players, func(p Player) bool { return !p.Empty() && !p.Kind.Computer() })
	if !awaited && (seated || len(d.People()) == 0) {
		d.start()
	}
}

func (d *decision) start() {
	// With real dice the players roll off at their own table, and sit in that order. A tournament shares out who starts.
	if d.Setup.Rules.First == rules.FirstHost || d.Setup.Dice.Own() || d.Setup.InTournament() {
		d.emit(Started{})
		return
	}
	d.emit(rollOff(len(d.taken()), d.throw))
}

func rollOff(seats int, throw Thrower) Started {
	tied := make([]RollOffDie, seats)
	for i := range tied {
		tied[i].Seat = Seat(i)
	}
	var rounds [][]RollOffDie
	for len(tied) > 1 {
		var highest rules.Face
		for i := range tied {
			tied[i].Face = throw(Address{Seat: tied[i].Seat, Throw: len(rounds) + 1}, 1)[0]
			highest = max(highest, tied[i].Face)
		}
		rounds = append(rounds, slices.Clone(tied))
		tied = slices.DeleteFunc(tied, func(d RollOffDie) bool { return d.Face < highest })
	}
	return Started{Seat: tied[0].Seat, RollOff: rounds}
}
