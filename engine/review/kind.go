package review

import (
	"cmp"
	"slices"

	"tenthousand/engine/rules"
)

// Kind is a kind of error, named by what mends it. Programs read these names, so they never change.
type Kind string

// The kinds of error.
const (
	TakeMore      Kind = "keep_more"        // keep the dice that score more
	RollMoreDice  Kind = "keep_fewer"       // when rolling on, keep fewer
	RollInstead   Kind = "roll_instead"     // keep fewer and roll, where keeping more and banking tempts
	BankLess      Kind = "bank_less"        // bank a smaller keep
	BankSooner    Kind = "bank_sooner"      // with the dice that were kept, bank
	BankLater     Kind = "bank_later"       // with the dice that were kept, roll on
	EndTheRun     Kind = "avoid_third_bust" // bank, where a bust would bring a penalty
	CountAtTheEnd Kind = "count_at_the_end" // bank or roll by who can still pass whom
	GoForHotDice  Kind = "go_for_hot_dice"  // keep every die, though fewer would score more
	TakeOver      Kind = "take_over"        // take the turn on offer
	StartAfresh   Kind = "start_afresh"     // leave it
)

// Kind speaks of the move that was made, since that is what its player will meet again. It is for an error only.
func (d Decision) Kind(ruleSet rules.Set) Kind {
	best, made := d.After(ruleSet, d.Best.Choice), d.After(ruleSet, d.Made.Choice)
	switch theme := d.Theme(ruleSet); {
	case d.Best.Take:
		return TakeOver
	case d.Made.Take:
		return StartAfresh
	case theme == LastTurn && d.Best.Bank != d.Made.Bank:
		return CountAtTheEnd
	case theme == ThirdBust:
		return EndTheRun
	case theme == BankEarly:
		return BankSooner
	case theme == Chase, theme == RollOn:
		return BankLater
	case best.Points > made.Points:
		return TakeMore
	case d.Best.Bank:
		return BankLess
	case best.Left == ruleSet.Hand:
		return GoForHotDice
	case d.Made.Bank:
		return RollInstead
	}
	return RollMoreDice
}

// Group is errors of one kind.
type Group struct {
	Kind   Kind
	Errors []Decision // the worst first
	Loss   float64    // of them all
}

// ByKind groups the errors among some decisions, of one game or many. The costliest kind comes first.
func ByKind(ruleSet rules.Set, decisions []Decision) (groups []Group) {
	for _, d := range worstFirst(decisions) {
		kind := d.Kind(ruleSet)
		i := slices.IndexFunc(groups, func(g Group) bool { return g.Kind == kind })
		if i < 0 {
			i, groups = len(groups), append(groups, Group{Kind: kind})
		}
		groups[i].Errors = append(groups[i].Errors, d)
		groups[i].Loss += d.Loss
	}
	slices.SortStableFunc(groups, func(a, b Group) int { return cmp.Compare(b.Loss, a.Loss) })
	return groups
}
