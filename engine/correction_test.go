package engine

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"tenthousand/engine/rules"
)

// entries turns "500 0 A1=50" into moves. "-B" resigns, "B+" returns, and "+500" adds a seat.
func entries(text string) string {
	var moves []string
	for word := range strings.FieldsSeq(text) {
		switch entry, points, corrects := strings.Cut(word, "="); {
		case entry == "order":
			moves = append(moves, "order "+points)
		case word == "pass", word == "call", word == "cancel":
			moves = append(moves, word)
		case word[0] == '+':
			moves = append(moves, "add "+word[1:])
		case strings.HasSuffix(word, "+"):
			moves = append(moves, word[:1]+" returns")
		case corrects:
			moves = append(moves, fmt.Sprintf("correct %c %s %s", entry[0], entry[1:], points))
		case word == "undo":
			moves = append(moves, "A undoes")
		case word[0] == '-':
			moves = append(moves, word[1:]+" resigns")
		default:
			moves = append(moves, "score "+word)
		}
	}
	return strings.Join(moves, ", ")
}

func TestACorrectedGameIsWhatItsEntriesMake(t *testing.T) {
	for _, s := range []story{
		{"nobody gets an extra turn", "target=2000", "A B C", "500 500 500 1000 600 100 A1=1000", "2000 1100 600, A wins by target"},
		{"the ending was over", "standard", "A B", "9000 9500 A1=10000", "10000 9500, A wins by target"},
		{"a tie stays with the earlier", "target=2000", "A B C", "500 500 500 1550 1500 A1=450 0", "2000 2000 500, A wins by target"},
		{"a run of busts is broken", "zilch", "A B", "1000 300 0 300 0 300 A3=400 0", "1400 900, B to move"},
		{"a penalty is gone", "zilch", "A B", "1000 300 0 300 0 300 0 A4=400", "1400 900, B to move"},
		{"a penalty appears", "zilch", "A B", "1000 300 0 300 300 300 0 A3=0", "500 900, B to move"},
		{"what was lost stays lost", "three_busts=all", "A B", "1000 50 0 50 0 50 0 50 600 A1=500", "600 200, B to move"},
		{"another set off the ending", "ending=last_round", "A B C", "9000 9000 0 5000 1200 A2=500 0", "9500 10200 0, A to move"},
		{"the ending is called off", "target=1000", "A B", "1000 A1=100 50", "100 50, A to move"},
		{"later entries were banked in good faith", "opening=500", "A B", "500 0 100 A1=0", "100 0, B to move"},
		{"the opening is as it stood", "opening=500", "A B", "500 0 600 A2=50", "550 0, B to move"},
		{"an entry now passes the target", "exact=on,target=1000", "A B", "300 0 500 A1=550", "550 0, B to move"},
		{"an entry now fits", "exact=on,target=1000", "A B", "600 0 500 50 A1=500", "1000 0, A wins by target"},
		{"a resignation keeps its place", "target=1000", "A B C", "100 200 -A 300 50 A1=1000", "1000 250 300, C to move"},
		{"or comes after the end", "target=1000", "A B C", "100 200 300 -A 50 A1=1000", "1000 200 300, A wins by target"},
		{"an undo brings entries back", "target=1000", "A B", "100 50 100 50 A1=1000 undo", "200 100, A to move"},
		{"and then takes one away", "standard", "A B", "100 A1=200 undo undo", "0 0, A to move"},
	} {
		t.Run(s.name, func(t *testing.T) { pad(t, s.ruleSet, s.seats).play(entries(s.moves)).stands(s.want) })
	}
}

// column writes a seat's entries as points/total, with what a corrected one was, and a struck one in brackets.
func column(s State, seat Seat) string {
	var cells []string
	for _, e := range s.Sheet()[seat] {
		cell := fmt.Sprintf("%d/%d", e.Points, e.Score)
		if e.Corrected {
			cell = fmt.Sprint(e.Was, ">", cell)
		}
		if e.Struck {
			cell = fmt.Sprint("(", e.Points, ")")
		}
		cells = append(cells, cell)
	}
	return strings.Join(cells, " ")
}

func TestTheSheetMarksWhatWasCorrectedAndWhatIsStruckOut(t *testing.T) {
	g := pad(t, "target=3000", "A B").play(entries("2000 0 0 0 300 900 A1=200 A2=50"))
	equal(t, column(g.State, 0), "2000>200/200 0>50/250 300/550")
	equal(t, [3]int{g.BestTurns()[0], g.Players[0].Busts, g.Players[0].Banked}, [3]int{300, 0, 550})

	g.play(entries("A2=2800"))
	equal(t, []string{column(g.State, 0), column(g.State, 1)}, []string{"2000>200/200 50>2800/3000 (300)", "0/0 0/0 (900)"})
	equal(t, [2]int{g.StruckOut(), g.BestTurns()[1]}, [2]int{2, 0})
}

func TestAStoredDifferenceStandsUntilTheSheetIsCorrectedAgain(t *testing.T) {
	g := pad(t, "zilch", "A B").play(entries("1000 300 0 300 0 300 0"))
	must(t, g.decide(Adjust{By: "A", Turn: 4, Points: 400}))
	g.stands("900 900, B to move")
	equal(t, column(g.State, 0), "1000/1000 0/1000 0/1000 0>400/900")
	g.play(entries("350 B1=400")).stands("1400 1350, A to move").play("A undoes").stands("900 1250, A to move")
}

func TestATurnThatAStoredDifferenceGaveOutOfOrderIsStruckOut(t *testing.T) {
	g := pad(t, "target=1000,ending=last_round", "A B C").play(entries("100 100 100"))
	must(t, g.decide(Adjust{By: "A", Turn: 1, Points: 1000})) // which passes over A
	g.play(entries("200 A1=500")).stands("500 100 100, A to move").play(entries("50 300 B3=350")).stands("550 450 100, C to move")
	equal(t, column(g.State, 1), "100/100 (200) 300>350/450")
}

// told is all that a game's pages can say of it.
func told(s State) string {
	text := fmt.Sprintln(s.Status, s.Closing, s.Result.Reason, s.Result.ResultPoints, s.Turn.Seat, s.Turn.Number, s.Leader(), s.Standings())
	for seat, p := range s.Players {
		text += fmt.Sprintln(p.Score, p.Resigned, p.Owed, p.Turns, p.Busts, p.Banked, p.TimeOuts, p.BustRun, s.Won(Seat(seat)),
			s.BestTurns()[seat])
	}
	for turn := range s.Log() {
		text += fmt.Sprintln(turn.Seat, turn.Number, turn.End, turn.Points, turn.Score, turn.Penalty, turn.Penalised)
	}
	return text
}

func TestAnySheetWithCorrectionsEqualsTheSameEntriesTypedRightly(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		ruleSet := anyRules(t)
		ruleSet.Target = rapid.SampledFrom([]int{1000, 2000, 5000}).Draw(t, "target")
		seats := rapid.IntRange(MinSeats, 4).Draw(t, "seats")
		// Later entries are not held to these again, so the fair copy is typed without them.
		lenient := ruleSet
		lenient.Opening, lenient.Minimum = 0, 0

		var s State
		attempt(t, &s, Create{Setup: padOf(ruleSet, seats)})
		var typed []Command    // the sheet as it should have been
		var before [][]Command // what each undo brings back
		for range 60 {
			points, seat := rules.Step*max(rapid.IntRange(-12, 20).Draw(t, "steps"), 0), Seat(rapid.IntRange(0, seats-1).Draw(t, "seat"))
			score, correct := Score{s.Turn.Seat, points}, Correct{"A", seat, rapid.IntRange(1, 5).Draw(t, "turn"), points}
			choices := slices.Concat(slices.Repeat([]Command{score, score, correct}, 5),
				[]Command{Undo{"A"}, Undo{"A"}, TimeOut{s.Turn.Seat}, Resign{seat}})
			command := rapid.SampledFrom(choices).Draw(t, "command")
			caused := attempt(t, &s, command)
			if len(caused) == 0 {
				continue
			}
			switch c := command.(type) {
			case Undo:
				typed, before = before[len(before)-1], before[:len(before)-1]
			case Correct:
				before, typed = append(before, typed), slices.Clone(typed)
				turn := 0
				for i, earlier := range typed {
					if entry, entered := earlier.(Score); entered && entry.Seat == c.Seat || earlier == (TimeOut{c.Seat}) {
						turn++
						if turn == c.Turn {
							typed[i] = Score{c.Seat, c.Points}
						}
					}
				}
			default:
				before, typed = append(before, typed), append(slices.Clone(typed), c)
			}
			var fair State
			attempt(t, &fair, Create{Setup: padOf(lenient, seats)})
			for _, c := range typed {
				attempt(t, &fair, c)
			}
			if got, want := told(s), told(fair); got != want {
				t.Fatalf("after %#v the game is\n%s\nbut typed rightly it is\n%s", command, got, want)
			}
		}
	})
}

// correctedSheet is the events of so many rounds, and then of four corrections for each.
func correctedSheet(tb testing.TB, rounds int, correct func(Correct) Command) []Event {
	var s State
	all := attempt(tb, &s, Create{Setup: padOf(rules.Standard(), 2)})
	for range 2 * rounds {
		all = append(all, attempt(tb, &s, Score{Seat: s.Turn.Seat})...)
	}
	corrections := rounds * 99 / 25
	for i := range corrections {
		all = append(all, attempt(tb, &s, correct(Correct{By: "A", Turn: 1, Points: 50 + 50*(i%2)}))...)
	}
	if len(all) != 2+4*rounds+corrections {
		tb.Fatalf("some commands were refused: there are %d events", len(all))
	}
	return all
}

// BenchmarkCorrectedSheet folds a game and reads its sheet, as a first view does.
func BenchmarkCorrectedSheet(b *testing.B) {
	for _, form := range []struct {
		name    string
		correct func(Correct) Command
	}{{"corrected", func(c Correct) Command { return c }}, {"adjusted", func(c Correct) Command { return Adjust(c) }}} {
		for _, rounds := range []int{250, 2500} {
			events := correctedSheet(b, rounds, form.correct)
			b.Run(fmt.Sprint(form.name, "/rounds=", rounds), func(b *testing.B) {
				b.ReportAllocs()
				for b.Loop() {
					if s, err := Fold(State{}, events...); err != nil || len(s.Sheet()[0]) != rounds {
						b.Fatal(err)
					}
				}
			})
		}
	}
}
