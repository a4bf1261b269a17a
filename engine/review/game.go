package review

import (
	"slices"

	"tenthousand/engine"
	"tenthousand/engine/solver"
)

// Game reviews a game from all its events, by odds that cover it. Moves
// that were taken back are left out. It refuses what [Check] refuses.
func Game(events []engine.Event, odds *solver.Odds) (Review, error) {
	steps, end, err := replay(events)
	if err != nil {
		return Review{}, err
	}
	if err := Check(end); err != nil {
		return Review{}, err
	}
	r, err := follow(steps, end, odds)
	if err != nil {
		return Review{}, err
	}
	r.Lessons = make([][]Lesson, len(r.Players))
	for seat := range engine.Seat(len(r.Players)) {
		r.Players[seat].Accuracy = FormOf(r.Decisions, seat).Accuracy()
		r.Lessons[seat] = lessons(odds, end.Setup.Rules, r.Costliest(seat, len(r.Decisions)))
	}
	return r, nil
}

// Decisions judges those of a game that were not forced, however it ended. It stops at a change of the table that the odds do not cover.
func Decisions(events []engine.Event, odds *solver.Odds) ([]Decision, error) {
	steps, end, err := replay(events)
	if err != nil {
		return nil, err
	}
	if i := slices.IndexFunc(steps, func(st step) bool { return st.after.Rearranged() }); i >= 0 && odds.Exact() {
		steps, end = steps[:i], *steps[i].before
	}
	r, err := follow(steps, end, odds)
	return r.Decisions, err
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
