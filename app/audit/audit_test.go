package audit

import (
	"bytes"
	"errors"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"tenthousand/engine"
	"tenthousand/engine/bot/match/matchtest"
)

func blames(t *testing.T, err error, version int) {
	t.Helper()
	if fault, _ := errors.AsType[EventError](err); fault.Version != version {
		t.Errorf("got %v, want event %d blamed", err, version)
	}
}

func mentions(t *testing.T, err error, words string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), words) {
		t.Errorf("\n got %v\nwant %s", err, words)
	}
}

func TestAnHonestGamePassesAfterEveryMoveAndFailsWhenCutWithinOne(t *testing.T) {
	for name, g := range everyKind(t) {
		t.Run(name, func(t *testing.T) {
			for version := 1; version <= g.Version; version++ {
				doc := g.upTo(version)
				report, err := check(t, doc)
				if !slices.Contains(g.settled, version) {
					blames(t, err, version+1)
				} else if err != nil || report.State.Version != version || report.DiceChecked != (doc.Seed != nil) {
					t.Errorf("at version %d: %v\n%v", version, err, report)
				}
			}
			if report, _ := check(t, g.saved()); !reflect.DeepEqual(report.State, g.State) {
				t.Errorf("the report has %+v, but the game is %+v", report.State, g.State)
			}
		})
	}
}

func TestEventsCutFromTheEndOrTheMiddleAreMissed(t *testing.T) {
	for name, g := range everyKind(t) {
		t.Run(name, func(t *testing.T) {
			for i := range g.Version {
				tail, gap := g.saved(), g.saved()
				tail.Events = tail.Events[:i]
				gap.Events = slices.Delete(gap.Events, i, i+1)
				_, err := check(t, tail)
				blames(t, err, i+1)
				_, err = check(t, gap)
				blames(t, err, i+1)
			}
		})
	}
}

func TestASeedBetraysAGameCutShortUnlessItIsADaily(t *testing.T) {
	for name, g := range map[string]*game{"ordinary": shortGame(t), "daily": everyKind(t)["a Daily"]} {
		doc := g.upTo(3)
		doc.Seed = g.saved().Seed
		if report, err := check(t, doc); name == "ordinary" {
			blames(t, err, 4)
		} else if !report.DiceChecked {
			t.Errorf("the Daily's dice were not checked: %v", err)
		}
	}
}

func TestAGameAbandonedAtTheLimitOnEventsPasses(t *testing.T) {
	g := create(t, setup(t, engine.ServerDice, "standard", ann, open, open))
	for g.Status != engine.Over {
		g.do(engine.Join{Player: "bob"})
		if g.Status != engine.Over {
			g.do(engine.Leave{Player: "bob"})
		}
	}
	if report, err := check(t, g.saved()); err != nil || report.State.Version != g.Version {
		t.Errorf("got version %d of %d: %v", report.State.Version, g.Version, err)
	}
}

func TestTheReportSaysWhetherTheDiceWereChecked(t *testing.T) {
	games := everyKind(t)
	won, unrevealed, closed := shortGame(t).saved(), games["a Daily"].saved(), games["never started"].saved()
	won.Seed, unrevealed.Seed = nil, nil
	for want, text := range map[string][]byte{
		"abandoned.\nRules: every event is right (2 in all).\nDice: every throw follows from the seed": marshal(t, closed),

		"not started":                   marshal(t, games["never started"].upTo(1)),
		"unfinished, with scores [0 0]": marshal(t, shortGame(t).upTo(3)),
		"Dice: not checked, since the seed is shown only when the game is over": marshal(t, shortGame(t).upTo(3)),
		"Dice: not checked, since the players threw real dice":                  marshal(t, games["real dice"].saved()),
		"Dice: not checked, since a Daily's seed":                               marshal(t, unrevealed),
		"Dice: not checked, since the file has no seed":                         marshal(t, won),
	} {
		if report, err := Check(bytes.NewReader(text)); err != nil || !strings.Contains(report.String(), want) {
			t.Errorf("got %v (%v), want %q", report, err, want)
		}
	}
}

func FuzzCheck(f *testing.F) {
	for _, g := range everyKind(f) {
		doc := g.upTo(min(g.Version, 12))
		f.Add(marshal(f, doc))
	}
	f.Add([]byte(`{"events":[null]}`))
	f.Add([]byte("\xff\xfe{\x00"))
	f.Add(sample(f))
	f.Fuzz(func(t *testing.T, file []byte) {
		report, err := Check(bytes.NewReader(file))
		if err == nil && (report.State.Version == 0 || !strings.Contains(report.String(), "Dice: ")) {
			t.Errorf("passed with the report %v", report)
		}
		if err != nil && len(err.Error()) > 5000 {
			t.Errorf("the message has %d bytes", len(err.Error()))
		}
	})
}

// sample is a short game saved by the first release.
func sample(t testing.TB) []byte {
	text, err := os.ReadFile("testdata/game.json")
	matchtest.Must(t, err)
	return text
}
