package engine

// Command is something that a player, a computer or a clock asks for.
type Command interface{ decide(*decision) error }

// Decide returns the events that a command causes in s, or a refusal. A command
// that has nothing to do returns neither. Throw supplies the server's dice, and
// may be nil for real dice.
func Decide(s State, c Command, throw Thrower) ([]Event, error) {
	d := decision{State: s, throw: throw}
	if err := c.decide(&d); err != nil {
		return nil, err
	}
	if len(d.events) > 0 {
		d.finishIfDecided()
	}
	return d.events, nil
}

// decision is a state that follows the events as they are emitted.
type decision struct {
	State
	throw  Thrower
	events []Event
}

func (d *decision) emit(e Event) {
	d.events = append(d.events, e)
	d.State = Evolve(d.State, e)
}

// CheckPlaying refuses a game that has not started or is over.
func (s State) CheckPlaying() error {
	switch s.Status {
	case Playing:
		// A replay can stop between the event that decides a game and the one that ends it.
		if _, _, decided := s.outcome(); decided {
			return ErrOver
		}
		return nil
	case Over:
		return ErrOver
	default:
		return ErrNotStarted
	}
}

func (s State) checkTurn(seat Seat) error {
	if err := s.CheckPlaying(); err != nil {
		return err
	}
	if seat != s.Turn.Seat {
		return ErrNotYourTurn
	}
	return nil
}
