package review

import (
	"errors"
	"fmt"
	"slices"

	"tenthousand/engine"
	"tenthousand/engine/solver"
)

var errWrongTable = errors.New("the odds given are not those of the game's rules")

// Game reviews a game from all its events, with the table of its rules. Moves
// that were taken back are left out. It refuses what [Check] refuses.
func Game(events []engine.Event, table *solver.Odds) (Review, error) {
	steps, end, err := replay(events)
	if err != nil {
		return Review{}, err
	}
	if err := Check(end); err != nil {
		return Review{}, err
	}
	if table == nil || !table.Covers(solver.GameOf(end)) {
		return Review{}, errWrongTable
	}
	var l ledger
	for i, step := range steps {
		if err := l.enter(table, step, steps[i+1:]); err != nil {
			return Review{}, err
		}
	}
	return l.close(table, end.Setup.Rules), nil
}

// Decisions judges those of a game of two that were not forced, however it ended.
func Decisions(events []engine.Event, table *solver.Odds) ([]Decision, error) {
	steps, end, err := replay(events)
	if err != nil {
		return nil, err
	}
	if table == nil || len(end.Players) != 2 || !table.Covers(solver.ForTwo(end.Setup.Rules)) {
		return nil, errWrongTable
	}
	var all []Decision
	for i, st := range steps {
		if kept, ok := st.event.(engine.Kept); ok && i+1 < len(steps) {
			d, err := st.judge(table, kept, steps[i+1])
			if err != nil {
				return nil, err
			}
			if !d.Forced {
				all = append(all, d)
			}
		}
	}
	return all, nil
}

func (st step) judge(table *solver.Odds, kept engine.Kept, next step) (Decision, error) {
	keep, _ := st.before.Turn.Pending().Find(kept.Faces) // Fold found them
	_, banks := next.event.(engine.Banked)
	d := Judge(table, *st.before, engine.Choice{Keep: keep, Bank: banks})
	if d.Throw == nil {
		return d, fmt.Errorf("event %d: the move is against the rules", st.after.Version)
	}
	return d, nil
}

// step is an event between the states on either side of it.
type step struct {
	event         engine.Event
	before, after *engine.State
}

// replay returns the steps that were not taken back, and the last state.
func replay(events []engine.Event) (steps []step, end engine.State, err error) {
	steps = make([]step, 0, len(events))
	states := make([]engine.State, 1+len(events)) // by version
	for i, event := range events {
		before, after := &states[i], &states[i+1]
		*after, err = engine.Fold(*before, event)
		if err != nil {
			return nil, *after, err
		}
		if undone, ok := event.(engine.Undone); ok {
			steps = slices.DeleteFunc(steps, func(st step) bool { return st.after.Version > undone.To })
		} else {
			steps = append(steps, step{event, before, after})
		}
	}
	return steps, states[len(events)], nil
}

// enter books what a step did to the chance. A throw that ends the turn is booked
// with the event that says so.
func (l *ledger) enter(table *solver.Odds, st step, later []step) error {
	mover, version := st.before.Turn.Seat, st.after.Version
	atRest := func() Point { return Point{version, table.TurnStart(*st.after)[0]} }
	switch e := st.event.(type) {
	case engine.Started:
		l.open(atRest())
	case engine.Rolled:
		if options := table.Options(*st.after); len(options) > 0 {
			l.throw(mover, Point{version, forSeat(mover, options[0].Worth)})
		}
	case engine.Kept:
		d, err := st.judge(table, e, later[0]) // the game is over, so something follows
		if err != nil {
			return err
		}
		l.decide(d, Point{version, forSeat(mover, d.Made.Worth)})
	case engine.Busted, engine.Wiped:
		l.throw(mover, atRest())
	case engine.TimedOut, engine.Passed:
		l.forfeit(mover, atRest())
	case engine.Resigned:
		l.forfeit(e.Seat, atRest())
	case engine.Finished:
		l.finish(e, atRest())
	}
	return nil
}

// forSeat turns a seat's chance into seat 0's, and back.
func forSeat(seat engine.Seat, chance float64) float64 {
	if seat == 0 {
		return chance
	}
	return 1 - chance
}
