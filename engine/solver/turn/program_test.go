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
			var f frame
			for i := range f {
				f[i] = worth(random.Int64N(certain))
			}
			c, want := m.casts[dice], int64(0)
			for _, o := range c.offers {
				var best worth
				for _, cell := range o.cells {
					best = max(best, f[resultSlots+cell])
				}
				want += o.weight * int64(best)
			}
			if got := c.program.run(&f); got != want || len(c.program.instructions) > resultSlots/2 || c.bust+c.wipe+c.win+c.scores != orderings {
				t.Errorf("%s, %d dice: %d instructions gave %d, want %d", preset.Name, dice, len(c.program.instructions), got, want)
			}
		}
	}
}
