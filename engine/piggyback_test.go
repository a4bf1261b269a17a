package engine

import "testing"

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

func TestATakeOverAndAPenaltyComeInTheirPlace(t *testing.T) {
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
