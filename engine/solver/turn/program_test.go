package turn

import (
	"math/rand/v2"
	"testing"

	"tenthousand/engine/rules"
)

func TestAProgramFitsItsFrameAndWeighsTheBestChoiceOfEveryOffer(t *testing.T) {
	// The rules with the most different offers, beside the presets.
	varied := rules.Standard()
	varied.Straight, varied.ThreePairs, varied.TwoTriples, varied.FourAndPair, varied.ShortStraights = 2950, 2850, 2750, true, true
	varied.FullHouse, varied.NoScore, varied.Prove, varied.Many = 2650, 950, true, rules.ManyAdd
	richest := varied
	richest.Four = rules.KindWorth{By: rules.FixedSum, Amount: 10000}
	random := rand.New(rand.NewPCG(1, 1))
	for _, preset := range append(rules.Presets(), rules.Preset{Name: "varied", Rules: varied},
		rules.Preset{Name: "richest", Rules: richest}) {
		m := NewModel(preset.Rules)
		if resultSlots+(m.reach+1)*m.width > frameSize {
			t.Errorf("%s: a throw of %d steps is outside the frame", preset.Name, m.reach)
		}
		for dice := 1; dice <= m.hand; dice++ {
			c := &m.casts[dice]
			if weighsWrongly(m, c, random) || len(c.program.instructions) > resultSlots/2 || len(c.program.loose) > 0 {
				t.Errorf("%s, %d dice: %d instructions and %d loose offers", preset.Name, dice, len(c.program.instructions), len(c.program.loose))
			}
		}
	}
}

func TestOffersThatOutgrowAFrameAreStillWeighed(t *testing.T) {
	for _, text := range []string{"own=aa:10000", "prove=on,own=23:50/24:350/26:800/34:1300/36:2150/46:3050"} {
		ruleSet, err := rules.Parse(text)
		if err != nil {
			t.Fatal(err)
		}
		m := NewModel(ruleSet)
		if c := &m.casts[m.hand]; len(c.program.loose) == 0 || weighsWrongly(m, c, rand.New(rand.NewPCG(1, 1))) {
			t.Errorf("%s: %d loose offers, of %d", text, len(c.program.loose), len(c.offers))
		}
	}
}

func weighsWrongly(m *Model, c *cast, random *rand.Rand) bool {
	memory := make([]worth, frameSize+m.reach*m.width)
	for i := range memory {
		memory[i] = worth(random.Int64N(certain))
	}
	var want int64
	for _, o := range c.offers {
		var best worth
		for _, cell := range o.cells {
			best = max(best, memory[resultSlots+cell])
		}
		want += o.weight * int64(best)
	}
	got := c.program.run((*frame)(memory)) + c.program.runLoose(memory[resultSlots:])
	return got != want || c.bust+c.wipe+c.win+c.scores != orderings
}
