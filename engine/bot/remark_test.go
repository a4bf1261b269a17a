package bot_test

import (
	"testing"

	"tenthousand/engine"
	"tenthousand/engine/bot"
	"tenthousand/engine/bot/match"
	"tenthousand/engine/bot/match/matchtest"
	"tenthousand/engine/rules"
)

func TestComputersRemarkSparinglyAndTheStrongerTheLess(t *testing.T) {
	const games = 200
	ruleSet := rules.Standard()
	player, before := bot.New(ruleSet), 6.0
	for _, level := range levels {
		remarks := 0
		for game := range games {
			var g match.Game
			dice, seats := match.Dice(1, game), []engine.Occupant{{Kind: engine.Person, Player: "me"}, {Kind: level}}
			setup := engine.Setup{Rules: ruleSet, Dice: engine.ServerDice, Host: "me", Seats: seats}
			matchtest.Must(t, g.Do(engine.Create{Setup: setup}, dice))
			for g.Status == engine.Playing {
				last := g.Last
				matchtest.Must(t, g.Do(player.Choose(engine.Medium, g.State, nil).Command(g.Turn.Seat), dice))
				if seat, remark := bot.Remark(g.State); remark != "" && g.Last != last {
					remarks++
					if seat != 1 {
						t.Fatalf("seat %d spoke", seat)
					}
				}
			}
		}
		mean := float64(remarks) / games
		t.Logf("%s: %.1f a game", level, mean)
		if mean < 1 || mean >= before {
			t.Errorf("%s makes %.1f remarks a game", level, mean)
		}
		before = mean
	}
}
