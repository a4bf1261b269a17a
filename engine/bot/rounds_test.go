package bot_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"tenthousand/engine"
	"tenthousand/engine/bot"
	"tenthousand/engine/bot/match"
	"tenthousand/engine/bot/match/matchtest"
)

// expectLeft is expect for a mover who has so many turns left, this one included.
func expectLeft(t *testing.T, level engine.Kind, turns int, situations []situation) {
	t.Helper()
	for _, c := range situations {
		ruleSet := matchtest.Rules(t, c.ruleSet)
		s := matchtest.WithTurnsLeft(matchtest.Facing(t, ruleSet, c.seat, c.points, c.throw, c.scores...), turns)
		if got := matchtest.Say(s.Turn.Throw, bot.New(ruleSet).Choose(level, s, nil)); got != c.want {
			t.Errorf("%s, with %d turns left, %s: got %q, want %q", level, turns, c.name, got, c.want)
		}
	}
}

func TestEveryLevelKnowsWhatItsLastTurnNeeds(t *testing.T) {
	for _, level := range levels {
		expectLeft(t, level, 1, []situation{
			{"throws on while behind", "ten_turns", 1, []int{6000, 3000}, 2850, "12", "roll 1"},
			{"throws on behind a seat that has yet to play", "ten_turns", 0, []int{3000, 6000}, 2850, "12", "roll 1"},
			{"banks the win, however many dice are left", "ten_turns", 1, []int{5000, 4950}, 0, "123346", "bank 1"},
			{"takes a tie rather than throw one die", "ten_turns", 1, []int{6000, 3000}, 2900, "12", "bank 1"},
			{"throws five dice rather than take a tie", "ten_turns", 1, []int{5000, 4900}, 0, "123346", "roll 1"},
			{"wants more than a narrow lead over a seat to come", "ten_turns", 0, []int{3000, 5000}, 1950, "1236", "roll 1"},
			{"needs none over a seat that has played", "ten_turns", 1, []int{5000, 3000, 0}, 1950, "1236", "bank 1"},
			{"throws on when it is hopeless", "ten_turns", 1, []int{500_000, 0}, 30_000, "12", "roll 1"},
			{"banks alone", "ten_turns", 0, []int{0}, 700, "12", "bank 1"},
		})
	}
}

func TestNoLevelThinksOfTheTargetUnderTurns(t *testing.T) {
	for _, level := range levels {
		expectLeft(t, level, 5, []situation{
			{"throws five dice past it", "ten_turns", 0, []int{9950, 9950}, 0, "123346", "roll 1"},
			{"does so alone", "ten_turns", 0, []int{9950}, 0, "123346", "roll 1"},
			{"banks far behind a seat that is past it", "ten_turns", 1, []int{12_000, 8000}, 2000, "12", "bank 1"},
		})
	}
}

func TestEveryLevelPressesWhenFarBehindAndBanksSoonerWhenWellAhead(t *testing.T) {
	// Each level's usual bank with three dice left, and totals below and above it.
	for level, usual := range map[engine.Kind]int{engine.Easy: 1200, engine.Medium: 400, engine.Hard: 450} {
		expectLeft(t, level, 2, []situation{
			{"presses", "ten_turns", 1, []int{8000, 4000}, usual - 50, "1236", "roll 1"},
			{"banks that when level", "ten_turns", 1, []int{4500, 4000}, usual - 50, "1236", "bank 1"},
			{"banks sooner", "ten_turns", 1, []int{3000, 5000}, usual - 200, "1236", "bank 1"},
			{"throws that when level", "ten_turns", 1, []int{5500, 5000}, usual - 200, "1236", "roll 1"},
		})
	}
	expectLeft(t, engine.Medium, 10, []situation{{"has time to catch up", "ten_turns", 1, []int{2500, 0}, 350, "1236", "bank 1"}})
}

func TestHardAloneWeighsWhatATurnCanCostByTheTurnsLeft(t *testing.T) {
	expectLeft(t, engine.Hard, 1, []situation{
		{"throws five dice for little", "wild,turns=10", 0, []int{500}, 100, "123346", "roll 1"},
		{"banks rather than risk a wipe of much", "wild,turns=10", 0, []int{60_000}, 1000, "123346", "bank 1"},
		{"throws four dice with the opening made", "turns=10,opening=1000", 0, []int{0}, 900, "12366", "roll 1"},
	})
	expectLeft(t, engine.Hard, 10, []situation{{"banks that to be open", "turns=10,opening=1000", 0, []int{0}, 900, "12366", "bank 1"}})

	ruleSet := matchtest.Rules(t, "turns=10,three_busts=all")
	for turns, want := range map[int]string{1: "roll 1", 2: "bank 1"} {
		s := matchtest.WithTurnsLeft(matchtest.Facing(t, ruleSet, 0, 200, "1236", 20_000), turns)
		s.Players[0].BustRun = 1 // a second bust matters only if a third can follow
		if got := matchtest.Say(s.Turn.Throw, bot.New(ruleSet).Choose(engine.Hard, s, nil)); got != want {
			t.Errorf("after a bust, with %d turns left: got %q, want %q", turns, got, want)
		}
	}
}

func TestHardAloneAveragesTheReferenceScoreInPlay(t *testing.T) {
	if testing.Short() {
		t.Skip("plays 1,000 games")
	}
	const games, reference = 1000, 5823.17
	ruleSet := matchtest.Rules(t, "ten_turns")
	computers, sum, squares := bot.New(ruleSet), 0.0, 0.0
	for number := range games {
		score := float64(matchtest.Play(t, ruleSet, number, player(computers, engine.Hard, nil)).Players[0].Score)
		sum, squares = sum+score, squares+score*score
	}
	mean := sum / games
	if margin := 3 * math.Sqrt((squares/games-mean*mean)/games); math.Abs(mean-reference) > margin {
		t.Errorf("got %.0f, give or take %.0f", mean, margin)
	}
}

func TestEveryLevelPlaysAnyTableOfTurnsToItsEndAndNeverBanksALosingTotal(t *testing.T) {
	lastTurnBanks, playOffs := 0, 0
	for number := range 24 {
		random := rand.New(rand.NewPCG(3, uint64(number)))
		ruleSet, seats := matchtest.AnyRules(t, random, 10_000), 1+number%engine.MaxSeats
		ruleSet.Turns, ruleSet.Exact = 1+number%3, false
		computers := bot.New(ruleSet)
		for game := range levels {
			players := make([]match.Player, seats)
			for seat := range players {
				level := levels[(seat+game)%len(levels)]
				players[seat] = func(s engine.State) engine.Choice {
					choice := computers.Choose(level, s, nil)
					if s.PlayingOff() {
						playOffs++
					}
					if toBeat, last := s.ToBeat(); last && choice.Bank {
						lastTurnBanks++
						if total := banked(t, s, choice); total < toBeat {
							t.Errorf("%s: %s banked %d against %d", ruleSet, level, total, toBeat)
						}
					}
					return choice
				}
			}
			if end := matchtest.Play(t, ruleSet, 10*number+game, players...); !end.Result.HasResult() {
				t.Errorf("%s with %d seats: the game was abandoned", ruleSet, seats)
			}
		}
	}
	if lastTurnBanks == 0 || playOffs == 0 {
		t.Errorf("%d last turns were banked, and there were %d moves in extra turns", lastTurnBanks, playOffs)
	}
}

func TestEachLevelBeatsItselfBlindToTheGame(t *testing.T) {
	if testing.Short() {
		t.Skip("plays 9,000 games")
	}
	const games = 3000
	ruleSet := matchtest.Rules(t, "turns=2")
	computers := bot.New(ruleSet)
	for _, level := range levels {
		blind := func(s engine.State) engine.Choice { return computers.Blind(level, s) }
		seats, wins := [2]match.Player{player(computers, level, nil), blind}, 0
		for number := range games {
			if matchtest.Play(t, ruleSet, number, seats[number%2], seats[1-number%2]).Won(engine.Seat(number % 2)) {
				wins++
			}
		}
		if wins < games*52/100 {
			t.Errorf("%s won %d of %d", level, wins, games)
		}
	}
}

func TestAComputerRemarksOnTheResultOfANumberOfTurns(t *testing.T) {
	ruleSet := matchtest.Rules(t, "turns=1")
	me, heard := player(bot.New(ruleSet), engine.Medium, nil), map[bool]engine.Reaction{}
	setup := engine.Setup{Rules: ruleSet, Dice: engine.ServerDice, Host: "me"}
	setup.Seats = []engine.Occupant{{Kind: engine.Person, Player: "me"}, {Kind: engine.Hard}}
	for number := range 20 {
		g, err := match.PlayOut(setup, match.Dice(1, number), me, me)
		matchtest.Must(t, err)
		_, heard[g.Won(0)] = bot.Remark(g.State)
	}
	if heard[true] != engine.WellPlayed || heard[false] != engine.GoodGame {
		t.Errorf("hard says %q to a winner and %q to a loser", heard[true], heard[false])
	}
}
