package engine

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"tenthousand/engine/rules"
)

// table is a game under test, played in a short notation.
//
// Seats are words: a capital letter is a person ("B:9500" starts with a score),
// "local" sits at A's device, and the rest are kinds. A is the host.
//
// Moves are separated by commas, and made by whoever is to move:
//
//	roll 112335          throws these faces
//	keep 115 roll 124    keeps, then throws
//	take 14              takes over the offer, and throws
//	keep 5 bank          keeps, then banks
//	bank 450             a whole turn that banks this much
//	bust, timeout        a whole turn that is lost
//	score 650            a turn at a scorepad
//	correct B 2 500      A makes B's second entry 500
//	B joins              and leaves, starts, resigns, undoes, returns
//	add 500              seats one more, on this score
//	order CAB            puts the third seat first
//	pass, call, cancel
type table struct {
	State
	t    *testing.T
	last []Event // what the last accepted command caused
}

func setupOf(t *testing.T, ruleSet, seats string) Setup {
	t.Helper()
	setup := Setup{Rules: rulesOf(t, ruleSet), Host: "A", Dice: ServerDice}
	for word := range strings.FieldsSeq(seats) {
		name, _, _ := strings.Cut(word, ":")
		switch {
		case len(name) == 1:
			setup.Seats = append(setup.Seats, Occupant{Kind: Person, Player: PlayerID(name)})
		case name == "local":
			setup.Seats = append(setup.Seats, Occupant{Kind: Local, Player: "A"})
		default:
			setup.Seats = append(setup.Seats, Occupant{Kind: Kind(name)})
		}
	}
	return setup
}

func create(t *testing.T, setup Setup, rollOff ...rules.Face) *table {
	t.Helper()
	g := &table{t: t}
	must(g.t, g.decide(Create{Setup: setup}, rollOff...))
	return g
}

func sit(t *testing.T, ruleSet, seats string, rollOff ...rules.Face) *table {
	t.Helper()
	g := create(t, setupOf(t, ruleSet, seats), rollOff...)
	for seat, word := range strings.Fields(seats) {
		if _, score, given := strings.Cut(word, ":"); given {
			g.Players[seat].Score = integer(t, score)
		}
	}
	return g
}

// decide runs a command, with the server's dice showing the faces of script in turn.
func (g *table) decide(c Command, script ...rules.Face) error {
	g.t.Helper()
	events, err := Decide(g.State, c, func(at Address, n int) rules.Dice {
		if n > len(script) {
			g.t.Fatalf("%d dice are thrown at %+v, but the script has %d", n, at, len(script))
		}
		thrown := script[:n]
		script = script[n:]
		return thrown
	})
	if err != nil {
		return err
	}
	if len(script) > 0 {
		g.t.Fatalf("the faces %v were never thrown", rules.Dice(script))
	}
	g.last = events
	g.State, err = Fold(g.State, events...)
	must(g.t, err)
	return nil
}

func (g *table) play(moves string) *table {
	g.t.Helper()
	for move := range strings.SplitSeq(moves, ", ") {
		if err := g.try(move); err != nil {
			g.t.Fatalf("%s: %v", move, err)
		}
	}
	return g
}

func (g *table) try(move string) error {
	g.t.Helper()
	seat, words := g.Turn.Seat, strings.Fields(move)
	var keep []int
	if words[0] == "keep" {
		var found bool
		keep, found = g.Turn.Pending().Find(dice(g.t, words[1]))
		if !found {
			g.t.Fatalf("%s: the throw is %v", move, g.Turn.Pending())
		}
		words = words[2:]
	}
	switch verb := words[0]; {
	case verb == "score":
		return g.decide(Score{seat, integer(g.t, words[1])})
	case verb == "correct":
		return g.decide(Correct{By: "A", Seat: Seat(words[1][0] - 'A'), Turn: integer(g.t, words[2]), Points: integer(g.t, words[3])})
	case verb == "add":
		return g.decide(Add{integer(g.t, words[1])})
	case verb == "order":
		var order Reorder
		for _, letter := range words[1] {
			order.Seats = append(order.Seats, Seat(letter-'A'))
		}
		return g.decide(order)
	case verb == "pass", verb == "call", verb == "cancel":
		return g.decide(map[string]Command{"pass": Pass{seat}, "call": CallTime{}, "cancel": Cancel{}}[verb])
	case verb == "bust":
		return g.try("roll " + "223346"[:g.Turn.DiceLeft()])
	case verb == "take" && g.Setup.Dice == RealDice:
		return g.decide(TakeOver{Seat: seat, Faces: dice(g.t, words[1])})
	case verb == "take":
		return g.decide(TakeOver{Seat: seat}, dice(g.t, words[1])...)
	case verb == "timeout":
		return g.decide(TimeOut{seat})
	case verb == "roll" && g.Setup.Dice == RealDice:
		return g.decide(Roll{Seat: seat, Keep: keep, Faces: dice(g.t, words[1])})
	case verb == "roll":
		return g.decide(Roll{Seat: seat, Keep: keep}, dice(g.t, words[1])...)
	case verb == "bank" && len(words) == 1:
		return g.decide(Bank{Seat: seat, Keep: keep})
	case verb == "bank":
		// Events hold outcomes, so one die can be given the worth of a whole turn.
		g.play("roll " + "122346"[:g.Turn.DiceLeft()])
		g.State = Evolve(g.State, Kept{Seat: seat, Faces: rules.Dice{1}, Points: integer(g.t, words[1])})
		return g.decide(Bank{Seat: seat})
	}
	who := PlayerID(words[0])
	own := Seat(slices.IndexFunc(g.Players, func(p Player) bool { return p.Player == who && p.Kind == Person }))
	if own < 0 { // at A's device
		own = Seat(who[0] - 'A')
	}
	return g.decide(map[string]Command{
		"joins": Join{who}, "leaves": Leave{who}, "starts": Start{who}, "undoes": Undo{who},
		"resigns": Resign{own}, "returns": Return{own},
	}[words[1]])
}

// position writes the scores and what comes next: "0 350, A to move" or "0 10050, B wins by target".
func (g *table) position() string {
	scores := strings.Trim(fmt.Sprint(g.Scores()), "[]")
	switch {
	case g.Status == Waiting:
		return "waiting"
	case g.Status == Playing:
		return fmt.Sprintf("%s, %s to move", scores, name(g.Mover().Occupant))
	case g.Alone():
		return scores + ", ended by " + string(g.Result.Reason)
	case g.Result.Winner == nil:
		return string(g.Result.Reason)
	}
	return fmt.Sprintf("%s, %s wins by %s", scores, name(g.Players[*g.Result.Winner].Occupant), g.Result.Reason)
}

func name(p Occupant) string {
	if p.Kind == Person {
		return string(p.Player)
	}
	return string(p.Kind)
}

func (g *table) stands(position string) *table {
	g.t.Helper()
	equal(g.t, g.position(), position)
	return g
}

// caused checks the types of the last command's events.
func (g *table) caused(types string) *table {
	g.t.Helper()
	var got []string
	for _, e := range g.last {
		got = append(got, e.Type())
	}
	equal(g.t, strings.Join(got, " "), types)
	return g
}

func (g *table) refuses(move string, want error) *table {
	g.t.Helper()
	refused(g.t, g.try(move), want)
	return g
}

// story is a game, some moves, and the position that they must reach.
type story struct{ name, ruleSet, seats, moves, want string }

func tell(t *testing.T, stories []story) {
	for _, s := range stories {
		t.Run(s.name, func(t *testing.T) { sit(t, s.ruleSet, s.seats).play(s.moves).stands(s.want) })
	}
}
