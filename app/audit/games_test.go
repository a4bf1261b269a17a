package audit

import (
	"bytes"
	"encoding/json"
	"slices"
	"testing"
	"time"

	"tenthousand/engine"
	"tenthousand/engine/bot/match/matchtest"
	"tenthousand/engine/rules"
	"tenthousand/events"
)

// game is played through the engine, as the server would play it.
type game struct {
	engine.State
	t       testing.TB
	seed    engine.Seed
	records []events.Record
	settled []int // the versions at which a command was complete
}

var (
	ann   = engine.Occupant{Kind: engine.Person, Player: "ann"}
	local = engine.Occupant{Kind: engine.Local, Player: "ann"}
	open  = engine.Occupant{Kind: engine.Open}
	easy  = engine.Occupant{Kind: engine.Easy}
)

func setup(t testing.TB, dice engine.DiceKind, text string, places ...engine.Occupant) engine.Setup {
	return engine.Setup{Rules: matchtest.Rules(t, text), Seats: places, Host: "ann", Dice: dice}
}

// create uses the seed of the bytes 0 to 31, with which seat 0 opens on 452442.
func create(t testing.TB, s engine.Setup) *game {
	var counting engine.Seed
	for i := range counting {
		counting[i] = byte(i)
	}
	return createWith(t, counting, s)
}

func createWith(t testing.TB, seed engine.Seed, s engine.Setup) *game {
	g := &game{t: t, seed: seed}
	if s.Dice == engine.ServerDice {
		s.Commitment = g.seed.Commitment()
	}
	return g.do(engine.Create{Setup: s})
}

func (g *game) do(commands ...engine.Command) *game {
	for _, c := range commands {
		caused, err := engine.Decide(g.State, c, g.seed.Throw)
		if err != nil {
			g.t.Fatalf("%#v: %v", c, err)
		}
		for _, e := range caused {
			g.State = engine.Evolve(g.State, e)
			g.records = append(g.records, events.Record{Version: g.Version, At: time.Date(2026, 12, 25, 10, 0, g.Version, 0, time.UTC), Event: e})
		}
		g.settled = append(g.settled, g.Version)
	}
	return g
}

// playOut keeps all that scores, and banks from 350.
func (g *game) playOut() *game {
	for g.Status == engine.Playing {
		roll, left := engine.Roll{Seat: g.Turn.Seat}, rules.AllDice
		if all := g.Setup.Rules.Selections(g.Turn.Pending()); len(all) > 0 {
			kept := all[len(all)-1]
			if g.CheckBank(kept) == nil && g.Turn.Points+kept.Reading.Points() >= 350 {
				g.do(engine.Bank{Seat: roll.Seat, Keep: kept.Keep})
				continue
			}
			roll.Keep, left = kept.Keep, kept.Left
		}
		if g.Setup.Dice == engine.RealDice {
			roll.Faces = g.seed.Throw(engine.Address{Throw: g.Version}, left)
		}
		g.do(roll)
	}
	return g
}

// upTo is the game as it would be saved at a version: with the seed if it is over.
func (g *game) upTo(version int) events.Document {
	records := slices.Clone(g.records[:version])
	s, err := engine.Fold(engine.State{}, events.Unwrap(records)...)
	matchtest.Must(g.t, err)
	if s.Status == engine.Over && s.Setup.Dice == engine.ServerDice {
		return events.NewDocument("k3v9x2m7qd", s, records, &g.seed)
	}
	return events.NewDocument("k3v9x2m7qd", s, records, nil)
}

func (g *game) saved() events.Document { return g.upTo(g.Version) }

func marshal(t testing.TB, doc events.Document) []byte {
	text, err := json.Marshal(doc)
	matchtest.Must(t, err)
	return text
}

func check(t testing.TB, doc events.Document) (Report, error) {
	return Check(bytes.NewReader(marshal(t, doc)))
}

func shortGame(t testing.TB) *game {
	return create(t, setup(t, engine.ServerDice, "target=1000", ann, easy)).playOut()
}

// everyKind has, between its games, every type of event.
func everyKind(t testing.TB) map[string]*game {
	throw := func(seat engine.Seat, faces ...rules.Face) engine.Roll { return engine.Roll{Seat: seat, Faces: faces} }
	bust := func(seat engine.Seat) engine.Roll { return throw(seat, 2, 2, 3, 3, 4, 6) }
	undo, late0, late1 := engine.Undo{Player: "ann"}, engine.TimeOut{Seat: 0}, engine.TimeOut{Seat: 1}
	held := engine.Occupant{Kind: engine.Person, Player: "bob", Invited: true}
	return map[string]*game{
		"against a computer": shortGame(t),
		"friends": create(t, setup(t, engine.ServerDice, "boxed,target=1000", ann, open, open, open)).do(
			engine.Join{Player: "bob"}, engine.Join{Player: "cy"}, engine.Leave{Player: "bob"}, engine.Start{Player: "ann"}).playOut(),
		"a tied roll-off": createWith(t, engine.Seed{6}, setup(t, engine.ServerDice, "classic", ann, easy, easy)).do(engine.Resign{}),
		"a rematch":       create(t, setup(t, engine.ServerDice, "classic", held, held, ann)).do(engine.Join{Player: "bob"}, engine.Abandon{}),
		"time-outs":       create(t, setup(t, engine.ServerDice, "standard", ann, local)).do(late0, late1, late0, late1, late0),
		"never started":   create(t, setup(t, engine.ServerDice, "standard", ann, open)).do(engine.Leave{Player: "ann"}),
		"a Daily":         create(t, engine.DailySetup("2026-12-25", "ann")).do(engine.Roll{}, engine.Close{}),
		"an exact finish with five real dice": create(t, setup(t, engine.RealDice, "cinq_mille,target=1000", ann, local)).do(
			throw(0, 6, 6, 6, 2, 3), engine.Roll{Keep: []int{0, 1, 2}, Faces: rules.Dice{1, 1}},
			engine.Roll{Keep: []int{0, 1}, Faces: rules.Dice{1, 1, 1, 2, 3}}, engine.Bank{Keep: []int{0, 1}}),
		"a take-over with real dice, and a penalty": create(t, setup(t, engine.RealDice, "piggyback=on,three_busts=all", ann, local)).do(
			throw(0, 1, 1, 1, 2, 3, 4), engine.Bank{Keep: []int{0, 1, 2}}, engine.TakeOver{Seat: 1, Faces: rules.Dice{2, 3, 4}},
			bust(0), bust(1), bust(0), bust(1), bust(0), undo, bust(0)),
		"a take-over": create(t, setup(t, engine.ServerDice, "piggyback=on", ann, easy)).do(
			engine.Roll{}, engine.Bank{Keep: []int{1}}, engine.TakeOver{Seat: 1}, engine.Resign{}),
		"a scorepad": create(t, setup(t, engine.PadDice, "target=1000", ann, local)).do(
			engine.Score{Points: 600}, engine.Score{Seat: 1}, engine.Correct{By: "ann", Seat: 1, Turn: 1, Points: 1000}, undo,
			engine.Score{Points: 400}, engine.Score{Seat: 1}),
		"real dice": create(t, setup(t, engine.RealDice, "wild,target=1000,opening=0", ann, local)).do(
			throw(0, 1, 5, 1, 2, 3, 3), engine.Bank{Keep: []int{1, 2}}, throw(1, 2, 2, 2, 2, 3, 4),
			throw(0, 3, 3, 3, 3, 3, 3), undo, undo).playOut(),
	}
}
