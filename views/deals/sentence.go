package deals

import (
	"slices"

	"tenthousand/engine/compare"
	"tenthousand/engine/rules"
	"tenthousand/views/parts"
	"tenthousand/views/words"
)

// sentence tells where two games parted in a turn. The reader's clause comes first, so that "You" always begins it.
func sentence(w *words.Catalogue, row compare.Row, who [2]words.Person) string {
	first := 0
	if who[1].You {
		first = 1
	}
	return w.CompareBoth(clause(w, row, first, who[first]), clause(w, row, 1-first, who[1-first]))
}

// clause is what one side did at the parting, and what came of it.
func clause(w *words.Catalogue, row compare.Row, side int, who words.Person) string {
	turn, parting := row.Turns[side], row.Parting
	switch rolled := turn.RolledOn(parting.Throw); {
	case len(row.Turns[1-side].Throws) == 0: // the other stopped for good, so this one turn's outcome is beside the point
		return w.ComparePlayedOn(who).String()
	case parting.Forced[side]:
		return outcome(w, w.CompareHadToRoll(who), turn, who.You)
	case rolled && parting.OtherDice:
		return outcome(w, w.CompareKeptAndRolled(faces(turn.Throws[parting.Throw].Kept), who), turn, who.You)
	case rolled:
		return outcome(w, w.CompareRolledOn(who), turn, who.You)
	case turn.End == compare.GaveUp:
		return w.CompareGaveUp(who).String()
	case turn.End == compare.OutOfTime:
		return w.CompareOutOfTime(who).String()
	case parting.OtherDice:
		return w.CompareKeptAndBanked(faces(turn.Throws[parting.Throw].Kept), who, turn.Gain).String()
	}
	return w.StoryBanked(who, turn.Gain).String()
}

// outcome ends a clause about someone who played on. Most languages have other verbs for the reader.
func outcome(w *words.Catalogue, decision words.Text, turn compare.Turn, you bool) string {
	did := decision.String()
	switch {
	case turn.End == compare.Banked:
		return parts.Pick(you, w.CompareAndYouMade(did, turn.Gain), w.CompareAndMade(did, turn.Gain))
	case turn.End == compare.Wiped:
		return parts.Pick(you, w.CompareAndYouWiped(did), w.CompareAndWiped(did))
	case turn.End == compare.AllAlike:
		return parts.Pick(you, w.CompareAndYouAllAlike(did), w.CompareAndAllAlike(did))
	case turn.End.Stopped():
		return parts.Pick(you, w.CompareAndYouStopped(did), w.CompareAndStopped(did))
	case turn.Gain < 0:
		return parts.Pick(you, w.CompareAndYouPaid(did, -turn.Gain), w.CompareAndPaid(did, -turn.Gain))
	}
	return parts.Pick(you, w.CompareAndYouBusted(did), w.CompareAndBusted(did))
}

// faces names each die, since two keeps may differ only in how many of a face they have.
func faces(dice rules.Dice) string {
	var text []rune
	for _, face := range slices.Sorted(slices.Values(dice)) {
		text = append(text, '\u00a0', '0'+rune(face))
	}
	return string(text[1:])
}

// mark is a turn's points, or why it has none.
func mark(w *words.Catalogue, turn compare.Turn) string {
	switch {
	case turn.Gain > 0:
		return "+" + w.Number(turn.Gain)
	case turn.Gain < 0:
		return "−" + w.Number(-turn.Gain)
	case turn.End == compare.Unplayed:
		return words.NoFigure
	case turn.End == compare.AllAlike:
		return w.CompareMarkAllAlike()
	case turn.End == compare.GaveUp:
		return w.CompareMarkGaveUp()
	case turn.End == compare.OutOfTime:
		return w.CompareMarkOutOfTime()
	}
	return w.CompareBust()
}
