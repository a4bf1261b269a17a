package engine

import "tenthousand/engine/rules"

// Undo takes back the last whole move of a game with real dice, the last entry or correction of a scorepad, or a change to either table.
type Undo struct{ Player PlayerID }

// undoPoint is the state before a move. That state holds the point before it in turn.
type undoPoint struct {
	state    State
	by       Seat
	kept     rules.Dice // by the move
	change   bool       // it was a change to the table, and no move
	hostOnly bool       // and to the whole table
	bell     bool       // and to every table of a tournament, so that only [InTime] goes back to it
}

// markMove notes where a move begins. It is called by the move's first event,
// before that has changed anything but the version.
func (s *State) markMove(kept rules.Dice) {
	if s.Setup.Dice.Own() && !s.rereading {
		before := *s
		before.Version--
		s.undo = &undoPoint{state: before, by: s.Turn.Seat, kept: kept}
	}
}

// markChange is markMove for a change to the table.
func (s *State) markChange() {
	if s.markMove(nil); s.undo != nil {
		s.undo.change = true
	}
}

// UndoChangesTable reports whether an undo would take back a change to the table, rather than a move.
func (s State) UndoChangesTable() bool { return s.undo != nil && s.undo.change && !s.undo.bell }

// UndoFrees is the dice that were kept by the move which an undo would take back.
func (s State) UndoFrees() rules.Dice {
	if s.undo == nil {
		return nil
	}
	return s.undo.kept
}

// CheckUndo says why a player may not take back the last move, or returns nil.
func (s State) CheckUndo(player PlayerID) error {
	host := player == s.Setup.Host
	switch {
	case !host && len(s.SeatsOf(player)) == 0:
		return ErrNotSeated
	case !s.Setup.Dice.Own():
		return ErrNoUndo
	case s.undo == nil || s.undo.bell || s.full():
		return ErrNothingToUndo
	case !host && (s.undo.hostOnly || !s.Holds(player, s.undo.by)):
		return ErrNotYourUndo
	}
	return nil
}

func (c Undo) decide(d *decision) error {
	if err := d.CheckUndo(c.Player); err != nil {
		return err
	}
	d.undoLast()
	return nil
}

func (d *decision) undoLast() { d.emit(Undone{Seat: d.undo.by, To: d.undo.state.Version}) }
