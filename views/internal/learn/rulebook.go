// Package learn teaches the game: the rules, the odds, and what a coach says.
package learn

import (
	"slices"

	"tenthousand/engine"
	"tenthousand/views/internal/parts"
	"tenthousand/views/internal/words"
)

// scoringRow is one combination, with its points as the engine gives them.
type scoringRow struct {
	dice   engine.Dice
	name   string
	points int
}

func scoringRows(w *words.Catalogue, rules engine.Rules) []scoringRow {
	var rows []scoringRow
	add := func(faces, name string, points int) {
		if points > 0 {
			rows = append(rows, scoringRow{parts.MustDice(faces), name, points})
		}
	}
	for _, face := range []string{"1", "5"} {
		add(face, w.RulebookSingle(face), worth(rules, face))
	}
	for face := engine.Face(1); face <= 6; face++ {
		add(slices.Repeat(engine.Dice{face}, 3).String(), w.RulebookTriple(int(face)), rules.KindPoints(face, 3))
	}
	for i, name := range []string{w.RulebookFourOfAKind(), w.RulebookFiveOfAKind(), w.RulebookSixOfAKind()} {
		n := 4 + i
		if rules.Many != engine.ManyFlat {
			name = w.RulebookTimesTriple(name, rules.KindPoints(4, n)/rules.KindPoints(4, 3))
		}
		if n < engine.AllDice || !rules.SixWins {
			add(slices.Repeat(engine.Dice{4}, n).String(), name, rules.KindPoints(4, n))
		}
	}
	add("12345", w.Set(engine.Part{Combo: engine.ShortStraight, Face: 1}), worth(rules, "12345"))
	add("23456", w.Set(engine.Part{Combo: engine.ShortStraight, Face: 2}), worth(rules, "23456"))
	add("123456", w.RulebookAStraight(), rules.Straight)
	add("223366", w.RulebookThreePairs(), rules.ThreePairs)
	if rules.FourAndPair {
		add("333366", w.RulebookFourAndAPair(), rules.ThreePairs)
	}
	add("222333", w.RulebookTwoTriples(), rules.TwoTriples)
	return rows
}

func worth(rules engine.Rules, faces string) int {
	reading, _ := rules.Read(parts.MustDice(faces))
	return reading.Points()
}

// clauses says everything about a rule set that its scoring table does not.
func clauses(w *words.Catalogue, r engine.Rules, realDice bool) []string {
	var all []string
	add := func(applies bool, text string) {
		if applies {
			all = append(all, text)
		}
	}
	add(r.Ending == engine.AtOnce, w.RulebookAtOnce(r.Target))
	add(r.Ending == engine.EqualTurns, w.RulebookEqualTurns(r.Target))
	add(r.Ending == engine.LastRound, w.RulebookLastRound(r.Target))
	add(r.HasLastTurn(true), w.RulebookTie())
	add(r.HasOpening(), w.RulebookOpening(r.Opening))
	add(r.Minimum > 0, w.RulebookMinimum(r.Minimum))
	add(r.Many == engine.ManyNone, w.RulebookManyNone())
	add(r.MustRoll(true), w.RulebookRollHotDice())
	add(r.TwosWipe, w.RulebookTwosWipe())
	add(r.SixWins, w.RulebookSixWins())
	add(r.First == engine.FirstRollOff && !realDice, w.RulebookRollOff())
	add(r.First == engine.FirstHost || realDice, w.RulebookHostStarts())
	return all
}
