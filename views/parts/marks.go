package parts

import (
	"slices"

	"tenthousand/engine"
	"tenthousand/engine/rules"
	"tenthousand/views/words"
)

// RulesName is what a rule set is called.
func RulesName(w *words.Catalogue, ruleSet rules.Set) string {
	switch preset, changed := Basis(ruleSet); {
	case ruleSet == rules.TenTurns():
		return w.Preset(ruleSet.Preset())
	case !ruleSet.Races():
		return w.SummaryTurns(ruleSet.Turns, Pick(len(changed) == 0, w.Preset(preset.Name), w.RulesOfTheHouse()))
	case len(changed) > 0:
		return w.RulesOfTheHouse()
	case ruleSet.Target != preset.Rules.Target:
		return w.RulesOfPresetTo(w.Preset(preset.Name), ruleSet.Target)
	default:
		return w.RulesOfPreset(w.Preset(preset.Name))
	}
}

// Basis is the preset that rules are named after, and how they differ from it other than in the game's length.
func Basis(ruleSet rules.Set) (rules.Preset, []rules.Rule) {
	race := ruleSet
	race.Turns = 0
	preset, changed := race.Nearest()
	return preset, slices.DeleteFunc(changed, func(rule rules.Rule) bool {
		return rule.Name == "target" || !ruleSet.Races() && !rule.Applies(ruleSet)
	})
}

// Marks are the words that set a game apart from an ordinary one.
func Marks(w *words.Catalogue, ruleSet rules.Set, dice engine.DiceKind, daily engine.Day, coached bool) []string {
	marks := []string{RulesName(w, ruleSet)}
	if daily != "" {
		marks[0] = w.MarksDaily(w.DayAndMonth(daily.Start()))
	}
	if dice == engine.RealDice {
		marks = append(marks, w.MarksRealDice())
	}
	if dice == engine.PadDice {
		marks = append(marks, w.MarksScorepad())
	}
	if coached {
		marks = append(marks, w.MarksPracticeWithACoach())
	}
	return marks
}

// Matchup names the players, and gives nothing else away.
func Matchup(w *words.Catalogue, players []string) string {
	switch len(players) {
	case 0:
		return ""
	case 1:
		return players[0]
	case 2:
		return w.MarksTwoPlayers(players[0], players[1]).String()
	case 3:
		return w.MarksThreePlayers(players[0], players[1], players[2]).String()
	}
	return w.MarksMorePlayers(len(players)-1, players[0]).String()
}

// ClockMark is the time for each move.
func ClockMark(w *words.Catalogue, seconds int) string {
	if engine.OverDays(seconds) {
		return w.MarksDays(seconds / engine.OneDay)
	}
	return w.MarksClock(seconds)
}
