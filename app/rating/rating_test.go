package rating

import (
	"math"
	"slices"
	"testing"
	"time"

	"tenthousand/app/odds/solved"
	"tenthousand/engine"
	"tenthousand/engine/review"
	"tenthousand/events/storetest"
)

func TestARatingSettlesAndThenFollowsRecentPlay(t *testing.T) {
	games := func(n int, waste float64) []review.Form {
		return slices.Repeat([]review.Form{{Loss: 12 * waste, Turns: 12, Decisions: 35}}, n)
	}
	if one := Of(games(1, 0)); !one.Provisional || one.Rating >= Perfect || one.Rating <= Mark(engine.Medium) {
		t.Errorf("one perfect game gives %+v", one)
	}
	if ten := Of(games(10, wastes[engine.Easy])); ten.Provisional || ten.Rating != Mark(engine.Easy) {
		t.Errorf("ten of Easy's games give %+v", ten)
	}
	if mended := Of(append(games(25, 0), games(100, 0.06)...)); mended.Rating != Perfect {
		t.Errorf("old games still count: %+v", mended)
	}
}

func TestAWeekBeginsOnMondayInUTC(t *testing.T) {
	monday := time.Date(2027, 3, 15, 0, 0, 0, 0, time.UTC).In(time.FixedZone("west", -5*3600))
	if Week(monday) != "2027-03-15" || Week(monday.Add(-time.Second)) != "2027-03-08" {
		t.Errorf("got %s and %s", Week(monday), Week(monday.Add(-time.Second)))
	}
}

// The seed is fixed. The bounds allow for a run far smaller than that of "tenthousand calibrate".
func TestTheRatingOrdersPlayersAndPredictsTheirWins(t *testing.T) {
	storetest.Longest(t)
	if testing.Short() {
		t.Skip("skipped: it plays thousands of games")
	}
	c, err := Calibrate(t.Context(), solved.Standard(), 1, 15, 2000)
	if err != nil || c.ByRating < 0.95 || c.ByWins >= c.ByRating {
		t.Fatalf("in order by rating %v, and by wins %v (%v)", c.ByRating, c.ByWins, err)
	}
	for _, p := range c.Pairs {
		if math.Abs(p.Predicted-p.Measured) > 0.04 {
			t.Errorf("%+v", p)
		}
	}
	reckless, easy, medium := c.Players[0], c.Players[1], c.Players[2]
	if OfWaste(reckless.Form.Waste()) > Mark(engine.Easy)/2 || reckless.Accuracy > easy.Accuracy-20 {
		t.Errorf("reckless play is flattered: %+v", reckless)
	}
	for level, sample := range map[engine.Kind]Sample{engine.Easy: easy, engine.Medium: medium} {
		if measured := OfWaste(sample.Form.Waste()); max(measured-Mark(level), Mark(level)-measured) > 60 {
			t.Errorf("%s plays at %d, and its mark is %d", level, measured, Mark(level))
		}
	}
}
