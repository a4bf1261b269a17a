package browser_test

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"tenthousand/engine"
	"tenthousand/engine/bot"
	"tenthousand/engine/bot/match/matchtest"
	"tenthousand/engine/rules"
	"tenthousand/views/table"
)

//go:embed testdata/taps.js
var countTaps string

// decision is a table with a throw on it, and what the player wants to do.
type decision struct {
	HTML string `json:"html"`
	Keep []int  `json:"keep"`
	Bank bool   `json:"bank"`
	// Times counts the throws that are alike in all that the script reads, which need only one try.
	Times int `json:"times"`
}

type taps struct{ Plain, Helped int }

// The player plays as Medium does. Without help, each kept die is a tap, unless "Keep all" makes them one.
func TestTheTableSavesAQuarterOfTheTapsOf200Games(t *testing.T) {
	const games = 200
	_, open := start(t)
	decisions, moves := decisionsOf(t, games)
	all, err := json.Marshal(decisions)
	matchtest.Must(t, err)
	for style, onDice := range eval[map[string]taps](open().open("/offline"), "("+countTaps+")("+string(all)+")") {
		plain, helped := float64(onDice.Plain+moves), float64(onDice.Helped+moves)
		t.Logf("%s: from %.1f taps a game to %.1f, which saves %.1f%%", style, plain/games, helped/games, 100*(1-helped/plain))
		if helped > 0.75*plain {
			t.Errorf("%s, less than a quarter is saved", style)
		}
	}
}

func decisionsOf(t *testing.T, games int) (decisions []*decision, moves int) {
	ruleSet, alike := rules.Standard(), map[string]*decision{}
	computer := bot.New(ruleSet)
	rival := func(s engine.State) engine.Choice { return computer.Choose(engine.Medium, s, nil) }
	player := func(s engine.State) engine.Choice {
		moves++
		choice := rival(s)
		if len(choice.Keep) == 0 {
			return choice
		}
		s.Players = slices.Clone(s.Players)
		s.Players[s.Turn.Seat].Occupant = engine.Occupant{Kind: engine.Person, Player: "me"}
		var html strings.Builder
		matchtest.Must(t, (&table.Table{State: &s, Names: []string{"", ""}, Viewer: "me"}).Fragment().Render(t.Context(), &html))
		key := fmt.Sprint(choice, readByTheScript.FindAllString(html.String(), -1))
		if alike[key] == nil {
			alike[key] = &decision{HTML: html.String(), Keep: choice.Keep, Bank: choice.Bank}
			decisions = append(decisions, alike[key])
		}
		alike[key].Times++
		return choice
	}
	for game := range games {
		matchtest.Play(t, ruleSet, game, player, rival)
	}
	return decisions, moves
}

var readByTheScript = regexp.MustCompile(` data-(keep|allows|banks)="[^"]*"| data-everything| checked| disabled`)
