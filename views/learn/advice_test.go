package learn

import (
	"testing"

	"tenthousand/engine"
	"tenthousand/engine/bot/match/matchtest"
	"tenthousand/engine/review"
	"tenthousand/engine/rules"
	"tenthousand/engine/solver"
	"tenthousand/views/words"
)

func TestAChoiceIsDescribedInAPlayersWords(t *testing.T) {
	for _, c := range []struct {
		throw, keep string
		bank        bool
		want        string
	}{
		{"152366", "1", false, "Keep only the 1 and roll five"},
		{"122366", "1", false, "Keep the 1 and roll five"},
		{"112366", "1", false, "Keep only one 1 and roll five"},
		{"222136", "1", false, "Keep only the 1 and roll five"},
		{"152366", "15", true, "Keep the 1 and the 5, and bank"},
		{"144452", "44415", false, "Keep three 4s, the 1 and the 5, and roll one"},
		{"222236", "222", true, "Keep three 2s and bank"},
		{"234566", "23456", true, "Keep 2 to 6 and bank"},
		{"223344", "223344", false, "Keep everything and roll all six"},
		{"5", "5", false, "Keep the 5 and roll all six"},
		{"", "", false, "Start afresh"},
	} {
		throw := matchtest.Faces(t, c.throw)
		keep, _ := throw.Find(matchtest.Faces(t, c.keep))
		if got := Describe(words.From(t.Context()), rules.AllDice, throw, engine.Choice{Keep: keep, Bank: c.bank}); got != c.want {
			t.Errorf("%s of %s: got %q, want %q", c.keep, c.throw, got, c.want)
		}
	}
}

func TestAdviceShowsEnoughDecimalsToTellTheChancesApart(t *testing.T) {
	for _, c := range []struct {
		made  float64
		grade review.Grade
		want  string
	}{
		{0.518, review.Mistake, "Keep only the 1 and roll five: 54.1% against 51.8%"},
		{0.5408, review.Fine, "Keep only the 1 and roll five: 54.10% against 54.08%"},
		{0.541, review.Best, "Keep only the 1 and roll five: 54.1%"},
	} {
		d := review.Decision{
			Throw: matchtest.Faces(t, "152366"), Grade: c.grade,
			Best: solver.Option{Choice: engine.Choice{Keep: []int{0}}, Worth: 0.541}, Made: solver.Option{Worth: c.made},
		}
		if got := Advice(words.From(t.Context()), d); got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}

func TestAdviceIsNoFinerThanItsOdds(t *testing.T) {
	w := words.From(t.Context())
	d := review.Decision{
		Scale: review.Scale{Estimated: true}, Throw: matchtest.Faces(t, "152366"), Grade: review.Blunder,
		Best: solver.Option{Choice: engine.Choice{Keep: []int{0}}, Worth: 0.312}, Made: solver.Option{Worth: 0.2666},
	}
	alone, offered := d, d
	alone.Scale, alone.Best.Worth, alone.Made.Worth, alone.Loss = review.Scale{AverageTurn: 582}, 5823.17, 5400.6, 422.57
	offered.Throw, offered.Offer, offered.Best.Choice, offered.Made.Take = nil, engine.Offer{Points: 350, Dice: 1}, engine.Choice{}, true
	for got, want := range map[string]string{
		Advice(w, d):        "Keep only the 1 and roll five: about 31% against 27%",
		Advice(w, alone):    "Keep only the 1 and roll five: 5,823 at the end on average, against 5,401",
		Blunder(w, alone):   "You blundered on 1, 5, 2, 3, 6, 6, for 423 less on average. Better was: Keep only the 1 and roll five.",
		Blunder(w, offered): "You should have started afresh: about 31% against 27%.",
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
