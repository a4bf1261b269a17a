package bot_test

import (
	"crypto/sha256"
	"fmt"
	"testing"

	"tenthousand/engine"
	"tenthousand/engine/bot"
	"tenthousand/engine/bot/match/matchtest"
	"tenthousand/engine/rules"
)

var unopened = []int{0, 0}

func TestEasyTakesEverythingAndPushesItsLuck(t *testing.T) {
	expect(t, engine.Easy, false, []situation{
		{"takes every die", "standard", 0, unopened, 0, "152366", "roll 15"},
		{"throws one die for 650", "standard", 0, unopened, 600, "52", "roll 5"},
		{"stops at last", "standard", 0, unopened, 600, "12", "bank 1"},
		{"never banks hot dice", "standard", 0, unopened, 5000, "15", "roll 15"},
	})
}

func TestMediumPlaysByRulesOfThumb(t *testing.T) {
	expect(t, engine.Medium, false, []situation{
		{"leaves a loose die from six", "standard", 0, unopened, 0, "512366", "roll 1"},
		{"takes both from five", "standard", 0, unopened, 100, "51236", "roll 51"},
		{"banks 300 with two dice", "standard", 0, unopened, 200, "123", "bank 1"},
		{"throws three dice for 350", "standard", 0, unopened, 250, "1236", "roll 1"},
		{"throws hot dice", "standard", 0, unopened, 0, "123456", "roll 123456"},
		{"banks a fortune", "standard", 0, unopened, 1500, "123456", "bank 123456"},
	})
}

// A day's Dailies are comparable only while medium plays them all alike. If this
// fails after a deliberate change, release that change at midnight UTC.
func TestMediumsDecisionsArePinned(t *testing.T) {
	const pinned = "f2b9948d12752f3a4c0526df4882abd14b221f0da5ac69953c50e222688d35aa"
	ruleSet, digest := rules.Standard(), sha256.New()
	computers := bot.New(ruleSet)
	for _, scores := range [][]int{{0, 0}, {9000, 2000}, {2000, 9000}, {9900, 9700}, {10500, 8000}} {
		s := matchtest.Facing(t, ruleSet, 1, 0, "", scores...)
		for dice := 1; dice <= rules.AllDice; dice++ {
			for s.Turn.Throw = range rules.Throws(dice) {
				for s.Turn.Points = 0; s.Turn.Points <= 3200; s.Turn.Points += 50 {
					choice := computers.Choose(engine.Medium, s, nil)
					fmt.Fprintln(digest, matchtest.Say(s.Turn.Throw, choice))
				}
			}
		}
	}
	if got := fmt.Sprintf("%x", digest.Sum(nil)); got != pinned {
		t.Errorf("medium's decisions have changed: their digest is %s", got)
	}
}
