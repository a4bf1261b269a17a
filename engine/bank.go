package engine

import (
	"slices"

	"tenthousand/engine/rules"
)

// RulesFor is the game's rules as they bind one seat: under stay_open, there is
// no opening once it has banked.
func (s State) RulesFor(seat Seat) rules.Set {
	ruleSet := s.Setup.Rules
	if ruleSet.StayOpen && s.Players[seat].Banked > 0 {
		ruleSet.Opening = 0
	}
	return ruleSet
}

// CheckBank says why the mover may not bank after keeping a selection, or returns nil.
func (s State) CheckBank(kept rules.Selection) error {
	return s.checkBank(s.Turn.Points+kept.Reading.Points(), kept.Reading, kept.Hot)
}

// CheckAnyBank says why no keep from the pending throw may be banked, as it would of the richest, or returns nil.
func (s State) CheckAnyBank() error {
	selections := s.Selections()
	if len(selections) == 0 || slices.ContainsFunc(selections, func(kept rules.Selection) bool { return s.CheckBank(kept) == nil }) {
		return nil
	}
	return s.CheckBank(selections[s.Richest(selections)])
}

// CheckBankAsKept is [State.CheckBank] once the dice have been kept, or at a turn's start.
func (s State) CheckBankAsKept() error {
	if len(s.Turn.Kept) == 0 {
		return rules.ErrNothingToBank
	}
	kept, err := s.Setup.Rules.Read(s.Turn.Kept)
	if err != nil {
		return err
	}
	return s.checkBank(s.Turn.Points, kept, len(s.Turn.Kept) == len(s.Turn.Throw))
}

func (s State) checkBank(points int, kept rules.Reading, hot bool) error {
	ruleSet, score := s.RulesFor(s.Turn.Seat), s.Mover().Score
	if err := ruleSet.CheckBank(score, points, hot); err != nil {
		return err
	}
	if ruleSet.Unproved(kept) && !ruleSet.Lands(score, points) {
		return ErrUnproved
	}
	return nil
}
