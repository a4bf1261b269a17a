package learn

import (
	"tenthousand/engine/review"
	"tenthousand/engine/rules"
	"tenthousand/engine/solver"
	"tenthousand/views/parts"
	"tenthousand/views/words"
)

// Reason says in a sentence why a decision's best answer beats the one made.
func Reason(w *words.Catalogue, ruleSet rules.Set, busts rules.BustOdds, d review.Decision) string {
	best, made, at := d.After(ruleSet, d.Best.Choice), d.After(ruleSet, d.Made.Choice), d.Position
	risk := func(o review.Outcome) string {
		return w.Percent(busts.Of(o.Left, ruleSet.Room(at.Mine(), o.Points)))
	}
	kept, _ := d.Throw.At(d.Best.Keep)
	reading, _ := ruleSet.Read(kept)
	switch theme := d.Theme(ruleSet); {
	case best.Beats(made) && len(reading) == 1 && (len(kept) > 2 || reading[0].Combo == rules.OwnCombo):
		return w.ReasonMissedSet(reading.Points(), w.Set(reading[0]))
	case best.Points > made.Points && len(kept) < len(d.Made.Keep) && theme == review.KeepMore && (d.Best.Bank || best.Left < made.Left):
		return w.ReasonFewerScoreMore(best.Points - made.Points)
	case at.Theirs() >= ruleSet.Target && d.Best.Bank:
		return w.ReasonPasses(best.Points, at.Theirs())
	case at.Theirs() >= ruleSet.Target:
		return w.ReasonNeeds(best.Left, ruleSet.ToPass(at.Mine(), at.Theirs()), best.Points)
	case theme == review.LastTurn && d.Best.Bank && ruleSet.HasLastTurn(at.Order == 0):
		return w.ReasonFinishes(at.Mine()+best.Points-at.Theirs(), risk(made))
	case theme == review.LastTurn && d.Best.Bank:
		return w.ReasonWins(best.Points)
	case theme == review.LastTurn:
		return w.ReasonLeadTooSmall(at.Mine()+made.Points-at.Theirs(), risk(best))
	case theme == review.BankEarly && review.Standing(ruleSet, at) > 0:
		return w.ReasonProtectLead(made.Left, at.Mine()-at.Theirs(), made.Points, risk(made))
	case theme == review.BankEarly, d.Best.Bank && !d.Made.Bank && theme == review.KeepFewer:
		return w.ReasonTooMuchToRisk(made.Left, made.Points, risk(made))
	case theme == review.Chase:
		return w.ReasonChase(at.Theirs()-at.Mine(), made.Points, risk(made))
	case theme == review.RollOn:
		return w.ReasonTooLittle(made.Left, made.Points, risk(made))
	case theme == review.KeepFewer && (d.Best.Bank || best.Left <= made.Left):
		return w.ReasonStayShort(made.Points - best.Points)
	case d.Best.Bank && d.Made.Bank:
		return w.ReasonBankItAll(best.Points - made.Points)
	case best.Points < made.Points:
		return w.ReasonKeepFewer(best.Left, made.Points-best.Points, risk(best), risk(made))
	case best.Left > made.Left && !d.Best.Bank:
		return w.ReasonMoreDice(best.Left, risk(best), risk(made))
	}
	return w.ReasonKeepMore(best.Points - made.Points)
}

// RuleOfThumb states a lesson.
func RuleOfThumb(w *words.Catalogue, l review.Lesson) string {
	switch {
	case l.Thumb == review.CountAtTheEnd:
		return w.ThumbLastTurn()
	case l.Thumb == review.RollMoreDice:
		return w.ThumbKeepFewer()
	case l.Thumb == review.GoForHotDice:
		return w.ThumbGoForHotDice()
	case l.Thumb == review.RollInstead:
		return w.ThumbRollInstead()
	case l.Thumb == review.TakeMore:
		return w.ThumbKeepMore()
	case l.Thumb == review.BankLess:
		return w.ThumbBankLess()
	case l.Thumb == review.BankSooner:
		return [...]string{
			w.ThumbBankBehind(l.Dice, l.BankFrom), w.ThumbBank(l.Dice, l.BankFrom), w.ThumbBankAhead(l.Dice, l.BankFrom),
		}[l.Standing+1]
	case l.BankFrom == 0:
		return w.ThumbAlwaysRoll(l.Dice)
	}
	return parts.Pick(l.Standing < 0, w.ThumbChase(l.Dice, l.BankFrom), w.ThumbRollOn(l.Dice, l.BankFrom))
}

// Situation is all that bears on a decision besides its dice.
func Situation(w *words.Catalogue, ruleSet rules.Set, at solver.Position) string {
	if at.Theirs() >= ruleSet.Target {
		return w.ReviewSituationLast(at.Mine(), at.Theirs(), at.Turn)
	}
	return w.ReviewSituation(at.Mine(), at.Theirs(), at.Turn)
}
