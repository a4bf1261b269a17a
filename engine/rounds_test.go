package engine

import (
	"testing"

	"tenthousand/engine/rules"
)

func TestAGameOfTurnsEndsAfterThatManyRounds(t *testing.T) {
	const level = "bank 500, bank 300, bank 500, bust, bust, bust"
	tell(t, []story{
		{"the highest score wins", "turns=2", "A B", "bank 300, bank 500, bank 300, bust", "600 500, A wins by turns"},
		{"the target does nothing", "turns=2,target=1000,ending=at_once", "A B", "bank 3000, bank 500", "3000 500, A to move"},
		{"the leader has the last turn too", "turns=1", "A B", "bust", "0 0, B to move"},
		{"six alike still wins", "turns=5,six_wins=on", "A B", "bank 900, roll 333333", "900 0, B wins by six_of_a_kind"},
		{"only those who are level go on", "turns=2", "A B C", level + ", bank 100", "600 300 500, C to move"},
		{"until one leads after a whole round", "turns=2", "A B C", level + ", bank 100, bank 100, bust, bank 50", "600 300 650, C wins by turns"},
		{"whoever falls behind has no more", "turns=1", "A B C", "bust, bust, bust, bank 100, bank 50, bank 100, bust", "100 50 100, C to move"},
		{"only they can win", "turns=2,twos_wipe=on", "A B C", level + ", roll 222234, roll 222234, bust, bank 50", "0 300 50, C wins by turns"},
		{"a penalty on the last turn makes a tie", "turns=4,three_busts=500", "A B",
			"bank 200, bank 1000, bank 100, bust, bank 100, bust, bank 100, bust", "500 500, A to move"},
		{"or breaks one", "turns=4,three_busts=500", "A B", "bank 200, bank 500, bank 100, bust, bank 100, bust, bank 100, bust",
			"500 0, A wins by turns"},
		{"a resignation ends the extra turns", "turns=2", "A B C", level + ", C resigns", "500 300 500, A wins by turns"},
		{"but not one by someone who is out of them", "turns=2", "A B C", level + ", B resigns", "500 300 500, A to move"},
		{"the last mover's resignation ends the round", "turns=1", "A B C", "bank 100, bank 200, C resigns", "100 200 0, B wins by turns"},
		{"a leader who resigns is level with nobody", "turns=1", "A B C", "bank 900, bank 200, A resigns, bank 200", "900 200 200, B to move"},
		{"a late seat has lost the rounds before", "turns=3", "A local", "bank 100, bank 100, add 0, bust, bust, bank 150, bust, bust, bust",
			"100 100 150, local wins by turns"},
		{"time called earlier leaves out the last round", "turns=2", "A local", "bank 100, call, bank 100", "100 100, A wins by called"},
		{"the last round keeps its schedule", "turns=1", "A local", "bank 100, call, bank 100, bust, bank 50", "100 150, local wins by turns"},
	})
}

func TestTheLastRoundCountsAsTheEnding(t *testing.T) {
	g := sit(t, "turns=2", "A local local").play("bank 300, C resigns")
	_, last := g.ToBeat()
	equal(t, last, false)
	g.play("bank 500").refuses("add 0", ErrEndingBegun).refuses("C returns", ErrEndingBegun).refuses("order BAC", ErrEndingBegun)
	toBeat, last := g.ToBeat()
	equal(t, []any{toBeat, last, g.PlayingOff()}, []any{500, true, false})
	equal(t, g.play("bank 200, bust").PlayingOff(), true)
	wins, _ := g.play("bank 100").AfterBank(150)
	equal(t, wins, true)
}

func TestTurnsLeftIncludeTheOneBeingPlayed(t *testing.T) {
	g := sit(t, "turns=3", "A B C")
	for _, step := range []struct {
		moves string
		left  [3]int
	}{
		{"bust", [3]int{2, 3, 3}}, {"bust, bank 50, bank 50", [3]int{1, 2, 2}}, {"bust, bust, bust", [3]int{0, 1, 1}},
		{"bust, bust", [3]int{1, 0, 1}}, {"bust, bank 50", [3]int{}},
	} {
		g.play(step.moves)
		equal(t, [3]int{g.TurnsLeft(0), g.TurnsLeft(1), g.TurnsLeft(2)}, step.left)
	}
}

func TestACorrectionMakesAndUnmakesATie(t *testing.T) {
	pad := func() *table {
		setup := setupOf(t, "turns=2", "A B C")
		setup.Dice = PadDice
		return create(t, setup).play("score 500, score 300, score 500, score 0, score 0, score 0, score 100")
	}
	pad().play("score 100, score 0, score 50").stands("600 300 650, C wins by turns")
	g := pad().play("correct C 1 550").stands("500 300 550, C wins by turns")
	equal(t, g.StruckOut(), 1)
	g.play("A undoes").stands("600 300 500, C to move")
	pad().play("correct B 1 500").stands("600 500 500, B to move")
	pad().play("correct B 1 350, score 0").stands("600 350 500, A wins by turns")
}

func TestAGameAloneHasAScoreAndNoWinner(t *testing.T) {
	tell(t, []story{
		{"it goes on at once", "turns=2", "A", "bank 12000", "12000, A to move"},
		{"played out", "turns=2", "A", "bank 350, bust", "350, ended by turns"},
		{"with nothing", "turns=1", "A", "bust", "0, ended by turns"},
		{"given up", "turns=2", "A", "bank 350, roll 122346, A resigns", "350, ended by people_left"},
		{"six alike", "turns=2,six_wins=on", "A", "bank 350, roll 444444", "350, ended by six_of_a_kind"},
	})
	g := sit(t, "turns=1,piggyback=on", "A").refuses("add 0", ErrNotTogether).refuses("pass", ErrNotTogether)
	_, last := g.ToBeat()
	equal(t, last, false)
	equal(t, g.play("bank 300").Result, Finished{Reason: TurnsPlayed})
	equal(t, g.Result.HasResult(), true)
}

func TestOneSeatNeedsTurnsAndSomeoneInIt(t *testing.T) {
	for _, setup := range []Setup{setupOf(t, "standard", "A"), setupOf(t, "turns=3", "open"), setupOf(t, "turns=3", "")} {
		if setup.Validate() == nil {
			t.Errorf("%+v is allowed", setup.Seats)
		}
	}
	exact := setupOf(t, "turns=3", "A B")
	exact.Rules.Exact = true
	refused(t, exact.Validate(), rules.ErrExactWithTurns)
	sit(t, "turns=3", "A open").refuses("A starts", ErrTooFewPlayers)
}

func TestADealThatClosesEndsOnTheScoreThatItHas(t *testing.T) {
	deal := Deal{ID: "d"}
	g := create(t, DealSetup(deal, rules.TenTurns(), "A")).play("bank 350, roll 111234")
	must(t, g.decide(Close{}))
	g.stands("350, ended by deal_closed")
	equal(t, g.Rematch("g", "A", []Seat{0}).Deal, Deal{})
	refused(t, DealSetup(deal, rules.Standard(), "A").Validate(), ErrDealNeedsTurns)
}
