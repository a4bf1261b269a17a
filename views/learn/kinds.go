package learn

import (
	"tenthousand/engine/review"
	"tenthousand/views/parts"
	"tenthousand/views/words"
)

// wording is a kind of error's title, and its rule of thumb if that has no figures.
func wording(w *words.Catalogue, kind review.Kind) (name, thumb string) {
	switch kind {
	case review.TakeMore:
		return w.KindKeepMore(), w.ThumbKeepMore()
	case review.RollMoreDice:
		return w.KindKeepFewer(), w.ThumbKeepFewer()
	case review.RollInstead:
		return w.KindRollInstead(), w.ThumbRollInstead()
	case review.BankLess:
		return w.KindBankLess(), w.ThumbBankLess()
	case review.BankSooner:
		return w.KindBankSooner(), ""
	case review.BankLater:
		return w.KindBankLater(), ""
	case review.EndTheRun:
		return w.KindAvoidThirdBust(), ""
	case review.CountAtTheEnd:
		return w.KindCountAtTheEnd(), w.ThumbLastTurn()
	case review.GoForHotDice:
		return w.KindGoForHotDice(), w.ThumbGoForHotDice()
	case review.TakeOver:
		return w.KindTakeOver(), w.ThumbTakeOver()
	case review.StartAfresh:
		return w.KindStartAfresh(), w.ThumbStartAfresh()
	}
	return string(kind), ""
}

// KindName says in a few words what went wrong: "Banking too soon".
func KindName(w *words.Catalogue, kind review.Kind) string {
	name, _ := wording(w, kind)
	return name
}

// RuleOfThumb states a lesson.
func RuleOfThumb(w *words.Catalogue, l review.Lesson) string {
	switch _, thumb := wording(w, l.Kind); {
	case l.Kind == review.CountAtTheEnd && l.Errors[0].Made.Bank && l.Errors[0].Made.Worth > 0: // it did lead, by too little
		return w.ThumbBiggerLead()
	case thumb != "":
		return thumb
	case l.Kind == review.EndTheRun:
		return w.ThumbThirdBust(l.Dice, l.BankFrom)
	case l.Kind == review.BankSooner:
		return [...]string{
			w.ThumbBankBehind(l.Dice, l.BankFrom), w.ThumbBank(l.Dice, l.BankFrom), w.ThumbBankAhead(l.Dice, l.BankFrom),
		}[l.Standing+1]
	case l.BankFrom == 0:
		return w.ThumbAlwaysRoll(l.Dice)
	}
	return parts.Pick(l.Standing < 0, w.ThumbChase(l.Dice, l.BankFrom), w.ThumbRollOn(l.Dice, l.BankFrom))
}
