package bot_test

import (
	"math/rand/v2"
	"testing"

	"tenthousand/engine"
	"tenthousand/engine/bot"
	"tenthousand/engine/bot/match"
	"tenthousand/engine/bot/match/matchtest"
	"tenthousand/engine/rules"
	"tenthousand/engine/solver"
)

var levels = []engine.Kind{engine.Easy, engine.Medium, engine.Hard}

func player(b *bot.Bot, level engine.Kind, table *solver.Odds) match.Player {
	return func(s engine.State) engine.Choice { return b.Choose(level, s, table) }
}

// situation is a throw that waits for a seat, and the answer that is expected.
type situation struct {
	name, ruleSet string
	seat          engine.Seat
	scores        []int
	points        int
	throw, want   string
}

func expect(t *testing.T, level engine.Kind, solved bool, situations []situation) {
	t.Helper()
	for _, c := range situations {
		ruleSet := matchtest.Rules(t, c.ruleSet)
		var table *solver.Odds
		if solved {
			table = matchtest.Odds(t, ruleSet)
		}
		s := matchtest.Facing(t, ruleSet, c.seat, c.points, c.throw, c.scores...)
		if got := matchtest.Say(s.Turn.Throw, bot.New(ruleSet).Choose(level, s, table)); got != c.want {
			t.Errorf("%s %s: got %q, want %q", level, c.name, got, c.want)
		}
	}
}

func TestEveryLevelPlaysLegallyAndNeverBanksALosingTotalUnderRandomRules(t *testing.T) {
	lastTurnBanks := 0
	for number := range 56 {
		random := rand.New(rand.NewPCG(2, uint64(number)))
		ruleSet, seats := matchtest.AnyRules(t, random, 1000+1000*(number%3)), 2+number%7
		computers := bot.New(ruleSet)
		var table *solver.Odds
		if seats == 2 && ruleSet.Target == 1000 && solver.Check(ruleSet) == nil {
			table = matchtest.Odds(t, ruleSet)
		}
		for game := range levels {
			players := make([]match.Player, seats)
			for seat := range players {
				level := levels[(seat+game)%len(levels)]
				players[seat] = func(s engine.State) engine.Choice {
					choice := computers.Choose(level, s, table)
					if toBeat, last := s.ToBeat(); last && choice.Bank {
						lastTurnBanks++
						if total := banked(t, s, choice); total <= toBeat {
							t.Errorf("%s: %s banked %d against %d", ruleSet, level, total, toBeat)
						}
					}
					return choice
				}
			}
			if end := matchtest.Play(t, ruleSet, game, players...); end.Result.Winner == nil {
				t.Errorf("%s with %d seats: the game was abandoned", ruleSet, seats)
			}
		}
	}
	if lastTurnBanks == 0 {
		t.Error("no last turn was banked")
	}
}

func banked(t *testing.T, s engine.State, choice engine.Choice) int {
	t.Helper()
	game := match.Game{State: s}
	matchtest.Must(t, game.Do(choice.Command(s.Turn.Seat), nil))
	return game.Players[s.Turn.Seat].Score
}

func TestEveryLevelKnowsHowAGameEnds(t *testing.T) {
	for _, level := range levels {
		expect(t, level, false, []situation{
			{"throws on at a tie", "standard", 1, []int{10500, 9000}, 1400, "12", "roll 1"},
			{"banks once past the leader", "standard", 1, []int{10500, 9000}, 1450, "12", "bank 1"},
			{"throws on when it is hopeless", "standard", 1, []int{500_000, 0}, 30_000, "12", "roll 1"},
			{"takes the win", "classic", 0, []int{9950, 0}, 0, "523466", "bank 5"},
			{"takes the win however safe a throw is", "classic,target=20000,straight=0,three_pairs=0", 0, []int{19950, 0, 0}, 0, "523466", "bank 5"},
			{"must reach the opening", "boxed", 0, []int{0, 0}, 350, "12", "roll 1"},
			{"leaves a die so as to bank the win", "classic,roll_hot_dice=on", 0, []int{9500, 9000}, 400, "15", "bank 1"},
		})
	}
}

func TestEveryLevelRollsAtTheStartOfATurn(t *testing.T) {
	for _, level := range levels {
		expect(t, level, false, []situation{{"keeps nothing", "standard", 0, unopened, 0, "", "roll "}})
	}
}

func TestEveryLevelPlaysByHouseRules(t *testing.T) {
	for _, level := range levels {
		expect(t, level, false, []situation{
			{"lands on the target", "cinq_mille", 0, []int{4900, 0}, 0, "11534", "bank 1"},
			{"rolls on to prove a set", "zehntausend", 0, []int{0, 0}, 2000, "4443", "roll 444"},
			{"keeps all where it must", "keep_all=on", 0, unopened, 0, "152366", "roll 15"},
			{"throws a hand that cannot bust", "zilch", 0, unopened, 3000, "15", "roll 15"},
		})
	}
}

func TestMediumAndHardBankEarlyBeforeAThirdBust(t *testing.T) {
	ruleSet := matchtest.Rules(t, "three_busts=2000")
	for _, level := range levels[1:] {
		for busts, want := range map[int]string{0: "roll 1", 2: "bank 1"} {
			s := matchtest.Facing(t, ruleSet, 0, 150, "1236", 4000, 4000)
			s.Players[0].BustRun = busts
			if got := matchtest.Say(s.Turn.Throw, bot.New(ruleSet).Choose(level, s, nil)); got != want {
				t.Errorf("%s after %d busts: got %q, want %q", level, busts, got, want)
			}
		}
	}
}

func TestEveryLevelTakesOverARichTurnAndLeavesAPoorOne(t *testing.T) {
	ruleSet := matchtest.Rules(t, "piggyback=on")
	for _, level := range levels {
		for points, want := range map[int]bool{100: false, 2000: true} {
			s := matchtest.Facing(t, ruleSet, 1, 0, "", 3000, 3000)
			s.Turn.Throws = 0
			s.Last = &engine.PastTurn{Turn: engine.Turn{Throw: rules.Dice{1, 2, 3}, Kept: rules.Dice{1}, Points: points}, End: engine.EndBanked}
			if got := bot.New(ruleSet).Choose(level, s, nil).Take; got != want {
				t.Errorf("%s, offered %d with two dice: takes it is %t", level, points, got)
			}
		}
	}
}

func TestHardDoesNotLeaveFiveDiceToBeTakenOver(t *testing.T) {
	expect(t, engine.Hard, false, []situation{
		{"banks without piggyback", "standard", 0, []int{0, 0, 0}, 4000, "123346", "bank 1"},
		{"throws on with it", "piggyback=on", 0, []int{0, 0, 0}, 4000, "123346", "roll 1"},
	})
}

func TestEachLevelBeatsTheOneBelow(t *testing.T) {
	if testing.Short() {
		t.Skip("plays 2,000 games")
	}
	const games = 1000
	ruleSet := rules.Standard()
	computers := bot.New(ruleSet)
	for i, better := range levels[1:] {
		seats, wins := [2]match.Player{player(computers, better, nil), player(computers, levels[i], nil)}, 0
		for number := range games {
			if matchtest.Play(t, ruleSet, number, seats[number%2], seats[1-number%2]).Won(engine.Seat(number % 2)) {
				wins++
			}
		}
		if wins < games*54/100 {
			t.Errorf("%s won %d of %d against %s", better, wins, games, levels[i])
		}
	}
}
