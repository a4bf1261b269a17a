package engine

import (
	"fmt"
	"testing"

	"tenthousand/engine/rules"
)

func TestEndings(t *testing.T) {
	tell(t, []story{
		{"just short of the target plays on", "ending=at_once", "A B", "bank 9950", "9950 0, B to move"},
		{"exactly the target is enough", "ending=at_once", "A B", "bank 10000", "10000 0, A wins by target"},
		{"only the rest of the round plays on", "standard", "A B C", "bust, bank 10050, bust", "0 10050 0, B wins by target"},
		{"a last round comes back to the first seat", "ending=last_round", "A B C", "bust, bank 10050, bust", "0 10050 0, A to move"},
		{"a later player may pass the leader", "standard", "A B", "bank 10500, bank 10550", "10500 10550, B wins by target"},
		{"a tie goes to whoever got there first", "standard", "A B", "bank 10500, bank 10500", "10500 10500, A wins by target"},
		{"first in time is not first by seat", "ending=last_round", "A B", "bank 50, bank 10500, bank 10450", "10500 10500, B wins by target"},
		{"a tie above the first to arrive", "ending=last_round", "A B C", "bust, bank 10000, bank 10500, bank 10500",
			"10500 10000 10500, C wins by target"},
		{"passing the leader earns nobody another turn", "ending=last_round", "A B C", "bank 10000, bank 11000, bust",
			"10000 11000 0, B wins by target"},
		{"a losing total may be banked", "standard", "A B", "bank 10000, bank 300", "10000 300, A wins by target"},
		{"a last turn can be wiped", "twos_wipe=on", "A B:9000", "bank 10000, roll 222234", "10000 0, A wins by target"},
	})
}

func TestEachEndingOwesTheRightTurnsAtEveryTable(t *testing.T) {
	for seats := MinSeats; seats <= MaxSeats; seats++ {
		for starter := range seats {
			for place := range seats { // of the winner, within the round
				for ending, owed := range map[rules.Ending]int{rules.AtOnce: 0, rules.EqualTurns: seats - 1 - place, rules.LastRound: seats - 1} {
					got, want := lastTurns(t, ending, seats, starter, place), []int{}
					for i := range owed {
						want = append(want, (starter+place+1+i)%seats)
					}
					if fmt.Sprint(got) != fmt.Sprint(want) {
						t.Errorf("%s, %d seats from seat %d, reached in place %d: last turns %v, want %v", ending, seats, starter, place, got, want)
					}
				}
			}
		}
	}
}

func lastTurns(t *testing.T, ending rules.Ending, seats, starter, place int) (movers []int) {
	rollOff := dice(t, "11111111"[:seats])
	rollOff[starter] = 6
	g := sit(t, "first=roll_off,ending="+string(ending), "A B C D E F G H"[:2*seats-1], rollOff...)
	for range seats + place {
		g.play("bust")
	}
	for g.play("bank 10000"); g.Status == Playing && len(movers) <= seats; g.play("bust") {
		movers = append(movers, int(g.Turn.Seat))
	}
	equal(t, g.Won(Seat((starter+place)%seats)), true)
	return movers
}

func TestALastTurnKnowsWhatItHasToBeat(t *testing.T) {
	g := sit(t, "standard", "A B C")
	for _, step := range []struct {
		moves string
		want  int
	}{{"bank 9000, bust, bust", 0}, {"bank 1200", 10200}, {"bank 10400", 10400}, {"bust", 0}} {
		score, last := g.play(step.moves).ToBeat()
		equal(t, score, step.want)
		equal(t, last, step.want > 0)
	}
}

func TestResultPoints(t *testing.T) {
	for _, c := range []struct {
		name, seats, moves string
		want               []int
	}{
		{"a win and a loss", "A B", "bank 10350, bank 7900", []int{124, 28}},
		{"only full hundreds and thousands count", "A B", "bank 10000, bank 9950", []int{100, 36}},
		{"a win is at most 200", "A B", "bank 12000, bank 950", []int{200, 0}},
		{"a win from behind is still 100", "A:9000 B:500", "A resigns", []int{36, 100}},
		{"the lead is over the best other score", "A B C", "bank 10000, bank 2000, bank 6000", []int{140, 8, 24}},
		{"a resigned score counts", "A B:8000 C", "B resigns, bank 10000, bank 1000", []int{120, 32, 4}},
	} {
		t.Run(c.name, func(t *testing.T) { equal(t, sit(t, "standard", c.seats).play(c.moves).Result.ResultPoints, c.want) })
	}
}

func TestAFinishedGameTakesNoMoreMoves(t *testing.T) {
	g := sit(t, "tavern", "A B").play("bank 4000").caused("banked finished")
	for _, move := range []string{"roll 123456", "bank", "timeout", "B resigns", "A starts", "B leaves"} {
		g.refuses(move, ErrOver)
	}
	refused(t, g.decide(Abandon{}), ErrOver)
}

func TestAGameThatNeverEndsIsAbandonedWithinTheLimitOnEvents(t *testing.T) {
	for seats, moves := range map[string][]string{"A B": {"bust"}, "A open open": {"B joins", "B leaves"}} {
		g := sit(t, "standard", seats)
		for i := 0; g.Status != Over && i < 20000; i++ {
			g.play(moves[i%len(moves)])
		}
		equal(t, g.Result, Finished{Reason: Abandoned})
		if g.Version > 20000 || g.Version < 19990 {
			t.Errorf("%s: abandoned at version %d", seats, g.Version)
		}
	}
}

func TestAWinAtTheLimitOnEventsStands(t *testing.T) {
	g := sitWithRealDice(t, "tavern", "A B").play("roll 111111")
	g.Version = MaxEvents - longestCommand
	g.play("keep 111111 bank").stands("8000 0, A wins by target").refuses("A undoes", ErrNothingToUndo)
}
