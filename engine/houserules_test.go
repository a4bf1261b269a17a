package engine

import (
	"testing"

	"tenthousand/engine/refusal"
	"tenthousand/engine/rules"
)

func TestHouseRulesPlayAsWritten(t *testing.T) {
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
		{"a wipe leaves it too", "three_busts=100,twos_wipe=on", "A B", "bust, bank 50, bust, bank 50, roll 222234, bank 50, bank 300",
			"300 150, B to move"},
		{"a last turn can be penalised", "three_busts=500,target=1000", "A B:800", "bust, bust, bust, bust, bank 1000, bust",
			"1000 300, A wins by target"},
		{"once open, always open", "opening=500,twos_wipe=on,stay_open=on", "A B", "bank 500, bust, roll 222234, bust, bank 100",
			"100 0, B to move"},
		{"a turn is taken over", "piggyback=on", "A B", "roll 222123, keep 2221 roll 14, keep 1 bank, take 5, keep 5 bank", "400 450, A to move"},
	})
}

func TestHouseRulesRefuseWithTheirCause(t *testing.T) {
	for _, c := range []struct {
		ruleSet, seats, moves, move string
		want                        error
	}{
		{"classic,first=host", "A B", "roll 444423", "keep 4444 bank", refusal.Error{Code: "spare_dice", Faces: "4", Count: 3}},
		{"zehntausend", "A B", "roll 22235", "keep 222 bank", ErrUnproved},
		{"zehntausend", "A B", "roll 12234, keep 1 roll 5553", "keep 555 bank", ErrUnproved},
		{"keep_all=on", "A B", "roll 115234", "keep 11 bank", refusal.Error{Code: "keep_all", Count: 3}},
		{"exact=on,target=1000", "A:950 B", "roll 153346", "keep 1 bank", refusal.Error{Code: "too_much", Count: 100, Most: 50}},
		{"exact=on,target=1000", "A:950 B", "roll 153346", "keep 5 roll 11111", ErrMustBank},
		{"zilch", "A B", "roll 223346", "keep 2233 bank",
			refusal.Error{Code: "dice_of_a_set", Faces: "2233", Count: 2, Parts: []refusal.Part{{Combo: int(rules.NoScore), Count: 6}}}},
		{"opening=500,twos_wipe=on", "A B", "bank 500, bust, roll 222234, bust, roll 122346", "keep 1 bank", shortOf500(400)},
		{"standard", "A B", "bank 500", "take 1", ErrNoOffer},
		{"piggyback=on", "A B", "bank 500", "bank", rules.ErrNothingToBank},
	} {
		refused(t, sit(t, c.ruleSet, c.seats).play(c.moves).try(c.move), c.want)
	}
}
