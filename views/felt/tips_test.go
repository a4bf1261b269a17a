package felt

import (
	"strings"
	"testing"

	"tenthousand/engine"
	"tenthousand/engine/bot/match/matchtest"
	"tenthousand/engine/rules"
	"tenthousand/views/story"
	"tenthousand/views/words"
)

func TestATipOffersRollOrBankOnlyWhereBothAreAllowed(t *testing.T) {
	for _, text := range []string{"standard", "zilch", "zehntausend", "cinq_mille", "keep_all=on,exact=on", "roll_hot_dice=on", "opening=500"} {
		ruleSet := matchtest.Rules(t, text)
		for throw := range rules.Throws(ruleSet.Hand) {
			for _, score := range []int{0, 1000, ruleSet.Target - 100} {
				s := matchtest.Facing(t, ruleSet, 0, 0, throw.String(), score, 0)
				s.Players[0].Occupant = engine.Occupant{Kind: engine.Person, Player: "a"}
				tip := (&Notes{Story: story.Of(words.From(t.Context()), &s, nil, "a")}).tip()
				for _, kept := range s.Selections() {
					if strings.Contains(tip, "or bank") && (s.CheckBank(kept) != nil || s.CheckRoll(kept) != nil) {
						t.Fatalf("%s, %v at %d: %q", text, throw, score, tip)
					}
				}
			}
		}
	}
}

func TestTheTipOnBankedPointsFollowsOnlyABank(t *testing.T) {
	for end, told := range map[engine.TurnEnd]bool{engine.EndBanked: true, engine.EndTimedOut: false, engine.EndPassed: false} {
		s := matchtest.Facing(t, rules.Standard(), 0, 0, "123466", 0, 0)
		s.Players[0].Occupant = engine.Occupant{Kind: engine.Person, Player: "a"}
		s.Turn, s.Last = engine.Turn{Number: 2}, &engine.PastTurn{Turn: engine.Turn{Seat: 1}, End: end}
		if tip := (&Notes{Story: story.Of(words.From(t.Context()), &s, nil, "a")}).tip(); strings.Contains(tip, "Banked") != told {
			t.Errorf("after %v the tip is %q", end, tip)
		}
	}
}
