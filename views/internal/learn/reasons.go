package learn

import (
	"tenthousand/engine"
	"tenthousand/engine/review"
	"tenthousand/engine/solver"
	"tenthousand/views/internal/parts"
	"tenthousand/views/internal/words"
)

// Reason says in a sentence why a decision's best answer beats the one made.
func Reason(w *words.Catalogue, rules engine.Rules, risks [engine.AllDice + 1]float64, d review.Decision) string {
	best, made, at := d.After(rules, d.Best.Choice), d.After(rules, d.Made.Choice), d.Position
	risk := func(o review.Outcome) string { return w.Percent(risks[o.Left]) }
	kept, _ := d.Throw.At(d.Best.Keep)
	reading, _ := rules.Read(kept)
	switch theme := d.Theme(rules); {
	case best.Beats(made) && len(reading) == 1 && len(kept) > 2:
		return w.ReasonMissedSet(reading.Points(), w.Set(reading[0]))
	case at.Theirs >= rules.Target && d.Best.Bank:
		return w.ReasonPasses(best.Points, at.Theirs)
	case at.Theirs >= rules.Target:
		return w.ReasonNeeds(best.Left, rules.ToPass(at.Mine, at.Theirs), best.Points)
	case theme == review.LastTurn && d.Best.Bank && rules.HasLastTurn(at.Order == 0):
		return w.ReasonFinishes(at.Mine+best.Points-at.Theirs, risk(made))
	case theme == review.LastTurn && d.Best.Bank:
		return w.ReasonWins(best.Points)
	case theme == review.LastTurn:
		return w.ReasonLeadTooSmall(at.Mine+made.Points-at.Theirs, risk(best))
	case theme == review.BankEarly && review.Standing(rules, at) > 0:
		return w.ReasonProtectLead(made.Left, at.Mine-at.Theirs, best.Points, risk(made))
	case theme == review.BankEarly:
		return w.ReasonTooMuchToRisk(made.Left, best.Points, risk(made))
	case theme == review.Chase:
		return w.ReasonChase(at.Theirs-at.Mine, made.Points, risk(best))
	case theme == review.RollOn:
		return w.ReasonTooLittle(best.Left, made.Points, risk(best))
	case d.Best.Bank && theme == review.KeepFewer:
		return w.ReasonStayShort(made.Points - best.Points)
	case d.Best.Bank:
		return w.ReasonBankItAll(best.Points - made.Points)
	case theme == review.KeepFewer:
		return w.ReasonKeepFewer(best.Left, made.Points-best.Points, risk(best), risk(made))
	case best.Left > made.Left:
		return w.ReasonMoreDice(best.Left, risk(best), risk(made))
	}
	return w.ReasonKeepMore(best.Points - made.Points)
}

// RuleOfThumb states a lesson.
func RuleOfThumb(w *words.Catalogue, l review.Lesson) string {
	switch {
	case l.Theme == review.LastTurn:
		return w.ThumbLastTurn()
	case l.Theme == review.KeepFewer:
		return w.ThumbKeepFewer()
	case l.Theme == review.KeepMore:
		return w.ThumbKeepMore()
	case l.Theme == review.BankEarly:
		return [...]string{w.ThumbBankBehind(l.Dice, l.BankFrom), w.ThumbBank(l.Dice, l.BankFrom), w.ThumbBankAhead(l.Dice, l.BankFrom)}[l.Standing+1]
	case l.BankFrom == 0:
		return w.ThumbAlwaysRoll(l.Dice)
	}
	return parts.Pick(l.Theme == review.Chase, w.ThumbChase(l.Dice, l.BankFrom), w.ThumbRollOn(l.Dice, l.BankFrom))
}

// Situation is all that bears on a decision besides its dice.
func Situation(w *words.Catalogue, rules engine.Rules, at solver.Position) string {
	if at.Theirs >= rules.Target {
		return w.ReviewSituationLast(at.Mine, at.Theirs, at.Turn)
	}
	return w.ReviewSituation(at.Mine, at.Theirs, at.Turn)
}
