package engine

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"tenthousand/engine/refusal"
	"tenthousand/engine/rules"
)

// lettered is [table.position] with every seat called by its letter.
func (g *table) lettered() string {
	s := *g
	s.Players = slices.Clone(s.Players)
	for seat := range s.Players {
		s.Players[seat].Occupant = Occupant{Kind: Person, Player: PlayerID(rune('A' + seat))}
	}
	return s.position()
}

func TestATableChanges(t *testing.T) {
	for _, s := range []story{
		{"a newcomer plays last in this round", "standard", "A B", "100 +0 200", "100 200 0, C to move"},
		{"on an agreed score", "standard", "A B", "500 0 +500 0 0 50", "500 0 550, A to move"},
		{"and did not get there first", "standard", "A B", "0 500 +500 call", "0 500 500, B wins by called"},
		{"and has a last turn", "target=1000", "A B", "0 +0 1000", "0 1000 0, C to move"},
		{"a pass is no bust", "three_busts=500", "A B", "600 50 0 50 0 50 pass 50", "600 200, A to move"},
		{"and leaves a run of busts", "three_busts=500", "A B", "600 50 0 50 0 50 pass 50 0", "100 200, B to move"},
		{"and never resigns anyone", "standard", "A B", "pass 50 pass 50 pass 50 pass 50", "0 200, A to move"},
		{"and is a last turn", "target=1000", "A B", "1000 pass", "1000 0, A wins by target"},
		{"a seat returns to its score and place", "standard", "A B C", "100 200 -B 300 100 300 B+ 100", "300 200 600, B to move"},
		{"but not to a turn that has gone by", "standard", "A B C", "100 -B B+", "100 0 0, C to move"},
		{"a new order waits for the next round", "standard", "A B C", "100 order=CBA 200 300 50", "100 200 350, B to move"},
		{"unless nobody has played", "standard", "A B C", "0 0 0 order=BCA", "0 0 0, B to move"},
		{"equal turns follow the order", "target=1000", "A B C", "order=CBA 0 1000 50", "50 1000 0, B wins by target"},
		{"so does a last round", "target=1000,ending=last_round", "A B C", "0 order=BAC 0 1000", "0 0 1000, B to move"},
		{"one who sits out keeps their place in it", "standard", "A B C", "-B order=CA B+ 50", "0 0 50, B to move"},
		{"time is called", "standard", "A B C", "100 call 300 200", "100 300 200, B wins by called"},
		{"between rounds", "standard", "A B", "100 200 call", "100 200, B wins by called"},
		{"of equals the earlier wins", "standard", "A B", "0 200 200 call 0", "200 200, B wins by called"},
		{"one who sits out cannot", "standard", "A B C", "900 -A call 100 200", "900 100 200, C wins by called"},
		{"a penalty counts first", "three_busts=500", "A B", "50 600 50 0 50 0 50 call 0", "200 100, A wins by called"},
		{"the round's last seat leaves", "standard", "A B C", "100 call 50 -C", "100 50 0, A wins by called"},
		{"an ending keeps its schedule", "target=1000,ending=last_round", "A B C", "0 1000 call 0", "0 1000 0, A to move"},
		{"unless it is called off", "target=1000,ending=last_round", "A B C", "0 1000 call 50 -B", "0 1000 50, C wins by called"},
		{"a later one stops with the round", "target=1000,ending=last_round", "A B C", "0 call 1000 0", "0 1000 0, B wins by target"},
		{"before any turn there is no result", "standard", "A B", "+0 call", "abandoned"},
		{"a game is cancelled", "standard", "A B", "500 cancel", "abandoned"},

		{"a correction ends the game before a newcomer", "target=1000", "A B", "100 +0 50 900 A1=1000", "1000 50 0, A wins by target"},
		{"and before a return", "target=1000", "A B C", "-C 100 C+ 50 900 A1=1000", "1000 50 0, A wins by target"},
		{"and before a new order", "target=1000,ending=last_round", "A B C", "0 0 100 order=BAC C1=1000", "0 0 1000, A to move"},
		{"a newcomer comes in time after all", "target=1000", "A B C", "100 +0 A1=1000 A1=200 0 0", "200 0 0 0, D to move"},
		{"an agreed score follows the leader's down", "standard", "A B", "5000 +5000 0 100 A1=500", "500 0 600, A to move"},
		{"time was called after all", "target=1000,ending=last_round", "A B C", "0 1000 call 200 B1=100", "0 100 200, C wins by called"},
		{"a corrected turn is counted past a break", "standard", "A B C", "100 -B 0 B+ 0 200 B1=300", "100 300 0, C to move"},
	} {
		t.Run(s.name, func(t *testing.T) { equal(t, pad(t, s.ruleSet, s.seats).play(entries(s.moves)).lettered(), s.want) })
	}
}

func TestWhatATableRefusesToChange(t *testing.T) {
	start := func(typed string) error {
		return refusal.Error{Code: "not_a_start", Field: "score", Typed: typed, Step: 50, Most: 500}
	}
	pad(t, "standard", "A B C").play(entries("500 900 -B")).
		refuses("add 550", start("550")).refuses("add 25", start("25")).refuses("add -50", start("-50")).
		refuses("A returns", ErrNotOut).refuses("Z returns", ErrNoSuchSeat).
		refuses("order A", ErrNotAnOrder).refuses("order AAC", ErrNotAnOrder).refuses("order AB", ErrNotAnOrder).
		refuses("order ABCD", ErrNotAnOrder).refuses("order AZ", ErrNotAnOrder).
		play("order AC").caused("").play("call, call").caused("")
	for _, ending := range []string{"-C 1000", "-C 50 call"} {
		pad(t, "target=1000", "A B C").play(entries(ending)).
			refuses("add 0", ErrEndingBegun).refuses("C returns", ErrEndingBegun).refuses("order BAC", ErrEndingBegun)
	}
	for _, change := range []string{"add 0", "pass", "order BA", "call", "cancel"} {
		sit(t, "standard", "A B").refuses(change, ErrNotTogether)
		sit(t, "standard", "A local easy").refuses(change, ErrNotTogether)
		pad(t, "standard", "A B").play("cancel").refuses(change, ErrOver)
		sit(t, "standard", "A local").play(change).refuses("A undoes", ErrNoUndo)
	}
	pad(t, "standard", "A B").play(entries(strings.Repeat("+0 ", 10))).refuses("add 0", refusal.Error{Code: "table_is_full", Most: 12})
	sit(t, "standard", "A local").play(entries(strings.Repeat("+0 ", 6))).refuses("add 0", refusal.Error{Code: "table_is_full", Most: 8})
}

func TestANewcomerPlaysLastAfterARollOffToo(t *testing.T) {
	g := sit(t, "classic", "A local local", 1, 6, 2).play("add 0")
	equal(t, g.Order(), []Seat{1, 2, 0, 3})
}

func TestATurnInProgressHasBegunItsRound(t *testing.T) {
	g := sit(t, "standard", "A local").play("roll 122346, order BA, call, keep 1 bank")
	equal(t, g.lettered(), "100 0, B to move")
	equal(t, g.play("pass").lettered(), "100 0, A wins by called")
}

func TestNobodyTakesOverTheirOwnTurn(t *testing.T) {
	sit(t, "piggyback=on", "A local").play("bust, bank 500, order BA").refuses("take 12345", ErrNoOffer)
}

func TestEntriesKeepTheirRoundsAndTheTableKnowsWhoIsNext(t *testing.T) {
	g := pad(t, "standard", "A B C").play(entries("50 -B 50 +0 50 B+ order=DCBA 100 50 -C A1=100"))
	var rounds [][]int
	for _, column := range g.Sheet() {
		rounds = append(rounds, []int{})
		for _, e := range column {
			rounds[len(rounds)-1] = append(rounds[len(rounds)-1], e.Round)
		}
	}
	equal(t, fmt.Sprint(rounds), "[[1 2] [] [1 2] [2]]")
	equal(t, fmt.Sprint(g.Upcoming()), "[3 1 0] [3 1 0]")
}

func anyChange(t *rapid.T, s State) Command {
	seat := Seat(rapid.IntRange(0, len(s.Players)-1).Draw(t, "seat"))
	return rapid.SampledFrom([]Command{
		Add{}, Pass{s.Turn.Seat}, Return{seat}, Return{seat}, Resign{seat}, Reorder{rapid.Permutation(s.Order()).Draw(t, "order")}, CallTime{},
	}).Draw(t, "change")
}

// A seat that came too late keeps its number in the corrected game, and has none in the other. So the correction comes last.
func TestAChangingSheetWithACorrectionEqualsTheSameEntriesTypedRightly(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		ruleSet := anyRules(t)
		ruleSet.Target, ruleSet.Opening, ruleSet.Minimum = 2000, 0, 0
		points := func() int { return rules.Step * max(rapid.IntRange(-8, 16).Draw(t, "steps"), 0) }
		var s, fair State
		attempt(t, &s, Create{Setup: padOf(ruleSet, 3)})
		attempt(t, &fair, Create{Setup: s.Setup})
		var typed []Command
		var made []int // the version of each one's turn
		for range rapid.IntRange(1, 30).Draw(t, "length") {
			command := rapid.SampledFrom([]Command{Score{s.Turn.Seat, points()}, anyChange(t, s)}).Draw(t, "command")
			if next := s; len(attempt(t, &next, command)) > 0 && next.Status == Playing {
				typed, made, s = append(typed, command), append(made, s.Version+2), next
			}
		}
		seat := Seat(rapid.IntRange(0, len(s.Players)-1).Draw(t, "whose"))
		correct := Correct{"A", seat, rapid.IntRange(1, 2).Draw(t, "turn"), 4 * points()}
		if entry, _ := s.Entry(seat, correct.Turn); len(attempt(t, &s, correct)) > 0 {
			typed[slices.Index(made, entry.Version)] = Score{seat, correct.Points}
		}
		tooLate := false
		for _, c := range typed {
			_, adds := c.(Add)
			tooLate = len(attempt(t, &fair, c)) == 0 && adds || tooLate
		}
		if tooLate {
			absent := slices.IndexFunc(s.Players, func(p Player) bool { return p.Absent })
			if absent < 0 || len(fair.Players) > absent {
				t.Skip("the ending was called off, and another came or the seat returned")
			}
			s.Players, s.Result.ResultPoints = s.Players[:absent], s.Result.ResultPoints[:min(absent, len(s.Result.ResultPoints))]
			equal(t, fmt.Sprint(s.Status, s.Turn.Seat, s.Scores(), s.Result.ResultPoints), fmt.Sprint(fair.Status, fair.Turn.Seat, fair.Scores(), fair.Result.ResultPoints))
			return
		}
		equal(t, told(s), told(fair))
		if s.Status == Playing {
			equal(t, fmt.Sprint(s.Turn.Round, s.RoundBegun(), s.TimeCalled, s.Order(), s.NextOrder()),
				fmt.Sprint(fair.Turn.Round, fair.RoundBegun(), fair.TimeCalled, fair.Order(), fair.NextOrder()))
		}
	})
}

func TestACopyHasTheSameSheetAndPlaysOnTheSame(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		setup := padOf(anyRules(t), 2)
		setup.Seats = append(setup.Seats, Occupant{Kind: Open}, Occupant{Kind: Open})
		var s, copied State
		all := slices.Concat(attempt(t, &s, Create{Setup: setup}), attempt(t, &s, Join{"B"}), attempt(t, &s, Start{"A"}))
		step := func(host PlayerID) Command {
			score := Score{s.Turn.Seat, rules.Step * rapid.IntRange(0, 12).Draw(t, "steps")}
			correct := Correct{host, score.Seat, 1, score.Points}
			return rapid.SampledFrom([]Command{score, score, correct, Undo{host}, anyChange(t, s)}).Draw(t, "command")
		}
		for range 30 {
			next := s
			if caused := attempt(t, &next, step("A")); next.Status == Playing {
				all, s = append(all, caused...), next
			}
		}
		command, err := s.Copy(all, "B")
		must(t, err)
		attempt(t, &copied, command)
		equal(t, copied.SeatsOf("B"), s.seats(func(Player) bool { return true }))
		for range 10 {
			equal(t, told(copied), told(s))
			c := step("A")
			attempt(t, &s, c)
			switch own := c.(type) {
			case Undo:
				c = Undo{"B"}
			case Correct:
				own.By = "B"
				c = own
			}
			attempt(t, &copied, c)
		}
	})
}
