package tournaments

import (
	"tenthousand/app/tournament"
	"tenthousand/views/parts"
	"tenthousand/views/words"
)

// Describe says in a sentence how a tournament is played.
func Describe(w *words.Catalogue, p tournament.Plan) string {
	limit := parts.Pick(p.Minutes == 0, w.PlanNoLimit(), w.PlanLimit(p.Minutes))
	ranking := parts.Pick(p.RankBy == tournament.ByWins, w.PlanByWins(), w.PlanByScore())
	return w.PlanSentence(p.Rounds, limit, ranking, parts.RulesName(w, p.Rules), p.TableSize)
}

// Takes says about how long that is.
func Takes(w *words.Catalogue, p tournament.Plan) string {
	length := int(p.Length().Minutes())
	switch hours, minutes := length/60, length%60; {
	case hours == 0:
		return w.PlanTakesMinutes(minutes)
	case minutes == 0:
		return w.PlanTakesHours(hours)
	default:
		return w.PlanTakesBoth(hours, minutes)
	}
}
