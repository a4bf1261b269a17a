package engine

import (
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"tenthousand/engine/refusal"
	"tenthousand/engine/rules"
)

// tournamentOf has the id A, so that the notation's host acts for it. With the site's dice its entrants are B, C and so on.
func tournamentOf(ruleSet rules.Set, dice DiceKind, seats int) Setup {
	entrants := make([]Entrant, seats)
	for i := range entrants {
		entrants[i] = Entrant{EntrantID(fmt.Sprint("e", i)), PlayerID(rune('B' + i))}
	}
	return TournamentSetup(Placing{"A", 1, 1}, ruleSet, dice, entrants)
}

func inHall(t *testing.T, ruleSet string, seats int) *table {
	t.Helper()
	return create(t, tournamentOf(rulesOf(t, ruleSet), PadDice, seats))
}

func online(t *testing.T, ruleSet string, seats int) *table {
	t.Helper()
	return create(t, tournamentOf(rulesOf(t, ruleSet), ServerDice, seats))
}

// ended checks the scores, the reason, who won and who was away.
func (g *table) ended(want string) *table {
	g.t.Helper()
	all := g.seats(func(Player) bool { return true })
	only := func(match func(Seat) bool) []Seat {
		return slices.DeleteFunc(slices.Clone(all), func(seat Seat) bool { return !match(seat) })
	}
	equal(g.t, fmt.Sprintf("%v %s won %v away %v", g.Scores(), g.Result.Reason, only(g.Won), only(g.Away)), want)
	return g
}

func (g *table) settle(scores ...int) *table {
	g.t.Helper()
	must(g.t, g.decide(Settle{scores}))
	return g
}

func TestATournamentsTableHasNoRollOffAndCountsForNothingElse(t *testing.T) {
	g := online(t, "classic", 3).stands("0 0 0, B to move")
	equal(t, g.MoveTime().Seconds(), TournamentClock)
	equal(t, g.Counts(), false)
	equal(t, g.Named(), []PlayerID{"B", "C", "D"})
	equal(t, len(inHall(t, "classic", 3).Named()), 0)
}

func TestEqualTopScoresAreAWinForEach(t *testing.T) {
	for _, s := range []struct{ name, ruleSet, moves, want string }{
		{"after the turns", "turns=1", "500 300 500", "[500 300 500] turns won [0 2] away []"},
		{"at the target", "target=1000", "1000 1000 50", "[1000 1000 50] target won [0 1] away []"},
		{"at the bell", "standard", "300 call 500 500", "[300 500 500] called won [1 2] away []"},
		{"by a correction", "target=1000,ending=last_round", "500 900 50 500 B1=1000", "[1000 1000 50] target won [0 1] away []"},
		{"but not for someone who sits out", "turns=1", "500 500 -A 100", "[500 500 100] turns won [1] away []"},
		{"after a penalty", "turns=4,three_busts=500", "100 50 600 0 50 0 50 0 0 0 50 0", "[150 150 100] turns won [0 1] away []"},
	} {
		t.Run(s.name, func(t *testing.T) { inHall(t, s.ruleSet, 3).play(entries(s.moves)).ended(s.want) })
	}
}

func TestTheLastOneLeftPlaysOnAlone(t *testing.T) {
	online(t, "turns=2", 2).play("bank 900, C resigns").stands("900 0, B to move").play("bank 100").ended("[1000 0] turns won [0] away []")
	online(t, "target=1000", 2).play("B resigns, bank 500, bust, bank 500").ended("[0 1000] target won [1] away []")
	online(t, "standard", 2).play("bank 900, B resigns, C resigns").caused("finished").ended("[900 0] last_one_left won [1] away []")
	inHall(t, "standard", 2).play(entries("500 -A -B")).ended("[500 0] last_one_left won [1] away []").
		play("A undoes").caused("undone").play("score 50, score 50").stands("500 100, local to move")
}

func TestTwoTimeOutsPutASeatOutAndMarkItAway(t *testing.T) {
	online(t, "turns=3", 2).play("timeout, bank 100, timeout").caused("timed_out resigned").
		play("bust, bust").ended("[0 100] turns won [1] away [0]")
	online(t, "standard", 2).play("timeout, timeout, timeout, timeout").ended("[0 0] abandoned won [] away [0 1]")
	online(t, "standard", 2).play("bank 100, C resigns, timeout, timeout").ended("[100 0] last_one_left won [0] away [0]")
	online(t, "standard", 2).play("bank 100, A resigns, timeout").ended("[100 0] people_left won [0] away [1]")
	online(t, "turns=1", 2).play("timeout, bust").ended("[0 0] turns won [1] away [0]")
	online(t, "turns=1", 2).play("timeout, timeout").ended("[0 0] abandoned won [] away [0 1]")
	online(t, "turns=2", 2).play("timeout, bust, bust, timeout").ended("[0 0] turns won [0 1] away []")
}

func TestTheBellCannotBeUndoneAndLeavesTheClockRunning(t *testing.T) {
	inHall(t, "standard", 2).play("score 50, call").refuses("A undoes", ErrNothingToUndo).
		play("score 0").ended("[50 0] called won [0] away []")
	inHall(t, "standard", 2).play("call").ended("[0 0] abandoned won [] away []").refuses("A undoes", ErrNothingToUndo)
	g := online(t, "standard", 2).play("bank 50")
	equal(t, g.KeepsClock(TimeCalled{1}), true)
	g.play("call, bank 100").ended("[50 100] called won [1] away []")
	online(t, "standard", 2).play("bank 50, cancel").ended("[50 0] abandoned won [] away []")
}

func TestTotalsReplaceWhateverATableHolds(t *testing.T) {
	g := inHall(t, "standard", 3).play(entries("500 -B")).settle(1, 7025, 7025).caused("settled finished")
	g.ended("[1 7025 7025] settled won [1 2] away []").refuses("A undoes", ErrNothingToUndo).refuses("score 50", ErrOver)
	g.settle(1, 7025, 7025).caused("").settle(MostTotal, 0, 0).ended("[999999 0 0] settled won [0] away []")
	equal(t, len(g.Active()), 3)
	equal(t, inHall(t, "standard", 2).play("call").settle(0, 0).ended("[0 0] settled won [0 1] away []").Cancelled(), false)
	inHall(t, "turns=1", 2).play(entries("50 100")).settle(50, 100).caused("")

	online(t, "turns=3", 2).play("timeout, bust, timeout").settle(0, 0).ended("[0 0] settled won [1] away [0]").
		settle(50, 0).ended("[50 0] settled won [0] away [0]")
	online(t, "standard", 2).play("timeout, timeout").settle(0, 0).ended("[0 0] abandoned won [] away [0 1]").settle(0, 0).caused("")
	online(t, "standard", 3).play("timeout, B resigns").settle(0, 0, 0).ended("[0 0 0] settled won [0 1 2] away []")
}

func TestWhatATournamentsTableRefuses(t *testing.T) {
	g := inHall(t, "standard", 2).refuses("add 0", ErrTournamentTable)
	refused(t, g.decide(Settle{[]int{50}}), refusal.Error{Code: "total_count", Field: "score", Count: 1, Most: 2})
	refused(t, g.decide(Settle{[]int{50, -1}}), TotalError("-1"))
	refused(t, g.decide(Settle{[]int{MostTotal + 1, 0}}), TotalError("1000000"))
	refused(t, g.CheckCopy(), ErrTournamentTable)
	refused(t, g.play("cancel").CheckRematch("A"), ErrTournamentTable)
	refused(t, pad(t, "standard", "A B").decide(Settle{[]int{0, 0}}), ErrNoTournament)

	shared := Finished{Reason: Called, Winner: new(Seat(0)), Winners: []Seat{0, 2}, ResultPoints: []int{0, 0}}
	for _, e := range []Event{shared, Settled{[]int{1, 2, 3}}} {
		if _, err := Fold(inHall(t, "standard", 2).State, e); err == nil {
			t.Errorf("%+v fits a table of two", e)
		}
	}
}

func anyAtTournamentsTable(t *rapid.T, s State) Command {
	seat := Seat(rapid.IntRange(0, len(s.Players)-1).Draw(t, "seat"))
	points := rules.Step * rapid.SampledFrom([]int{0, 0, 10, 10, 20, 40}).Draw(t, "steps")
	if rapid.IntRange(0, 29).Draw(t, "rare") == 15 {
		totals := rapid.SliceOfN(rapid.IntRange(0, 2), len(s.Players), len(s.Players)).Draw(t, "totals")
		return rapid.SampledFrom([]Command{Settle{totals}, Settle{s.Scores()}, CallTime{}, Cancel{}}).Draw(t, "organiser")
	}
	if s.Setup.Dice == PadDice {
		score := Score{s.Turn.Seat, points}
		return rapid.SampledFrom([]Command{
			score, score, score, InTime(score), Correct{"A", seat, 1, points}, Undo{"A"}, anyChange(t, s),
		}).Draw(t, "entry")
	}
	var keep []int
	if selections := s.Selections(); s.Status == Playing && len(selections) > 0 {
		keep = selections[s.Richest(selections)].Keep
	}
	roll, bank := Roll{Seat: s.Turn.Seat, Keep: keep}, Bank{s.Turn.Seat, keep}
	return rapid.SampledFrom([]Command{roll, bank, roll, bank, TimeOut{s.Turn.Seat}, TimeOut{s.Turn.Seat}, Resign{seat}}).Draw(t, "move")
}

func TestAnyTournamentsTableIsWonByThoseLevelAtTheTopWithNoExtraTurns(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		ruleSet := anyRules(t)
		ruleSet.Target = 2000
		kind := rapid.SampledFrom([]DiceKind{PadDice, ServerDice}).Draw(t, "dice")
		var s State
		seed := Seed{rapid.Byte().Draw(t, "seed")}
		attempt(t, &s, Create{Setup: tournamentOf(ruleSet, kind, rapid.IntRange(2, 6).Draw(t, "seats"))})
		for range 80 {
			before, command := s, anyAtTournamentsTable(t, s)
			attemptWith(t, &s, command, seed.Throw)
			equal(t, len(s.Active()) > 0 && len(s.Contenders()) == len(s.Active()), true)
			equal(t, ruleSet.Races() || s.Turn.Round <= ruleSet.Turns, true)
			if settle, is := command.(Settle); is {
				equal(t, s.Scores(), settle.Scores)
				equal(t, s.Status, Over)
				equal(t, len(attempt(t, &s, settle)), 0)
			}
			for seat := range Seat(len(s.Players)) {
				p := s.Players[seat]
				equal(t, s.Away(seat) || !before.Away(seat), true)
				if reason := s.Result.Reason; s.Result.HasResult() && reason != SixOfAKind && reason != LastOneLeft {
					equal(t, s.Won(seat), !p.Resigned && p.Score == s.LeadingScore() && (p.Score > 0 || !s.Away(seat)))
				}
			}
		}
	})
}
