package bot_test

import (
	"testing"

	"tenthousand/engine"
	"tenthousand/engine/bot"
	"tenthousand/engine/bot/match"
	"tenthousand/engine/rules"
)

func TestComputersRemarkSparinglyAndTheStrongerTheLess(t *testing.T) {
	const games = 200
	ruleSet := rules.Standard()
	player, before := bot.New(ruleSet), 6.0
	for _, level := range []engine.Kind{engine.Easy, engine.Medium, engine.Hard} {
		remarks := 0
		for game := range games {
			var s engine.State
			dice := match.Dice(1, game)
			var command engine.Command = engine.Create{Setup: engine.Setup{
				Rules: ruleSet, Dice: engine.ServerDice, Host: "me", Seats: []engine.Occupant{{Kind: engine.Person, Player: "me"}, {Kind: level}},
			}}
			for {
				happened, err := engine.Decide(s, command, dice)
				if err != nil {
					t.Fatal(err)
				}
				last := s.Last
				s, _ = engine.Fold(s, happened...)
				if seat, remark := bot.Remark(s); remark != "" && s.Last != last {
					remarks++
					if seat != 1 {
						t.Fatalf("seat %d spoke", seat)
					}
				}
				if s.Status == engine.Over {
					break
				}
				command = player.Choose(engine.Medium, s, nil).Command(s.Turn.Seat)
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
