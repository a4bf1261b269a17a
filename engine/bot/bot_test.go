package bot

import (
	"math/rand/v2"
	"testing"

	"tenthousand/engine"
)

func TestEveryLevelFinishesGamesUnderEveryPreset(t *testing.T) {
	for _, p := range engine.Presets() {
		b := New(p.Rules)
		for seats := 2; seats <= 8; seats++ {
			random := rand.New(rand.NewPCG(1, uint64(seats)))
			throw := func(_ engine.Address, n int) engine.Dice {
				dice := make(engine.Dice, n)
				for i := range dice {
					dice[i] = engine.Face(1 + random.IntN(6))
				}
				return dice
			}
			setup := engine.Setup{Rules: p.Rules, Dice: engine.ServerDice}
			for i := range seats {
				setup.Places = append(setup.Places, engine.Place{Kind: []engine.Kind{engine.Hard, engine.Medium, engine.Easy}[i%3]})
			}
			var s engine.State
			for c := engine.Command(engine.Create{Setup: setup}); s.Status != engine.Over; c = b.Choose(s.Mover().Kind, s, nil).Command(s.Turn.Seat) {
				events, err := engine.Decide(s, c, throw)
				if err != nil {
					t.Fatal(err)
				}
				for _, e := range events {
					s = engine.Evolve(s, e)
				}
			}
			if s.Result.Winner == nil {
				t.Errorf("%s, %d seats: no winner", p.Name, seats)
			}
		}
	}
}

func BenchmarkNew(b *testing.B) {
	for b.Loop() {
		New(engine.Standard())
	}
}
