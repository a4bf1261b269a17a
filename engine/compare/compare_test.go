package compare

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"tenthousand/engine"
	"tenthousand/engine/bot/match/matchtest"
	"tenthousand/engine/rules"
)

// game is a deal's, being played.
type game struct {
	engine.State
	t      *testing.T
	dice   engine.Thrower
	events []engine.Event
}

func begin(t *testing.T, ruleSet string, dice engine.Thrower) *game {
	g := &game{t: t, dice: dice}
	deal := engine.Deal{ID: "deal", Closes: time.Unix(0, 0).Add(engine.DealLasts)}
	g.do(engine.Create{Setup: engine.DealSetup(deal, matchtest.Rules(t, ruleSet), "A")})
	return g
}

func (g *game) do(c engine.Command) {
	g.t.Helper()
	events, err := engine.Decide(g.State, c, g.dice)
	matchtest.Must(g.t, err)
	g.State, err = engine.Fold(g.State, events...)
	matchtest.Must(g.t, err)
	g.events = append(g.events, events...)
}

// play takes the deal's throws and one player's moves, each with "/" between turns. A turn begins with a throw by itself.
// "15" keeps those dice and rolls, and "15." banks them. "quit" resigns, "late" closes the deal, and "!" does either before the throw.
func play(t *testing.T, ruleSet, throws, moves string) Game {
	turns := strings.Split(throws, "/")
	g := begin(t, fmt.Sprintf("%s,turns=%d", ruleSet, len(turns)), func(at engine.Address, n int) rules.Dice {
		return matchtest.Faces(t, strings.Fields(turns[at.Turn-1])[at.Throw-1])[:n]
	})
	for turn := range strings.SplitSeq(moves, "/") {
		if !strings.Contains(turn, "!") {
			g.do(engine.Roll{})
		}
		for move := range strings.FieldsSeq(strings.ReplaceAll(turn, "!", "")) {
			switch move {
			case "quit":
				g.do(engine.Resign{})
			case "late":
				g.do(engine.Close{})
			default:
				keep, _ := g.Turn.Pending().FindKept(matchtest.Faces(t, move))
				g.do(engine.Choice{Keep: keep, Bank: strings.HasSuffix(move, ".")}.Command(0))
			}
		}
	}
	return Read(g.events)
}

func describe(c Comparison) string {
	ends := strings.Fields("unplayed bank bust wipe six quit late")
	decisive, _ := c.Decisive()
	var rows []string
	for _, r := range c {
		row := fmt.Sprintf("%s %d, %s %d", ends[r.Turns[0].End], r.Turns[0].Gain, ends[r.Turns[1].End], r.Turns[1].Gain)
		if p := r.Parting; p != nil {
			row += fmt.Sprintf(" at %d by %d", p.Throw, p.Swing)
		}
		for _, mark := range []struct {
			word  string
			shown bool
		}{
			{"dice", r.Parting != nil && r.Parting.OtherDice}, {"forced", r.Parting != nil && r.Parting.Forced != [2]bool{}},
			{"carried", r.Carried()}, {"most", r.Number == decisive.Number},
		} {
			if mark.shown {
				row += " " + mark.word
			}
		}
		rows = append(rows, row)
	}
	return strings.Join(rows, " / ")
}

func TestWhereTwoGamesPart(t *testing.T) {
	const bust = "223346"
	for _, c := range []struct{ name, rules, throws, a, b, want string }{
		{"alike, in whatever order the dice lay", "standard", "151234 / " + bust, "15. /", "51. /",
			"bank 150, bank 150 / bust 0, bust 0"},
		{"one banks and one rolls on", "standard", "123346 523346 111234", "1 5.", "1 5 111.", "bank 150, bank 1150 at 1 by 1000 most"},
		{"one busts", "standard", "111234 234234", "111.", "111", "bank 1000, bust 0 at 0 by 1000 most"},
		{"other dice, and both bank", "standard", "153346", "15.", "1.", "bank 150, bank 100 at 0 by 50 dice most"},
		{"other dice, and both roll", "standard", "153346 446641", "15", "1 444.", "bust 0, bank 500 at 0 by 500 dice most"},
		{"the largest swing leads, and the first of equals", "standard", "123346 523346 / 111234 234234 / 111234 234234",
			"1. / 111. / 111", "1 5. / 111 / 111.",
			"bank 100, bank 150 at 0 by 50 / bank 1000, bust 0 at 0 by 1000 most / bust 0, bank 1000 at 0 by 1000"},
		{"giving up costs the later turns too", "standard", "123346 / 523346 / 111234", "1. / quit", "1. / 5. / 111.",
			"bank 100, bank 100 / quit 0, bank 50 at 0 by 1050 most / unplayed 0, bank 1000"},
		{"time runs out between turns", "standard", "123346 / 523346", "1. / !late", "1. / 5.",
			"bank 100, bank 100 / late 0, bank 50 at 0 by 50 most"},
		{"both stop at the same throw", "standard", "123346 / 523346", "quit", "late", "quit 0, late 0 / unplayed 0, unplayed 0"},
		{"both stop before it", "standard", "123346", "!quit", "!quit", "quit 0, quit 0"},
		{"a side that has not opened has no choice", "standard,opening=500", "555234 234234 / 123346 111234",
			"555. / 1.", "555 / 1 111.", "bank 500, bust 0 at 0 by 500 most / bank 100, bank 1100 at 0 by 1000 forced"},
		{"a third bust is owed to the earlier ones", "standard,three_busts=500", "111234 / 123346 " + bust + " / " + bust + " / " + bust,
			"111. / 1. / /", "111. / 1 / /",
			"bank 1000, bank 1000 / bank 100, bust 0 at 0 by 100 most / bust 0, bust 0 / bust 0, bust -500 carried"},
		{"a wipe that both meet takes what each had", "standard,twos_wipe=on", "153346 / 222234", "15. /", "1. /",
			"bank 150, bank 100 at 0 by 50 dice most / wipe -150, wipe -100 carried"},
		{"a wipe that both roll into swings nothing", "standard,twos_wipe=on", "153346 / 153346 222234", "15. / 1", "1. / 15",
			"bank 150, bank 100 at 0 by 50 dice most / wipe -150, wipe -100 at 0 by 0 dice"},
		{"a wipe that one avoids", "standard,twos_wipe=on", "111234 / 123346 222234", "111. / 1.", "111. / 1",
			"bank 1000, bank 1000 / bank 100, wipe -1000 at 0 by 1100 most"},
		{"nobody takes over their own turn", "standard,piggyback=on", "153346 / 123346", "15. / 1.", "1. / 1.",
			"bank 150, bank 100 at 0 by 50 dice most / bank 100, bank 100"},
		{"six alike end a game", "standard,six_wins=on", "111555 444444 / 123346", "111555. / 1.", "111555",
			"bank 1500, six 0 at 0 by 1600 most / bank 100, unplayed 0"},
	} {
		t.Run(c.name, func(t *testing.T) {
			if got := describe(Games(play(t, c.rules, c.throws, c.a), play(t, c.rules, c.throws, c.b))); got != c.want {
				t.Errorf("got  %s\nwant %s", got, c.want)
			}
		})
	}
}

func atRandom(t *testing.T, ruleSet string, seed engine.Seed, random *rand.Rand) (Game, int) {
	g := begin(t, ruleSet, seed.Throw)
	for g.Status == engine.Playing {
		var choice engine.Choice
		if keeps := g.Selections(); len(keeps) > 0 {
			keep := keeps[random.IntN(len(keeps))]
			choice = engine.Choice{Keep: keep.Keep, Bank: g.CheckBank(keep) == nil && random.IntN(2) == 0}
		}
		if random.IntN(80) == 0 {
			g.do(engine.Resign{})
		} else {
			g.do(choice.Command(0))
		}
	}
	return Read(g.events), g.Players[0].Score
}

func TestEveryDifferenceBetweenAnyTwoGamesIsExplained(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for i := range 400 {
		ruleSet := []string{"standard", "zilch", "wild", "boxed", "cinq_mille"}[i%5] + ",exact=off,turns=10"
		seed := engine.Seed{byte(i), byte(i >> 8)}
		a, score := atRandom(t, ruleSet, seed, random)
		b, _ := atRandom(t, ruleSet, seed, random)
		if _, parted := Games(a, a).Decisive(); parted || len(a) != 10 || a.Score() != score {
			t.Fatalf("game %d, which scored %d, is read as %+v", i, score, a)
		}
		if _, parted := Games(a, b).Decisive(); !parted && a.Score() != b.Score() {
			t.Fatalf("game %d: no decision lies between %d and %d", i, a.Score(), b.Score())
		}
		for _, r := range Games(a, b) {
			x, y := r.Turns[0], r.Turns[1]
			switch p := r.Parting; {
			case p == nil && x.Gain != y.Gain && !r.Carried() && x.End != Unplayed && y.End != Unplayed:
				t.Fatalf("game %d: nothing explains %+v", i, r)
			case p != nil && len(x.Throws) > 0 && len(y.Throws) > 0 && !slices.Equal(x.Throws[p.Throw].Faces, y.Throws[p.Throw].Faces):
				t.Fatalf("game %d: they had parted before %+v", i, r)
			}
		}
	}
}
