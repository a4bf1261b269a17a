package engine

import (
	"math"
	"testing"

	"tenthousand/engine/rules"
)

func TestTheWiderRulesPlayAsWritten(t *testing.T) {
	tell(t, []story{
		{"five dice come back hot", "hand=5", "A B", "roll 11155, keep 11155 roll 52234, keep 5 bank", "1150 0, B to move"},
		{"five alike win with five dice", "hand=5,six_wins=on", "A B", "roll 33333", "0 0, A wins by six_of_a_kind"},
		{"five alike do not win with six", "six_wins=on", "A B", "roll 122346, keep 1 roll 33333, keep 33333 bank", "1300 0, B to move"},
		{"all 1s win", "ones_win=on", "A B", "roll 111111", "0 0, A wins by six_of_a_kind"},
		{"all 2s do not", "ones_win=on", "A B", "roll 222222, keep 222222 bank", "1600 0, B to move"},
		{"nothing at all is hot dice", "zilch", "A B", "roll 223346, keep 223346 roll 122346, keep 1 bank", "600 0, B to move"},
		{"but only from the whole hand", "zilch", "A B", "roll 122346, keep 1 roll 22346", "0 0, B to move"},
		{"a 5 proves a triple", "zehntausend", "A B", "roll 22235, keep 2225 bank", "250 0, B to move"},
		{"so does a later throw", "zehntausend", "A B", "roll 22234, keep 222 roll 14, keep 1 bank", "300 0, B to move"},
		{"three 1s at 300 prove themselves", "prove=on,three_ones=300", "A B", "roll 111234, keep 111 bank", "300 0, B to move"},
		{"too much is a bust", "exact=on,target=1000", "A:950 B", "roll 123346", "950 0, B to move"},
		{"landing wins at once", "exact=on,target=1000", "A:950 B", "roll 153346, keep 5 bank", "1000 0, A wins by target"},
		{"landing is free of every other rule", "exact=on,target=1000,minimum=1000,prove=on,roll_hot_dice=on,ending=last_round", "A:500 B",
			"roll 222333, keep 222333 bank", "1000 0, A wins by target"},
		{"keep_all narrows before exact", "exact=on,keep_all=on,target=1000", "A:950 B", "roll 153346", "950 0, B to move"},
		{"a third bust costs", "three_busts=500", "A:1000 B:200", "bust, bust, bust, bust, bust, bust", "500 0, A to move"},
		{"or costs all", "three_busts=all", "A:1000 B", "bust, timeout, bust, timeout, bust", "0 0, B to move"},
		{"a bank starts the count again", "three_busts=500", "A:1000 B", "bust, bust, bust, bust, bank 50, bust, bust", "1050 0, B to move"},
		{"so does the penalty", "three_busts=100", "A:1000 B", "bust, bust, bust, bust, bust, bust, bust, bust, bust", "900 0, B to move"},
		{"a time-out leaves the count", "three_busts=100", "A:1000 B", "bust, bust, bust, bust, timeout, bust, bust", "900 0, B to move"},
		{"a wipe leaves it too", "three_busts=100,twos_wipe=on", "A B", "bust, bank 50, bust, bank 50, roll 222234, bank 50, bank 300", "300 150, B to move"},
		{"a last turn can be penalised", "three_busts=500,target=1000", "A B:800", "bust, bust, bust, bust, bank 1000, bust", "1000 300, A wins by target"},
		{"once open, always open", "opening=500,twos_wipe=on,stay_open=on", "A B", "bank 500, bust, roll 222234, bust, bank 100", "100 0, B to move"},
		{"a turn is taken over", "piggyback=on", "A B", "roll 222123, keep 2221 roll 14, keep 1 bank, take 5, keep 5 bank", "400 450, A to move"},
	})
}

func TestTheWiderRulesRefuseWithTheirCause(t *testing.T) {
	for _, c := range []struct{ ruleSet, seats, moves, move, want string }{
		{"classic,first=host", "A B", "roll 444423", "keep 4444 bank", "only three 4s count at this table"},
		{"zehntausend", "A B", "roll 22235", "keep 222 bank", "a 1 or a 5 must prove these dice before they can be banked: keep one, or roll on"},
		{"zehntausend", "A B", "roll 12234, keep 1 roll 5553", "keep 555 bank", ErrUnproved.Error()},
		{"keep_all=on", "A B", "roll 115234", "keep 11 bank", "every die that scores must be kept at this table: keep three"},
		{"exact=on,target=1000", "A:950 B", "roll 153346", "keep 1 bank", "100 is too many: you need exactly 50"},
		{"exact=on,target=1000", "A:950 B", "roll 153346", "keep 5 roll 11111", "these dice land on the target: bank them to win"},
		{"zilch", "A B", "roll 223346", "keep 2233 bank", "the 2s and the 3s count only as part of nothing at all: keep two more dice"},
		{"opening=500,twos_wipe=on", "A B", "bank 500, bust, roll 222234, bust, roll 122346", "keep 1 bank", "you need 400 more to open: a first bank is at least 500"},
		{"standard", "A B", "bank 500", "take 1", "there is no turn to take over now"},
		{"piggyback=on", "A B", "bank 500", "bank", rules.ErrNothingToBank.Error()},
	} {
		says(t, sit(t, c.ruleSet, c.seats).play(c.moves).try(c.move), c.want)
	}
}

func TestAnOfferFollowsABankAndNothingElse(t *testing.T) {
	const banks350 = "roll 111234, keep 11 roll 1523, keep 15 bank"
	for _, c := range []struct {
		ruleSet, seats, moves string
		want                  Offer
	}{
		{"piggyback=on", "A B", banks350, Offer{350, 2}},
		{"piggyback=on", "A B", banks350 + ", take 14, keep 1 bank", Offer{450, 1}},
		{"piggyback=on,hand=5", "A B", "roll 11155, keep 11155 bank", Offer{1100, 5}},
		{"piggyback=on", "A B", banks350 + ", roll 122346", Offer{}},
		{"piggyback=on", "A B", banks350 + ", take 23", Offer{}},
		{"piggyback=on", "A B", banks350 + ", timeout", Offer{}},
		{"piggyback=on", "A B C", banks350 + ", B resigns", Offer{}},
		{"piggyback=on,opening=300", "A B", banks350, Offer{}},
		{"piggyback=on,opening=300", "A B:300", banks350, Offer{350, 2}},
		{"piggyback=on,exact=on", "A B:9650", banks350, Offer{}},
		{"piggyback=on,exact=on", "A B:9600", banks350, Offer{350, 2}},
		{"piggyback=on", "A:9900 B", banks350, Offer{350, 2}},
		{"piggyback=on,ending=at_once", "A:9900 B", banks350, Offer{}},
	} {
		got, open := sit(t, c.ruleSet, c.seats).play(c.moves).Offer()
		if got != c.want || open != (c.want != Offer{}) {
			t.Errorf("%s, %s: the offer is %v (%t), want %v", c.ruleSet, c.moves, got, open, c.want)
		}
	}
}

func TestTheNewEventsComeInTheirPlace(t *testing.T) {
	g := sit(t, "piggyback=on,three_busts=500", "A B:300").play("bust, bust, bust, bust, roll 111234, keep 111 bank, take 234")
	g.caused("took_over rolled busted penalised")
	equal(t, g.last[0], Event(TookOver{Seat: 1, Points: 1000, Dice: 3}))
	equal(t, g.last[3], Event(Penalised{Seat: 1, Points: 300}))
	equal(t, g.Last.Tray, dice(t, "111"))
	for _, stray := range []Event{TookOver{Seat: 0, Points: 1000, Dice: 3}, Penalised{Seat: 1}, Penalised{Seat: 0}} {
		if _, err := Fold(g.State, stray); err == nil {
			t.Errorf("%#v was folded", stray)
		}
	}
}

func TestABustByTooMuchSaysHowMuch(t *testing.T) {
	g := sit(t, "exact=on,target=1000", "A:950 B").play("roll 123346")
	why, overshot := g.Overshot(*g.Last)
	equal(t, overshot, true)
	says(t, why, "100 is too many: you need exactly 50")
	_, overshot = g.Overshot(*g.play("bust").Last)
	equal(t, overshot, false)
}

func TestTheRiskOfAThrowCountsThoseThatScoreTooMuch(t *testing.T) {
	for _, text := range []string{"cinq_mille", "exact=on,keep_all=on,no_score=500,twos_wipe=on"} {
		ruleSet := rulesOf(t, text)
		risks, overshoots := ruleSet.Risks(), ruleSet.Overshoots()
		for _, room := range []int{50, 100, 250, 700} {
			for n := 1; n <= ruleSet.Hand; n++ {
				lost := 0.0
				for throw, chance := range rules.Throws(n) {
					s := State{Setup: Setup{Rules: ruleSet}, Status: Playing, Players: []Player{{Score: ruleSet.Target - room}}, Turn: Turn{Throw: throw}}
					if ruleSet.Outcome(throw) == rules.Wipe || len(s.Selections()) == 0 {
						lost += chance
					}
				}
				if got := risks[n] + overshoots.Chance(n, room); math.Abs(got-lost) > 1e-12 {
					t.Errorf("%s: %d dice with %d to go lose %v of the time, not %v", text, n, room, lost, got)
				}
			}
		}
	}
}
