package table_test

import (
	"fmt"
	"testing"

	"tenthousand/app/apptest"
	"tenthousand/events/storetest"
)

// estimates reads a spectator's chances, which must add up.
func estimates(t *testing.T, page apptest.Reply) (percents []int) {
	t.Helper()
	sum := 0
	for _, chance := range page.Find(".chance").EachIter() {
		var percent int
		if _, err := fmt.Sscanf(chance.Text(), "about %d%% to win", &percent); err != nil {
			t.Fatalf("%q: %v", chance.Text(), err)
		}
		percents, sum = append(percents, percent), sum+percent
	}
	if sum != 100 {
		t.Errorf("the chances are %v", percents)
	}
	return percents
}

func TestASpectatorSeesEachSeatsChanceWhereTheThrowsAreKnown(t *testing.T) {
	storetest.Sequential(t)
	site := apptest.One(t)
	me, spectator := site.Visitor(), site.Visitor()
	for form, seats := range map[string]int{"local_seats=7": 8, "local_seats=2&rules=ten_turns": 3, "local_seats=1&piggyback=on": 2} {
		game := me.Create("seat=me&" + form)
		if got := estimates(t, spectator.Get(game)); len(got) != seats {
			t.Errorf("%s has the chances %v", form, got)
		}
		me.Get(game).WantCount(".chance", 0)
	}
	for _, form := range []string{"local_seats=2&dice=pad", "rules=ten_turns", "local_seats=2&own=aa:50/ab:50"} {
		spectator.Get(me.Create("seat=me&"+form)).Want(200).WantCount(".chance", 0)
	}
}

func TestTheChancesFollowBanksUndosAndResignationsButNotThrows(t *testing.T) {
	storetest.Sequential(t)
	site := apptest.One(t)
	me, spectator := site.Visitor(), site.Visitor()
	table := me.Table(me.Create("seat=me&local_seats=2&dice=real&first=host"))
	shown := func() []int { return estimates(t, spectator.Get(table.Path)) }
	atFirst := shown()
	table.Roll("", "111123")
	if got := shown(); fmt.Sprint(got) != fmt.Sprint(atFirst) {
		t.Errorf("a throw took the chances from %v to %v", atFirst, got)
	}
	table.Bank("1111")
	if got := shown(); got[0] < atFirst[0]+5 {
		t.Errorf("a bank of 2,000 took the chances from %v to %v", atFirst, got)
	}
	table.Undo()
	if got := shown(); fmt.Sprint(got) != fmt.Sprint(atFirst) {
		t.Errorf("an undo left the chances at %v, and not %v", got, atFirst)
	}
	me.Post(table.Path+"/resign", "seat=2").Want(303)
	if got := shown(); len(got) != 2 {
		t.Errorf("after a resignation the chances are %v", got)
	}
}
