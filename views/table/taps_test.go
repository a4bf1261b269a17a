package table

import (
	"slices"
	"strings"
	"testing"

	"tenthousand/engine"
	"tenthousand/engine/bot"
	"tenthousand/engine/bot/match/matchtest"
	"tenthousand/engine/rules"
)

// tapsToLift counts the taps on dice that lead to a keep, by the lookups of static/js/lift.js.
func tapsToLift(t *View, keep string) (taps int) {
	lifted := ""
	for position := range t.Turn.Pending() {
		if t.lifted(position) {
			lifted += keepKey([]int{position})
		}
	}
	legal := slices.DeleteFunc(t.offers(), func(o offer) bool { return o.keep == "" || o.allows == "" })
	slices.SortStableFunc(legal, func(a, b offer) int { return len(a.keep) - len(b.keep) })
	for _, position := range keep {
		if strings.ContainsRune(lifted, position) {
			continue
		}
		wanted := lifted + string(position)
		lifted = legal[slices.IndexFunc(legal, func(o offer) bool { return strings.Trim(wanted, o.keep) == "" })].keep
		taps++
	}
	return taps
}

// The player plays as medium does. Without help, each kept die is a tap, unless "Keep all" makes them one.
func TestTheTableSavesAQuarterOfTheTapsOf200Games(t *testing.T) {
	const games = 200
	var dieByDie, withLiftAll struct{ plain, helped int }
	ruleSet := rules.Standard()
	computer := bot.New(ruleSet)
	rival := func(s engine.State) engine.Choice { return computer.Choose(engine.Medium, s, nil) }
	player := func(s engine.State) engine.Choice {
		choice, view := rival(s), Live(t.Context(), &Table{State: s})
		plain, helped, everything := len(choice.Keep), 0, false
		if plain > 0 {
			keep, offers := keepKey(choice.Keep), view.offers()
			everything = slices.ContainsFunc(offers, func(o offer) bool { return o.everything && o.keep == keep })
			if !choice.Bank || offers[0].banks != keep {
				helped = tapsToLift(view, keep)
			}
		}
		dieByDie.plain, dieByDie.helped = dieByDie.plain+plain+1, dieByDie.helped+helped+1
		if everything {
			plain, helped = 1, min(helped, 1)
		}
		withLiftAll.plain, withLiftAll.helped = withLiftAll.plain+plain+1, withLiftAll.helped+helped+1
		return choice
	}
	for game := range games {
		matchtest.Play(t, ruleSet, game, player, rival)
	}
	for style, taps := range map[string]struct{ plain, helped int }{"die by die": dieByDie, "with Keep all": withLiftAll} {
		saved := 1 - float64(taps.helped)/float64(taps.plain)
		t.Logf("%s: from %.1f taps a game to %.1f, which saves %.1f%%", style, float64(taps.plain)/games, float64(taps.helped)/games, 100*saved)
		if saved < 0.25 {
			t.Errorf("%s, less than a quarter is saved", style)
		}
	}
}
