package engine

import (
	"slices"
	"strconv"

	"tenthousand/engine/refusal"
)

// MostTotal is the largest final score that can be handed in.
const MostTotal = 999_999

// Settle ends a tournament's table on these totals, by seat, whatever it holds and even if it has ended.
// Who may give it is for the caller to say.
type Settle struct{ Scores []int }

// TotalError refuses what is no final score.
func TotalError(typed string) error {
	return refusal.Error{Code: "not_a_final_score", Field: "score", Typed: typed, Most: MostTotal}
}

func (s State) checkTotals(scores []int) error {
	switch {
	case !s.Setup.InTournament():
		return ErrNoTournament
	case !s.Begun():
		return ErrNotStarted
	case len(scores) != len(s.Players):
		return refusal.Error{Code: "total_count", Field: "score", Count: len(scores), Most: len(s.Players)}
	}
	for _, score := range scores {
		if score < 0 || score > MostTotal {
			return TotalError(strconv.Itoa(score))
		}
	}
	return nil
}

func (c Settle) decide(d *decision) error {
	switch err := d.checkTotals(c.Scores); {
	case err != nil:
		return err
	case (d.Result.HasResult() || d.Settled()) && slices.Equal(c.Scores, d.Scores()):
		return nil
	case d.Version+2 > MaxEvents: // with the event that ends it
		return ErrOver
	}
	d.emit(Settled{Scores: slices.Clone(c.Scores)})
	return nil
}

// Settled reports whether the scores are totals that were handed in, and so need not be what the turns add up to.
func (s State) Settled() bool {
	if s.Changed == nil {
		return false
	}
	_, settled := s.Changed.Event.(Settled)
	return settled
}

// apply leaves the game in play and decided, as any last turn does.
func (e Settled) apply(s State) State {
	players := slices.Clone(s.Players)
	for i := range players {
		p := &players[i]
		if !s.Away(Seat(i)) && !s.missedEveryTurn(Seat(i)) {
			p.TimeOuts = 0
		}
		p.Score, p.Resigned, p.Absent, p.Owed = e.Scores[i], false, false, false
	}
	s.noteChange(e)
	s.Players, s.Status, s.Result, s.undo = players, Playing, Finished{}, nil
	return s
}
