package audit

import (
	"bytes"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"tenthousand/engine"
	"tenthousand/engine/rules"
	"tenthousand/events"
)

func TestAnyNumberChangedInAGameWithItsSeedBlamesThatEvent(t *testing.T) {
	number := regexp.MustCompile(`[:\[,](\d+)`)
	lines := strings.SplitAfter(string(sample(t)), "\n") // event n is on line n
	changes := 0
	for version := 2; version < len(lines); version++ {
		line := regexp.MustCompile(`"at":"[^"]*",`).ReplaceAllString(lines[version], "")
		for _, at := range number.FindAllStringSubmatchIndex(line, -1) {
			n, _ := strconv.Atoi(line[at[2]:at[3]])
			for _, other := range []int{n + 1, -1, 1 << 30} {
				changed := slices.Clone(lines)
				changed[version] = line[:at[2]] + strconv.Itoa(other) + line[at[3]:]
				_, err := Check(strings.NewReader(strings.Join(changed, "")))
				blames(t, err, version)
				changes++
			}
		}
	}
	if changes < 400 {
		t.Errorf("only %d changes were tried", changes)
	}
}

func TestAWrongEventIsToldWhatItShouldHaveBeen(t *testing.T) {
	games := everyKind(t)
	games["opening"] = create(t, setup(t, engine.ServerDice, "opening=500", ann, easy)).do(engine.Roll{}, engine.Roll{Keep: []int{1}})
	const short, seedless, seeded = "against a computer", false, true
	for _, c := range []struct {
		game    string
		seed    bool
		version int
		event   engine.Event
		want    string
	}{
		{short, seeded, 8, engine.Rolled{Seat: 1, Turn: 1, Throw: 2, Faces: rules.Dice{2, 3}},
			`event 8 is wrong: it is rolled {"seat":1,"turn":1,"throw":2,"faces":[2,3]}, ` +
				`but it should have been rolled {"seat":1,"turn":1,"throw":2,"faces":[2,6]}`},
		{short, seedless, 8, engine.Rolled{Seat: 1, Turn: 1, Throw: 2, Faces: rules.Dice{2, 7}},
			"should have been seat 1's turn 1, throw 2: 2 of the dice, each showing 1 to 6"},
		{short, seedless, 4, engine.Kept{Faces: rules.Dice{5}, Points: 500}, `should have been kept {"seat":0,"faces":[5],"points":50}`},
		{short, seedless, 4, engine.Kept{Faces: rules.Dice{5, 2}, Points: 50},
			"(the 2 does not score); it should have been seat 0 keeping dice that score from 452442"},
		{short, seedless, 4, engine.Kept{Faces: rules.Dice{1}, Points: 100}, "those dice are not on the table"},
		{short, seedless, 4, engine.Busted{}, "nothing leads to that"},
		{short, seedless, 5, engine.Resigned{}, "the move is not complete; it should have been a throw by seat 0, or its bank of 450"},
		{short, seedless, 6, engine.Rolled{Turn: 2, Throw: 1}, "(it is not your turn); it should have been a throw by seat 1"},
		{short, seedless, 6, engine.Undone{To: 3}, "only with real dice"},
		{short, seedless, 6, engine.Finished{Reason: engine.ReachedTarget}, "nothing leads to that"},
		{short, seedless, 6, engine.Finished{Reason: engine.DayClosed}, "nothing leads to that"},
		{short, seedless, 6, engine.Finished{Reason: engine.DealClosed}, "nothing leads to that"},
		{short, seedless, 9, engine.Banked{Seat: 1, Points: 300}, `should have been busted {"seat":1}`},
		{short, seedless, 29, engine.Finished{Reason: engine.Abandoned},
			`should have been finished {"reason":"target","winner":0,"result_points":[107,0]}`},
		{short, seedless, 30, engine.Resigned{}, "it should have been left out, since the game is over"},
		{short, seedless, 1, engine.Started{}, "it should have been the making of a valid table"},
		{"opening", seedless, 5, engine.Banked{Points: 50}, "you need 450 more to open"},
		{"friends", seeded, 2, engine.Joined{Seat: 2, Player: "bob"}, `should have been joined {"seat":1,"player":"bob"}`},
		{"friends", seeded, 3, engine.Joined{Seat: 2, Player: "bob"}, "it should have been a player joining or leaving, or the start"},
		{"friends", seeded, 4, engine.Left{Seat: 9}, "nothing leads to that"},
		{"friends", seeded, 5, engine.Started{Seat: 1},
			`should have been started {"seat":0,"roll_off":[[{"seat":0,"face":6},{"seat":1,"face":5}]]}`},
		{"friends", seedless, 5, engine.Started{RollOff: [][]engine.RollOffDie{{{Seat: 0, Face: 1}, {Seat: 1, Face: 2}}}},
			"the winner of a roll-off"},
		{"friends", seedless, 5, engine.Started{RollOff: [][]engine.RollOffDie{{{Seat: 0, Face: 2}, {Seat: 1, Face: 2}}}},
			"the winner of a roll-off"},
		{"time-outs", seeded, 8, engine.TimedOut{Seat: 1}, `should have been resigned {"seat":0}`},
		{"real dice", seedless, 3, engine.Rolled{Turn: 1, Throw: 1, Faces: rules.Dice{1}}, "6 of the dice"},
		{"real dice", seedless, 10, engine.Undone{To: 2}, `should have been undone {"seat":0,"to":7}`},
	} {
		doc := games[c.game].saved()
		doc.Events = append(doc.Events[:c.version-1], events.Record{Version: c.version, Event: c.event})
		if !c.seed {
			doc.Seed = nil
		}
		_, err := check(t, doc)
		blames(t, err, c.version)
		mentions(t, err, c.want)
	}
}

func TestARollOffWithATiePassesWithoutItsSeed(t *testing.T) {
	g := everyKind(t)["a tied roll-off"]
	doc := g.saved()
	doc.Seed = nil
	if _, err := check(t, doc); err != nil || len(g.RollOff) < 2 {
		t.Errorf("the roll-off %v: %v", g.RollOff, err)
	}
}

func TestATableThatTheServerWouldNotMakeIsBlamedOnTheFirstEvent(t *testing.T) {
	for want, change := range map[string]func(*engine.Setup){
		"target must be":           func(s *engine.Setup) { s.Rules.Target = 50 },
		"should have had a commit": func(s *engine.Setup) { s.Commitment = "" },
		"a Daily should have been": func(s *engine.Setup) { s.Daily = "2026-12-25" },
		"the game has real dice":   func(s *engine.Setup) { s.Dice, s.Seats = engine.RealDice, []engine.Occupant{ann, local} },
	} {
		g := shortGame(t)
		doc := g.upTo(2)
		change(&g.Setup)
		doc.Events[0].Event = engine.Created{Setup: g.Setup}
		_, err := check(t, doc)
		blames(t, err, 1)
		mentions(t, err, want)
	}
}

func TestAChangedSummaryOrAnUnreadableEventIsNamed(t *testing.T) {
	for _, c := range []struct{ old, new, want string }{
		{`"version":29`, `"version":28`, `the file's "version" is 28, but by its events it should have been 29`},
		{`"version":29`, `"version":30`, "event 30 is missing: the file says that the game has 30 events"},
		{`"status":"finished"`, `"status":"playing"`, `"status" is "playing"`},
		{`"seat":null`, `"seat":0`, `"seat" is 0`},
		{`"faces":[]`, `"faces":[1]`, `"faces" is [1]`},
		{`"turn_points":0`, `"turn_points":50`, `"turn_points" is 50`},
		{`[1200,500]`, `[1200,5000]`, `"scores" is [1200,5000]`},
		{`"winner":0`, `"winner":1`, `"winner" is 1`},
		{`[107,0]`, `[200,0]`, `"result_points" is [200,0]`},
		{`"commitment":"63`, `"commitment":"00`, `"commitment" is "00`},
		{`"seed":"00`, `"seed":"ff`, `event 1 is wrong: its commitment is "630d`},
		{`"seed":"00`, `"seed":"`, `"seed" is not 64 hexadecimal digits`},
		{`"type":"busted"`, `"type":"sneezed"`, `event 9 cannot be read: its type "sneezed" is unknown to this release`},
		{`"points":450`, `"points":"450"`, `event 4 cannot be read: its "points" cannot take a JSON string`},
		{`{"version":5,`, `7,{"version":5,`, `event 5 cannot be read: it is not a JSON object`},
		{`[107,0]}]}`, `[107,0]},null]}`, `event 30 cannot be read: it has no type`},
	} {
		_, err := Check(bytes.NewReader(bytes.Replace(sample(t), []byte(c.old), []byte(c.new), 1)))
		mentions(t, err, c.want)
	}
}

func TestAWrongEventIsBlamedBeforeALaterOneThatCannotBeRead(t *testing.T) {
	file := strings.NewReplacer(`"points":450`, `"points":500`, `"busted"`, `"sneezed"`).Replace(string(sample(t)))
	_, err := Check(strings.NewReader(file))
	blames(t, err, 4)
}
