package events_test

import (
	"encoding/json"
	"flag"
	"fmt"
	"reflect"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"tenthousand/engine"
	"tenthousand/engine/rules"
	"tenthousand/events"
)

// Events are in this form for ever.
func TestEveryEventKeepsItsJSONForm(t *testing.T) {
	at := time.Date(2026, 12, 25, 10, 0, 0, 5e8, time.UTC)
	table := engine.Setup{
		Rules: rules.Standard(), Seats: []engine.Occupant{{Kind: engine.Person, Player: "ann", Invited: true, Wins: 2}, {Kind: engine.Hard}},
		Host: "ann", Dice: engine.ServerDice, Commitment: "9f", Clock: 30, Listed: true, Coached: true, Daily: "2026-12-25", RematchOf: "k3",
	}
	for _, c := range []struct {
		event        engine.Event
		kind, fields string
	}{
		{engine.Created{Setup: table}, "created", `"rules":{"target":10000,"opening":0,"minimum":0,"three_ones":1000,"many":"double",` +
			`"straight":1500,"three_pairs":1500,"four_and_pair":false,"two_triples":0,"short_straights":false,"roll_hot_dice":false,` +
			`"twos_wipe":false,"six_wins":false,"first":"host","ending":"equal_turns",` +
			`"hand":6,"four":"many","five":"many","six":"many","low_run":500,"high_run":750,"full_house":0,"no_score":0,"three_busts":"0",` +
			`"ones_win":false,"keep_all":false,"prove":false,"exact":false,"piggyback":false,"stay_open":false,` +
			`"turns":0,"own":"none","whole_sets":false},` +
			`"seats":[{"kind":"person","player":"ann","invited":true,"wins":2},{"kind":"hard"}],"host":"ann","dice":"server",` +
			`"commitment":"9f","clock":30,"listed":true,"coached":true,"daily":"2026-12-25","rematch_of":"k3"`},
		{engine.Joined{Seat: 1, Player: "bob"}, "joined", `"seat":1,"player":"bob"`},
		{engine.Left{Seat: 1}, "left", `"seat":1`},
		{engine.Started{}, "started", `"seat":0`},
		{engine.Started{RollOff: [][]engine.RollOffDie{{{Face: 6}, {Seat: 1, Face: 5}}}}, "started", `"seat":0,"roll_off":[[{"seat":0,"face":6},{"seat":1,"face":5}]]`},
		{engine.Rolled{Turn: 1, Throw: 2, Faces: rules.Dice{1, 2, 4}}, "rolled", `"seat":0,"turn":1,"throw":2,"faces":[1,2,4]`},
		{engine.Kept{Faces: rules.Dice{1, 1, 5}, Points: 250}, "kept", `"seat":0,"faces":[1,1,5],"points":250`},
		{engine.Banked{Points: 350}, "banked", `"seat":0,"points":350`},
		{engine.Busted{}, "busted", `"seat":0`},
		{engine.TookOver{Seat: 1, Points: 350, Dice: 2}, "took_over", `"seat":1,"points":350,"dice":2`},
		{engine.Penalised{Points: 500}, "penalised", `"seat":0,"points":500`},
		{engine.Entered{Points: 650}, "entered", `"seat":0,"points":650`},
		{engine.Adjusted{Change: engine.Change{Turn: 2, Points: 650, Was: 600}}, "corrected", `"seat":0,"turn":2,"points":650,"was":600`},
		{
			engine.Corrected{Change: engine.Change{Turn: 1, Points: 650}, After: engine.SheetState{Seat: 1, Seats: []engine.SeatState{{Score: 650, Turns: 1, Banked: 650, ScoredAt: 4}, {}}}},
			"corrected", `"seat":0,"turn":1,"points":650,"was":0,"after":{"seat":1,"seats":[{"score":650,"turns":1,"banked":650,"scored_at":4},{"score":0,"turns":0}]}`,
		},
		{engine.Wiped{}, "wiped", `"seat":0`},
		{engine.TimedOut{}, "timed_out", `"seat":0`},
		{engine.Resigned{}, "resigned", `"seat":0`},
		{engine.Undone{To: 3}, "undone", `"seat":0,"to":3`},
		{engine.Finished{Reason: engine.ReachedTarget, Winner: new(engine.Seat(0)), ResultPoints: []int{124, 28}}, "finished", `"reason":"target","winner":0,"result_points":[124,28]`},
		{engine.Finished{Reason: engine.Abandoned}, "finished", `"reason":"abandoned","winner":null,"result_points":null`},
	} {
		want := fmt.Sprintf(`{"version":7,"type":%q,"at":"2026-12-25T10:00:00.5Z",%s}`, c.kind, c.fields)
		got, err := json.Marshal(events.Record{Version: 7, At: at.In(time.FixedZone("east", 3600)), Event: c.event})
		if err != nil || string(got) != want {
			t.Errorf("\n got %s (%v)\nwant %s", got, err, want)
		}
		var back events.Record
		err = json.Unmarshal([]byte(`{"added_later":[1],`+want[1:]), &back)
		if err != nil || !reflect.DeepEqual(back, events.Record{Version: 7, At: at, Event: c.event}) {
			t.Errorf("%s reads back as %+v (%v)", want, back, err)
		}
	}
}

func TestARecordThatIsNoKnownEventIsRefused(t *testing.T) {
	for text, want := range map[string]string{
		`null`:                           "no type",
		`{"version":1}`:                  "no type",
		`{"type":"sneezed"}`:             `"sneezed" is unknown`,
		`{"type":"left","at":"noon"}`:    "noon",
		`{"type":"kept","faces":"1155"}`: "faces",
	} {
		if err := json.Unmarshal([]byte(text), new(events.Record)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", text, err, want)
		}
	}
}

func TestFoldingRecordsReadBackFromJSONGivesTheLiveState(t *testing.T) {
	if seed := flag.Lookup("rapid.seed").Value; seed.String() == "0" {
		if err := seed.Set("10000"); err != nil {
			t.Fatal(err)
		}
	}
	rapid.Check(t, func(t *rapid.T) {
		live, records := playAtRandom(t)
		text, err := json.Marshal(records)
		if err != nil {
			t.Fatal(err)
		}
		var back []events.Record
		if err := json.Unmarshal(text, &back); err != nil {
			t.Fatal(err)
		}
		if folded, err := engine.Fold(engine.State{}, events.Unwrap(back)...); err != nil || !reflect.DeepEqual(folded, live) {
			t.Fatalf("folded to %+v (%v), but the game is %+v", folded, err, live)
		}
	})
}

// playAtRandom offers commands of every kind, and keeps what the engine accepts.
func playAtRandom(t *rapid.T) (s engine.State, records []events.Record) {
	seed := engine.Seed{rapid.Byte().Draw(t, "seed")}
	offer := func(c engine.Command) {
		caused, _ := engine.Decide(s, c, seed.Throw)
		for _, e := range caused {
			s = engine.Evolve(s, e)
			records = append(records, events.Record{Version: s.Version, Event: e})
		}
	}
	table := engine.Setup{
		Rules: rapid.SampledFrom(rules.Presets()).Draw(t, "preset").Rules, Host: "ann",
		Seats: []engine.Occupant{{Kind: engine.Person, Player: "ann"}, {Kind: engine.Open}, {Kind: engine.Open}},
		Dice:  rapid.SampledFrom([]engine.DiceKind{engine.ServerDice, engine.RealDice}).Draw(t, "dice"),
	}
	table.Rules.Target = 1000
	offer(engine.Create{Setup: table})
	for range 100 {
		seat, kept := s.Turn.Seat, rules.Selection{Left: rules.AllDice}
		if all := table.Rules.Selections(s.Turn.Pending()); len(all) > 0 {
			kept = rapid.SampledFrom(all).Draw(t, "kept")
		}
		roll := engine.Roll{Seat: seat, Keep: kept.Keep}
		if table.Dice == engine.RealDice {
			roll.Faces = seed.Throw(engine.Address{Throw: s.Version}, kept.Left)
		}
		offer(rapid.SampledFrom([]engine.Command{ // earlier ones are drawn more often
			roll, engine.Bank{Seat: seat, Keep: kept.Keep}, engine.Join{Player: "bob"}, engine.Join{Player: "cy"}, engine.Undo{Player: "ann"},
			engine.Leave{Player: "bob"}, engine.Start{Player: "ann"}, engine.TimeOut{Seat: seat}, engine.Resign{Seat: 2},
		}).Draw(t, "command"))
	}
	if len(records) < 2 {
		t.Skip("nothing happened after the table was made")
	}
	return s, records
}
