package parts

import (
	"tenthousand/engine"
	"tenthousand/engine/rules"
	"tenthousand/views/words"
)

// RulesName is what a rule set is called.
func RulesName(w *words.Catalogue, ruleSet rules.Set) string {
	switch preset, changed := ruleSet.Nearest(); {
	case len(changed) == 0:
		return w.RulesOfPreset(w.Preset(preset.Name))
	case len(changed) == 1 && changed[0].Name == "target":
		return w.RulesOfPresetTo(w.Preset(preset.Name), ruleSet.Target)
	}
	return w.RulesOfTheHouse()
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
