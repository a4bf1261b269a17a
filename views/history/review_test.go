package history

import (
	"strings"
	"testing"

	"tenthousand/engine"
	"tenthousand/engine/review"
)

func TestAVerdictBlamesTheClockOnlyWhereItCostTheMost(t *testing.T) {
	game := engine.State{
		Status: engine.Over, Result: engine.Finished{Winner: new(engine.Seat(1)), Reason: engine.ReachedTarget},
		Players: []engine.Player{{Occupant: engine.Occupant{Kind: engine.Person, Player: "ann"}}, {Occupant: engine.Occupant{Kind: engine.Person, Player: "bob"}}},
	}
	for _, c := range []struct {
		anns   review.Summary
		viewer engine.PlayerID
		who    string
		want   string
	}{
		{review.Summary{Forfeited: 0.4, Errors: 0.1}, "ann", "You", "lost most by running out of time"},
		{review.Summary{Forfeited: 0.4, Errors: 0.1}, "bob", "Ann", "lost most by running out of time"},
		{review.Summary{Forfeited: 0.1, Errors: 0.4}, "ann", "Your", "choices cost you more"},
	} {
		r := Review{Game: game, Names: []string{"Ann", "Bob"}, Viewer: c.viewer, Graded: &review.Review{Players: [2]review.Summary{c.anns}}}
		if got := r.verdict(t.Context()).String(); !strings.Contains(got, c.who) || !strings.Contains(got, c.want) {
			t.Errorf("%+v: %s is told %q", c.anns, c.viewer, got)
		}
	}
}
