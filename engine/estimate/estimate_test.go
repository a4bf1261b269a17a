package estimate_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"tenthousand/engine"
	"tenthousand/engine/bot/match/matchtest"
	"tenthousand/engine/estimate"
	"tenthousand/engine/rules"
	"tenthousand/engine/solver"
)

// anyPosition need not be reachable. Now and then a rival is at the target, or time has been called.
func anyPosition(random *rand.Rand, ruleSet rules.Set, seats int) solver.Position {
	below := func(points int) int { return rules.Step * random.IntN(points/rules.Step) }
	at := solver.Position{Order: random.IntN(seats), Seats: seats, Dice: 1 + random.IntN(ruleSet.Hand)}
	for i := range seats {
		at.Standings[i] = solver.Standing{Score: below(ruleSet.Target) * min(random.IntN(5), 1), Busts: random.IntN(3), Open: random.IntN(2) == 0}
	}
	switch event := random.IntN(10); {
	case !ruleSet.Races():
		at.Left = 1 + random.IntN(ruleSet.Turns)
	case event == 0:
		at.Called = true
	case event == 1 && !ruleSet.Exact:
		at.Standings[seats-1].Score += ruleSet.Target
	}
	at.Turn = below(min(ruleSet.Room(at.Mine(), 0), 500<<random.IntN(5)))
	return at
}

func TestUnderAnyRulesEachSeatHasAChanceAndTheySumToOne(t *testing.T) {
	for number := range 16 {
		random := rand.New(rand.NewPCG(7, uint64(number)))
		ruleSet := matchtest.AnyRules(t, random, 2000)
		if number%3 == 0 {
			ruleSet.Turns, ruleSet.Exact = 1+number/3, false
		}
		for solver.ForTwo(ruleSet).Check() != nil { // its turns are endless
			ruleSet.Own = ruleSet.Own.Without(ruleSet.Own.All()[0].Pattern)
		}
		odds := estimate.New(ruleSet)
		for range 30 {
			at := anyPosition(random, ruleSet, 2+random.IntN(engine.MaxSeats-1))
			answer, err := odds.At(at)
			matchtest.Must(t, err)
			chances, sum := odds.Starts(at), 0.0
			for _, chance := range chances {
				sum += chance
			}
			if len(chances) != at.Seats || math.Abs(sum-1) > 1e-9 {
				t.Errorf("%s at %s: the chances are %v", ruleSet, at, chances)
			}
			for _, chance := range append(chances, answer.Roll, answer.Bank) {
				if !(chance >= 0 && chance <= 1) {
					t.Errorf("%s at %s: %v is among %v and %+v", ruleSet, at, chance, chances, answer)
				}
			}
		}
	}
}

func TestEveryRuleThatASeatStandsUnderMovesItsChance(t *testing.T) {
	for _, c := range []struct{ ruleSet, worse, better string }{
		{"zilch,target=3000", "0,1500,1500/1500,0,6,busts=2/0/0", "0,1500,1500/1500,0,6"},
		{"zilch,target=3000", "0,1500,1500/1500,0,6", "0,1500,1500/1500,0,6,busts=0/2/2"},
		{"wild,target=3000,opening=1000,stay_open=on", "0,0,500/500,0,6", "0,0,500/500,0,6,open=1/1/1"},
		{"standard,target=3000", "0,2500,2500/2500,0,6", "0,2500,1500/2500,0,6"},
		{"turns=5", "0,0,2000/2000,0,6,left=2", "0,0,2000/2000,0,6,left=5"},
		{"zilch,turns=5", "0,2000,2000/2000,0,6,busts=2/0/0", "0,2000,2000/2000,0,6"},
		{"turns=5,three_busts=all", "0,4000,2000/2000,0,6,busts=2/0/0", "0,4000,2000/2000,0,6"},
		{"turns=5,opening=1000", "0,0,50/50,0,6", "0,50,50/50,0,6"},
	} {
		odds := estimate.New(matchtest.Rules(t, c.ruleSet))
		if worse, better := answerAt(t, odds, c.worse).Roll, answerAt(t, odds, c.better).Roll; worse+0.005 > better {
			t.Errorf("%s: %s has %.3f, and %s has %.3f", c.ruleSet, c.worse, worse, c.better, better)
		}
	}
}

func TestUnderPiggybackABankThatLeavesManyDiceIsWorthLess(t *testing.T) {
	for _, text := range []string{"piggyback=on,target=5000", "piggyback=on,turns=5", "piggyback=on,turns=1"} {
		odds := estimate.New(matchtest.Rules(t, text))
		if five, one := answerAt(t, odds, "0,1000,1000/1000,1000,5").Bank, answerAt(t, odds, "0,1000,1000/1000,1000,1").Bank; five+0.03 > one {
			t.Errorf("%s: %.3f with five dice, and %.3f with one", text, five, one)
		}
	}
}

func TestUnderPiggybackNoThrowIsWorthMoreThanTheBestBankThatItCanLeadTo(t *testing.T) {
	odds := estimate.New(matchtest.Rules(t, "piggyback=on"))
	best := answerAt(t, odds, "0,4000,4000,40000,1").Bank
	for _, turn := range []string{"6000", "9000", "19950", "20000"} {
		if got := answerAt(t, odds, "0,4000,4000,"+turn+",4"); got.Roll > best || got.Roll < got.Bank {
			t.Errorf("with %s in the turn: got %+v, where no bank is worth over %.3f", turn, got, best)
		}
	}
}

func TestScoresFarBeyondAnyGameAreAnsweredByTheirGap(t *testing.T) {
	odds := estimate.New(rules.TenTurns())
	low, high := answerAt(t, odds, "0,1000,2000/0,300,3,left=4"), answerAt(t, odds, "0,901000,902000/900000,300,3,left=4")
	if math.Abs(low.Roll-high.Roll) > 1e-4 {
		t.Errorf("got %+v and %+v", low, high)
	}
	lost, won := answerAt(t, odds, "0,0,1000000/0,300,3,left=4"), answerAt(t, odds, "0,1000000,0/0,300,3,left=4")
	if lost.Roll > 1e-3 || won.Bank < 1-1e-3 {
		t.Errorf("got %+v and %+v", lost, won)
	}
}

func answerAt(t *testing.T, odds *solver.Odds, text string) solver.Answer {
	t.Helper()
	at, err := solver.ParsePosition(text)
	matchtest.Must(t, err)
	answer, err := odds.At(at)
	matchtest.Must(t, err)
	return answer
}

var benchmarked = []string{"standard", "zilch", "piggyback=on", "ten_turns", "wild,turns=30,three_busts=500,piggyback=on"}

// BenchmarkPosition asks for the chances of every seat, in a new position each time.
func BenchmarkPosition(b *testing.B) {
	for _, text := range benchmarked {
		ruleSet := matchtest.Rules(b, text)
		odds := estimate.New(ruleSet)
		for _, seats := range []int{3, engine.MaxSeats} {
			b.Run(fmt.Sprintf("%s/%d", text, seats), func(b *testing.B) {
				random := rand.New(rand.NewPCG(1, 1))
				for b.Loop() {
					at := anyPosition(random, ruleSet, seats)
					for i, far := 0, 1+random.IntN(3); i < seats; i++ { // most of a game is far from its end
						at.Standings[i].Score = at.Standings[i].Score / far / rules.Step * rules.Step
					}
					odds.Starts(at)
				}
			})
		}
	}
}

func BenchmarkPrepare(b *testing.B) {
	for _, text := range append(benchmarked, "zilch,target=20000,twos_wipe=on,three_busts=all,roll_hot_dice=on") {
		b.Run(text, func(b *testing.B) {
			for b.Loop() {
				estimate.New(matchtest.Rules(b, text))
			}
		})
	}
}
