package history

import (
	"strings"
	"testing"
	"unicode"

	"tenthousand/engine"
	"tenthousand/engine/review"
)

func TestAVerdictIsEachSeatsOwnAndBlamesWhatCostTheMost(t *testing.T) {
	game := engine.State{
		Status: engine.Over, Result: engine.Finished{Winner: new(engine.Seat(1)), Reason: engine.ReachedTarget},
		Players: []engine.Player{
			{Occupant: engine.Occupant{Kind: engine.Person, Player: "ann"}}, {Occupant: engine.Occupant{Kind: engine.Person, Player: "bob"}},
		},
	}
	for _, c := range []struct {
		summary review.Summary
		annsEnd engine.TurnEnd
		seat    engine.Seat
		viewer  engine.PlayerID
		want    string
	}{
		{review.Summary{Forfeited: 0.4, Errors: 0.1}, engine.EndTimedOut, 0, "ann", "You lost most by running out of time"},
		{review.Summary{Forfeited: 0.4, Errors: 0.1}, engine.EndTimedOut, 0, "bob", "Ann lost most by running out of time"},
		{review.Summary{Forfeited: 0.4, Errors: 0.1}, engine.EndPassed, 0, "ann", "You lost most by missing turns"},
		{review.Summary{Forfeited: 0.1, Errors: 0.4}, engine.EndTimedOut, 0, "ann", "Your choices cost you more than the dice did"},
		{review.Summary{Table: -0.4, Errors: 0.1}, engine.EndBanked, 0, "ann", "You lost most by changes to the table"},
		{review.Summary{Luck: -0.5, Accuracy: 90}, engine.EndBanked, 0, "ann", "You played well enough, and lost to the dice"},
		{review.Summary{Luck: -0.5, Accuracy: 40}, engine.EndBanked, 0, "ann", "The dice were against you, and your choices made it worse"},
		{review.Summary{Others: review.Gains{Forfeits: 0.4}}, engine.EndTimedOut, 1, "bob", "You won because others left turns unplayed"},
		{review.Summary{Others: review.Gains{Errors: 0.4}}, engine.EndBanked, 1, "ann", "Bob won by playing better"},
		{review.Summary{Luck: -0.24, Errors: 0.25, Others: review.Gains{Errors: 0.2}}, engine.EndBanked, 0, "ann",
			"Your choices cost you more than the dice did"},
		{review.Summary{Luck: 0.4, Errors: 0.15, Others: review.Gains{Errors: 0.3}, Accuracy: 10, Grades: [5]int{review.Blunder: 2}},
			engine.EndBanked, 1, "bob", "You won in spite of some costly choices"},
	} {
		game.Last = &engine.PastTurn{End: c.annsEnd}
		graded := &review.Review{Players: []review.Summary{c.summary, c.summary}}
		r := Review{Game: game, Names: []string{"Ann", "Bob"}, Viewer: c.viewer, Seat: &c.seat, Graded: graded}
		if got := strings.Map(visible, r.verdict(t.Context()).String()); got != c.want {
			t.Errorf("%+v: %s is told %q", c.summary, c.viewer, got)
		}
	}
}

// visible drops the marks that isolate a name.
func visible(r rune) rune {
	if unicode.IsPrint(r) {
		return r
	}
	return -1
}
