package engine

import (
	"slices"
	"testing"

	"tenthousand/engine/refusal"
	"tenthousand/engine/rules"
)

func TestATurnGathersPointsAndABustLosesThem(t *testing.T) {
	g := sit(t, "standard", "A:700 B").play("roll 112335, keep 115 roll 124")
	equal(t, g.last, []Event{Kept{0, rules.Dice{1, 1, 5}, 250, false}, Rolled{0, 1, 2, rules.Dice{1, 2, 4}, false}})
	equal(t, g.Turn.Points, 250)
	g.play("keep 1 roll 34").caused("kept rolled busted").stands("700 0, B to move")
	equal(t, g.Last.Turn, Turn{Number: 1, Round: 1, Throws: 3, Throw: rules.Dice{3, 4}, ThrownAt: 7, Tray: rules.Dice{1, 1, 5, 1}, Points: 350, Hand: 6})
	equal(t, g.Turn, Turn{Seat: 1, Number: 1, Round: 1, Hand: 6})
}

func TestTurns(t *testing.T) {
	tell(t, []story{
		{"fewer may be kept than score", "standard", "A B", "roll 111234, keep 11 bank", "200 0, B to move"},
		{"dice of different throws never combine", "standard", "A B", "roll 112346, keep 11 roll 1234, keep 1 bank", "300 0, B to move"},
		{"hot dice may be banked", "standard", "A B", "roll 111155, keep 111155 bank", "2100 0, B to move"},
		{"hot dice bring back all six", "standard", "A B", "roll 111555, keep 111555 roll 122346, keep 1 bank", "1600 0, B to move"},
		{"hot dice can still be lost", "standard", "A B", "roll 123456, keep 123456 roll 223346", "0 0, B to move"},
		{"the dice go round in seat order", "standard", "A B C", "bank 50, bust, bank 150, bank 100", "150 0 150, B to move"},
		{"only banked points count toward the target", "tavern", "A:3950 B", "roll 111234, keep 111 roll 125", "3950 0, A to move"},
		{"four 2s wipe the score", "twos_wipe=on", "A:9000 B", "roll 122346, keep 1 roll 22225", "0 0, B to move"},
		{"2s of different throws do not wipe", "twos_wipe=on", "A:50 B", "roll 222346, keep 222 roll 222, keep 222 bank", "450 0, B to move"},
		{"six of a kind wins without banking", "six_wins=on", "A B:900", "roll 123456, keep 123456 roll 444444",
			"0 900, A wins by six_of_a_kind"},
		{"six 2s win rather than wipe", "six_wins=on,twos_wipe=on", "A:500 B", "roll 222222", "500 0, A wins by six_of_a_kind"},
		{"six of a kind wins on a last turn", "six_wins=on", "A B", "bank 10000, roll 666666", "10000 0, B wins by six_of_a_kind"},
	})
}

func TestTheLastOfTheSixEmptiesTheTray(t *testing.T) {
	g := sit(t, "standard", "A B").play("roll 111234, keep 111 roll 155, keep 155 roll 523346")
	equal(t, g.Turn, Turn{Number: 1, Round: 1, Throws: 3, Throw: dice(t, "523346"), ThrownAt: 7, Points: 1200, HotDice: 1, Hand: 6})
}

func TestAThrowThatScoresMustBeKeptFromFirst(t *testing.T) {
	sit(t, "standard", "A B").refuses("bank", rules.ErrNothingToBank).
		play("roll 122346, keep 1 roll 52346").
		refuses("bank", rules.ErrNothingKept).refuses("roll 12345", rules.ErrNothingKept).
		play("keep 5 bank").caused("kept banked").stands("150 0, B to move")
}

func TestTheOpeningAppliesWheneverTheScoreIsZero(t *testing.T) {
	refused(t, sit(t, "opening=500", "A B").try("bank 450"), shortOf500(50))
	sit(t, "opening=500,twos_wipe=on", "A B").
		play("bank 500, bust, bank 50, bust").stands("550 0, A to move").
		play("roll 222234").caused("rolled wiped").play("bust").
		refuses("bank 100", shortOf500(400))
}

func TestTheMinimumAppliesToEveryBank(t *testing.T) {
	refused(t, sit(t, "minimum=350", "A:9000 B").try("bank 300"), shortOfMinimum(350, 50))
	sit(t, "minimum=350", "A:9000 B").play("bank 350").stands("9350 0, B to move")
	sit(t, "minimum=600,opening=500", "A B").refuses("bank 500", shortOfMinimum(600, 100))
}

func TestUnderRollHotDiceTheLastOfTheSixCannotBeBanked(t *testing.T) {
	g := sit(t, "roll_hot_dice=on", "A B").play("roll 111234, keep 111 roll 155")
	all := g.Setup.Rules.Selections(g.Turn.Pending())
	refused(t, g.CheckBank(all[len(all)-1]), rules.ErrMustRollHotDice)
	equal(t, g.CheckBank(all[0]), nil)
	g.refuses("keep 155 bank", rules.ErrMustRollHotDice).play("keep 15 bank").stands("1150 0, B to move")
}

func TestAMalformedMoveIsRefusedInAPlayersWords(t *testing.T) {
	g := sit(t, "standard", "A B")
	refused(t, g.decide(Roll{Keep: []int{0}}), ErrNothingThrown)
	refused(t, g.decide(Roll{Faces: dice(t, "111111")}), ErrServerDice)
	g.play("roll 112335")
	refused(t, g.decide(Bank{Seat: 1, Keep: []int{0}}), ErrNotYourTurn)
	refused(t, g.decide(Bank{Keep: []int{0, 2}}), rules.DeadDice(rules.Dice{2}))
	refused(t, g.decide(Bank{Keep: []int{0, 1, 0}}), refusal.Error{Code: "kept_twice", Count: 0})
	refused(t, g.decide(Bank{Keep: []int{6}}), refusal.Error{Code: "no_such_die", Count: 6, Most: 5})
	refused(t, g.decide(Bank{Keep: []int{-1}}), refusal.Error{Code: "no_such_die", Count: -1, Most: 5})
}

func TestTheLogAndTheFiguresFollowTheTurns(t *testing.T) {
	g := sit(t, "twos_wipe=on", "A B").play("bank 400, bust, bank 300, timeout, roll 222234, B resigns")
	var ends []TurnEnd
	var scores []int
	for _, turn := range slices.Backward(slices.Collect(g.Log())) {
		ends, scores = append(ends, turn.End), append(scores, turn.Score)
	}
	equal(t, ends, []TurnEnd{EndBanked, EndBusted, EndBanked, EndTimedOut, EndWiped, EndResigned})
	equal(t, scores, []int{400, 0, 700, 0, 0, 0})
	a := g.Players[0]
	equal(t, []int{a.Turns, a.Busts, a.Banked, g.BestTurns()[0], g.Players[1].Busts}, []int{3, 1, 700, 400, 1})
}

func TestTheRichestKeepHasTheMostPointsAndNotTheMostDice(t *testing.T) {
	for _, c := range []struct {
		rules, throw string
		score        int
		want         string
	}{
		{"standard", "115234", 0, "115"},
		{"four=1000", "222223", 0, "2222"},
		{"cinq_mille", "55511", 4500, "555"},
		{"cinq_mille", "15523", 4900, "1"},
	} {
		s := sitWithRealDice(t, c.rules, "A B").play("roll " + c.throw).State
		s.edit(s.Turn.Seat).Score = c.score
		kept, _ := s.Turn.Throw.At(s.Selections()[s.Richest(s.Selections())].Keep)
		equal(t, kept.String(), c.want)
	}
}

func TestAThrowFromWhichNothingMayBeBankedSaysWhy(t *testing.T) {
	refused(t, sitWithRealDice(t, "zilch", "A B").play("roll 152336").try("bank"), shortOfMinimum(300, 150))
	sitWithRealDice(t, "zilch", "A B").play("roll 111236").refuses("bank", rules.ErrNothingKept)
}
