package review

import (
	"errors"
	"fmt"
	"slices"

	"tenthousand/engine"
	"tenthousand/engine/solver"
)

var errWrongOdds = errors.New("the odds given are not those of the game")

// follower goes through a game, and asks the odds each question once.
type follower struct {
	ledger
	odds       *solver.Odds
	starts     []float64       // as the turn began, at the table as it is now
	options    []solver.Option // for the throw or the offer that waits
	contenders []engine.Seat
}

func follow(steps []step, end engine.State, odds *solver.Odds) (Review, error) {
	if odds == nil || !odds.Covers(solver.GameOf(end)) {
		return Review{}, errWrongOdds
	}
	f := follower{odds: odds}
	f.Scale = ScaleOf(odds)
	for i, st := range steps {
		// Someone who began alone has no chance of winning to follow until another is added.
		if !st.after.Begun() || st.after.Alone() && !f.InPoints() {
			continue
		}
		var next engine.Event
		if i+1 < len(steps) {
			next = steps[i+1].event
		}
		if err := f.enter(st, next); err != nil {
			return Review{}, err
		}
	}
	return f.Review, nil
}

// enter books what a step did. A throw that ends the turn is booked with the last event that says how.
func (f *follower) enter(st step, next engine.Event) error {
	mover := st.before.Turn.Seat
	switch e := st.event.(type) {
	case engine.TookOver:
		return f.decide(st, engine.Choice{Take: true})
	case engine.Rolled:
		if _, declined := st.before.Offer(); declined {
			if err := f.decide(st, engine.Choice{}); err != nil {
				return err
			}
		}
		if f.options = f.odds.Options(*st.after); len(f.options) > 0 {
			f.book(st.after.Version, mover, ByThrow, f.within(mover, f.options[0]))
		}
	case engine.Kept:
		keep, _ := st.before.Turn.Pending().Find(e.Faces) // Fold found them
		_, banks := next.(engine.Banked)
		return f.decide(st, engine.Choice{Keep: keep, Bank: banks})
	case engine.Banked:
		// Exact odds knew what the bank was worth. An estimate thinks again, and shares out the rest anew.
		if worths := f.survey(st.after); f.Estimated {
			f.book(st.after.Version, mover, ByThrow, worths)
		}
	case engine.Busted, engine.Wiped, engine.Penalised:
		if _, worse := next.(engine.Penalised); !worse {
			f.book(st.after.Version, st.after.Last.Seat, ByThrow, f.survey(st.after))
		}
	case engine.TimedOut, engine.Passed:
		f.book(st.after.Version, mover, ByForfeit, f.survey(st.after))
	case engine.Resigned:
		f.book(st.after.Version, e.Seat, ByForfeit, f.survey(st.after))
	case engine.Returned:
		f.book(st.after.Version, e.Seat, ByForfeit, f.survey(st.after))
	case engine.Started, engine.Added, engine.Reordered, engine.TimeCalled:
		f.book(st.after.Version, mover, ByTable, f.survey(st.after))
	case engine.Finished:
		f.finish(st, e.Reason)
	}
	return nil
}

// survey values a table whose turn or seats have changed.
func (f *follower) survey(s *engine.State) []float64 {
	f.starts, f.options, f.contenders = f.odds.TurnStart(*s), nil, s.Contenders()
	if s.CheckPlaying() == nil {
		f.options = f.odds.Options(*s)
	}
	if len(f.options) > 0 && s.Turn.Pending() != nil {
		return f.within(s.Turn.Seat, f.options[0])
	}
	return f.starts
}

// within values every seat in the middle of a turn, where the odds speak only of the mover.
func (f *follower) within(mover engine.Seat, option solver.Option) []float64 {
	if len(f.starts) == 1 {
		return []float64{option.Worth}
	}
	// Of a mover who is sure to win, the odds cannot say which of the others would profit by a slip.
	weights := slices.Clone(f.starts)
	if slices.Max(slices.Delete(slices.Clone(weights), int(mover), int(mover)+1)) == 0 {
		for _, seat := range f.contenders {
			weights[seat] = 1
		}
	}
	return solver.Shared(weights, int(mover), option.Worth)
}

func (f *follower) decide(st step, made engine.Choice) error {
	d := judge(f.odds, *st.before, made, f.options, f.starts)
	if !d.Judged() {
		return fmt.Errorf("event %d: the move is against the rules", st.after.Version)
	}
	cause := ByChoice
	if d.Estimated && d.Grade == Best {
		cause = ByThrow
	}
	f.book(st.after.Version, d.Seat, cause, f.within(d.Seat, d.Made))
	if !d.Forced {
		f.Decisions = append(f.Decisions, d)
		f.Players[d.Seat].Grades[d.Grade]++
	}
	return nil
}

func (f *follower) finish(st step, reason engine.Reason) {
	if len(f.Points) == 0 || reason == engine.Abandoned {
		return
	}
	last, result := f.Points[len(f.Points)-1], f.odds.TurnStart(*st.after)
	switch {
	case reason == engine.SixOfAKind:
		f.book(st.after.Version, st.before.Turn.Seat, ByThrow, result)
	case reason == engine.DayClosed, reason == engine.DealClosed:
		f.book(st.after.Version, 0, ByForfeit, result)
	case last.Cause == ByChoice: // a bank, whose error has been booked
		f.book(st.after.Version, last.Seat, ByThrow, result)
	default: // the event before this one decided the game
		f.book(st.after.Version, last.Seat, last.Cause, result)
	}
}
