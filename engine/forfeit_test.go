package engine

import (
	"slices"
	"testing"
)

func TestResigning(t *testing.T) {
	tell(t, []story{
		{"out of turn leaves the mover", "standard", "A B C", "bust, A resigns", "0 0 0, B to move"},
		{"in turn passes the dice", "standard", "A B C", "bust, roll 111234, keep 111 roll 125, B resigns", "0 0 0, C to move"},
		{"the seat is skipped from then on", "standard", "A B C", "B resigns, bust, bust, bust", "0 0 0, C to move"},
		{"the one player left wins", "standard", "A:9000 B", "A resigns", "9000 0, B wins by last_one_left"},
		{"a resigned seat has no last turn", "ending=last_round", "A B C", "B resigns, bank 10000, bust", "10000 0 0, A wins by target"},
		{"rounds still count from a resigned starter", "standard", "A B C", "A resigns, bust, bank 10000", "0 0 10000, C wins by target"},
		{"the last turn may be given up", "standard", "A B C", "bust, bank 10000, C resigns", "0 10000 0, B wins by target"},
		{"a last turn may be given up early", "standard", "A B C", "bank 10000, C resigns, bust", "10000 0 0, A wins by target"},
		{"an ending keeps its schedule", "ending=last_round", "A B C D", "bank 11000, bank 10000, A resigns, bust, bust",
			"11000 10000 0 0, B wins by target"},
		{"an ending is called off with nobody at the target", "standard", "A B C", "bank 10000, A resigns, bust, bust, bust",
			"10000 0 0, C to move"},
		{"an ending called off can be set off again", "ending=last_round", "A B C", "bank 12000, bust, A resigns, bank 10000, bust",
			"12000 0 10000, C wins by target"},
		{"the best computer wins when the people leave", "standard", "A:900 easy:100 hard:200", "A resigns",
			"900 100 200, hard wins by people_left"},
		{"of level computers the earlier seat wins", "standard", "A easy hard", "bust, bust, bank 300, bust, bank 300, A resigns",
			"0 300 300, easy wins by people_left"},
		{"computers play on while a person is left", "standard", "A easy hard B", "A resigns", "0 0 0 0, easy to move"},
		{"computers alone play to the end", "standard", "easy hard", "bank 300", "300 0, hard to move"},
	})
}

func TestResigningOutOfTurnLeavesTheTurnAsItWas(t *testing.T) {
	g := sit(t, "standard", "A B C").play("roll 111234, keep 111 roll 125")
	turn := g.Turn
	equal(t, g.play("C resigns").Turn, turn)
	g.refuses("C resigns", ErrResigned).refuses("Z resigns", ErrNoSuchSeat)
}

func TestRunningOutOfTime(t *testing.T) {
	const twice = "timeout, bust, timeout, bust, "
	tell(t, []story{
		{"loses the turn like a bust", "standard", "A:500 B", "roll 111234, keep 111 roll 125, timeout", "500 0, B to move"},
		{"twice keeps the seat", "standard", "A B", twice + "bank 50", "50 0, B to move"},
		{"three turns in a row resigns it", "standard", "A B", twice + "timeout", "0 0, B wins by last_one_left"},
		{"a throw alone does not break the run", "standard", "A B", twice + "roll 123456, timeout", "0 0, B wins by last_one_left"},
		{"a turn played out does", "standard", "A B", twice + "bust, bust, " + twice + "bust", "0 0, B to move"},
		{"is counted seat by seat", "standard", "A B C", "timeout, timeout, timeout, timeout", "0 0 0, B to move"},
		{"uses up a last turn", "standard", "A B", "bank 10000, timeout", "10000 0, A wins by target"},
	})
	refused(t, sit(t, "standard", "A B").decide(TimeOut{Seat: 1}), ErrNotYourTurn)
}

func TestAThirdTimeOutEndsOneTurnOnly(t *testing.T) {
	const twice = "bust, bust, timeout, bust, bust, timeout, "
	for moves, caused := range map[string]string{
		twice + "bust, bust, timeout":       "timed_out resigned",
		twice + "bust, bank 10000, timeout": "timed_out resigned finished",
	} {
		g := sit(t, "standard", "A B C").play(moves).caused(caused)
		equal(t, len(slices.Collect(g.Log())), 9)
		equal(t, g.Players[2].Turns, 3)
		equal(t, g.Last.End, EndTimedOut)
	}
}

func TestAnAbandonedGameHasNoResult(t *testing.T) {
	for _, g := range []*table{sit(t, "standard", "A open"), sit(t, "standard", "A:9000 B")} {
		must(t, g.decide(Abandon{}))
		equal(t, g.stands("abandoned").Result, Finished{Reason: Abandoned})
	}
}

func TestResigningCountsAsATurnOnlyAfterAThrow(t *testing.T) {
	equal(t, sit(t, "standard", "A B").play("A resigns").Players[0].Turns, 0)
	equal(t, sit(t, "standard", "A B").play("roll 123446, A resigns").Players[0].Turns, 1)
}
