package views

import (
	"fmt"
	"slices"

	"tenthousand/engine"
)

// quickRules is the quick game that a new table offers beside the presets.
const quickRules = "standard,target=5000"

func rulesName(rules engine.Rules) string {
	switch preset, changed := rules.Nearest(); {
	case len(changed) == 0:
		return capital(preset.Name) + " rules"
	case len(changed) == 1 && changed[0].Name == "target":
		return capital(preset.Name) + " to " + number(rules.Target)
	}
	return "House rules"
}

// scoringRow is one combination, with its points as the engine gives them.
type scoringRow struct {
	dice   engine.Dice
	name   string
	points int
}

func scoringRows(rules engine.Rules) []scoringRow {
	var rows []scoringRow
	add := func(faces, name string, points int) {
		if points > 0 {
			rows = append(rows, scoringRow{mustDice(faces), name, points})
		}
	}
	read := func(faces string) int {
		reading, _ := rules.Read(mustDice(faces))
		return reading.Points()
	}
	add("1", "A 1", read("1"))
	add("5", "A 5", read("5"))
	for face := engine.Face(1); face <= 6; face++ {
		add(slices.Repeat(engine.Dice{face}, 3).String(), fmt.Sprintf("Three %ds", face), rules.KindPoints(face, 3))
	}
	for i, name := range []string{"Four", "Five", "Six"} {
		if n := 4 + i; n < engine.AllDice || !rules.SixWins {
			add(slices.Repeat(engine.Dice{4}, n).String(), name+" of a kind"+kindNote(rules, n), rules.KindPoints(4, n))
		}
	}
	add("12345", "1 to 5", read("12345"))
	add("23456", "2 to 6", read("23456"))
	add("123456", "A straight", rules.Straight)
	add("223366", "Three pairs", rules.ThreePairs)
	if rules.FourAndPair {
		add("333366", "Four and a pair", rules.ThreePairs)
	}
	add("222333", "Two triples", rules.TwoTriples)
	return rows
}

func kindNote(rules engine.Rules, n int) string {
	if rules.Many == engine.ManyFlat {
		return ""
	}
	return fmt.Sprintf(" (%d\u00a0×\u00a0three)", rules.KindPoints(4, n)/rules.KindPoints(4, 3))
}

// clauses says everything about a rule set that its scoring table does not.
func clauses(r engine.Rules, realDice bool) []string {
	target := number(r.Target)
	var all []string
	add := func(applies bool, text string) {
		if applies {
			all = append(all, text)
		}
	}
	add(r.Ending == engine.AtOnce, "The first to bank "+target+" wins at once.")
	add(r.Ending == engine.EqualTurns, "Once someone banks "+target+", the round is played out, so that all have had as many turns. The highest score wins.")
	add(r.Ending == engine.LastRound, "Once someone banks "+target+", everyone else has one more turn. The highest score wins.")
	add(r.Ending != engine.AtOnce, "A tie goes to whoever got there first.")
	add(r.Opening > r.Minimum, "From a score of 0, a turn must reach "+number(r.Opening)+" to be banked.")
	add(r.Minimum > 0, "Every bank must be at least "+number(r.Minimum)+".")
	add(r.Many == engine.ManyNone, "Four or more of a kind earn nothing extra, except as 1s, 5s or a second three.")
	add(r.RollHotDice, "Hot dice must be rolled again, and cannot be banked.")
	add(r.TwosWipe, "Four or more 2s in one throw end the turn and set your score back to 0.")
	add(r.SixWins, "Six of a kind in one throw wins the game on the spot.")
	add(r.First == engine.FirstRollOff && !realDice, "Everyone throws one die, and the highest starts.")
	add(r.First == engine.FirstHost || realDice, "The first seat starts.")
	return all
}

// presetLine describes a rule set that a new table offers.
func presetLine(name string, r engine.Rules) string {
	switch name {
	case "standard":
		return "To " + number(r.Target) + ". Each extra die doubles a three of a kind."
	case "classic":
		return "A straight is " + number(r.Straight) + ", and the first to " + number(r.Target) + " wins at once."
	case "boxed":
		return "As in the shop-bought game: " + number(r.Opening) + " to open, and a last round."
	case "tavern":
		return "A short race to " + number(r.Target) + ", with five-dice straights."
	case "wild":
		return "Four 2s wipe out your score. Six of a kind wins."
	}
	return "Standard rules to " + number(r.Target) + ", in half the time."
}

// ruleChoice is a rule set on offer.
type ruleChoice struct{ text, label, line string }

func ruleChoices() []ruleChoice {
	var choices []ruleChoice
	for _, p := range engine.Presets() {
		choices = append(choices, ruleChoice{p.Name, capital(p.Name), presetLine(p.Name, p.Rules)})
	}
	quick, _ := engine.ParseRules(quickRules)
	return slices.Insert(choices, 1, ruleChoice{quickRules, "Quick game", presetLine("", quick)})
}
