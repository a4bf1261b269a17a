package puzzle

import (
	"reflect"
	"testing"

	"tenthousand/app/odds/solved"
	"tenthousand/engine/rules"
	"tenthousand/engine/solver"
	"tenthousand/events/storetest"
)

func TestEveryThemeHasPuzzlesWithOneClearAnswerAndATemptingOne(t *testing.T) {
	storetest.Slow(t)
	table, ruleSet := solved.Standard(), rules.Standard()
	for _, theme := range Themes {
		var seen []ID
		var levels [Levels + 1]int // the sum of those found, by the one wished for
		for seed := range uint64(4 * Levels) {
			wish := Wish{Theme: theme, Level: 1 + int(seed%Levels), Not: seen}
			p := Find(table, seed<<8, wish)
			if again, ok := Parse(p.ID()); !ok || again.ID() != p.ID() || again.Position != p.Position || !reflect.DeepEqual(again.Throw, p.Throw) {
				t.Fatalf("%+v comes back as %+v", p, again)
			}
			wrong, level := Temptation(table, p.State())
			if Gap(table, p.State()) < 0.01 || wrong.Loss < 0.01 || wrong.Best.Worth > 1-1e-9 || wrong.Theme(ruleSet) != theme {
				t.Errorf("%+v is no puzzle of %s: %+v", p, theme, wrong)
			}
			if wish.Not = []ID{p.ID()}; Find(table, seed<<8, wish).ID() == p.ID() {
				t.Error("one that has been answered is found again")
			}
			seen, levels[wish.Level] = append(seen, p.ID()), levels[wish.Level]+level
		}
		if t.Logf("%s: %v", theme, levels[1:]); levels[1] >= levels[Levels] {
			t.Errorf("%s does not grow harder: %v", theme, levels[1:])
		}
	}
	if today := OfTheDay(table, "2027-03-14").ID(); today != OfTheDay(table, "2027-03-14").ID() || today == OfTheDay(table, "2027-03-15").ID() {
		t.Error("the puzzle of the day does not go by the day")
	}
}

func TestAnIdNamesOnlyAThrowThatCanBeAnswered(t *testing.T) {
	good := Puzzle{solver.Between(1, 9500, 11300).Throwing(250, 3), rules.Dice{1, 5, 2}, rules.Dice{1, 1, 5}}
	if p, ok := Parse(good.ID()); !ok || !reflect.DeepEqual(p, good) {
		t.Fatalf("%s reads as %+v", good.ID(), p)
	}
	bust, over, won := good, good, good
	bust.Throw, over.Position.Order, won.Position.Standings[0].Score = rules.Dice{2, 3, 4}, 0, 10000
	for _, id := range []ID{"", "next", good.ID()[1:], good.ID() + "aa", "c" + good.ID()[1:], "77777777777777777777", bust.ID(), over.ID(), won.ID()} {
		if p, ok := Parse(id); ok {
			t.Errorf("%q reads as %+v", id, p)
		}
	}
}
