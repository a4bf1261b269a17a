package engine

// InTime is an entry that was written down before its scorepad heard a tournament's bell, as happens without a signal.
// The bell is taken back for it and rings again, so that the table's last round is the one that it was really playing.
type InTime Score

// BeforeBell is a tournament's scorepad as the bell found it, if nothing has happened since but the end that this caused.
func (s State) BeforeBell() (State, bool) {
	if s.undo == nil || !s.undo.bell || s.full() {
		return State{}, false
	}
	return s.undo.state, true
}

func (c InTime) decide(d *decision) error {
	if _, rung := d.BeforeBell(); !rung {
		return ErrNothingToUndo
	}
	d.undoLast()
	if err := Score(c).decide(d); err != nil {
		return err
	}
	if _, _, decided := d.outcome(); decided {
		return nil
	}
	return CallTime{}.decide(d)
}

// OwnEvents counts a command's events, without those of a bell that has rung again behind them.
func OwnEvents(events []Event) int {
	for i, e := range events {
		if _, rings := e.(TimeCalled); rings && i > 0 {
			return i
		}
	}
	return len(events)
}
