package engine

import "slices"

// MayBank reports whether a player with this score may bank a turn of these
// points. Hot means that the last of the hand was just kept. The keep is taken
// as proved: [State.CheckBank] knows whether it is.
func (r Rules) MayBank(score, points int, hot bool) bool {
	return points > 0 && (r.Lands(score, points) || points >= r.LeastBank(score) && !r.MustRoll(hot))
}

// Unproved reports whether the prove rule forbids a bank after a keep.
func (r Rules) Unproved(kept Reading) bool { return r.Prove && !kept.hasSingle() }

// MustRoll reports whether the dice forbid a bank, whatever the points.
func (r Rules) MustRoll(hot bool) bool { return hot && r.RollHotDice }

// CheckBank says why [Rules.MayBank] does not, or returns nil.
func (r Rules) CheckBank(score, points int, hot bool) error {
	switch {
	case r.MayBank(score, points, hot):
		return nil
	case points == 0:
		return ErrNothingToBank
	case r.MustRoll(hot):
		return ErrMustRollHotDice
	}
	least := r.LeastBank(score)
	return ShortBankError{Least: least, Missing: least - points, Opening: score == 0 && r.HasOpening()}
}

// HasOpening reports whether a first bank takes more than any other.
func (r Rules) HasOpening() bool { return r.LeastBank(0) > r.LeastBank(Step) }

// LeastBank is the smallest turn that a player with this score may bank.
func (r Rules) LeastBank(score int) int {
	if score == 0 {
		return max(r.Opening, r.Minimum)
	}
	return r.Minimum
}

// ToPass is the smallest bank that takes a player with this score past a leader.
func (r Rules) ToPass(score, leader int) int { return max(leader-score+Step, r.LeastBank(score)) }

// HasLastTurn reports whether a player may answer another's bank at the target.
// Later means that they come after that player in the round, counted from the starter.
func (r Rules) HasLastTurn(later bool) bool {
	return !r.Exact && (r.Ending == LastRound || r.Ending == EqualTurns && later)
}

// RulesFor is the game's rules as they bind one seat: under stay_open, there is
// no opening once it has banked.
func (s State) RulesFor(seat Seat) Rules {
	rules := s.Setup.Rules
	if rules.StayOpen && s.Players[seat].Banked > 0 {
		rules.Opening = 0
	}
	return rules
}

// CheckBank says why the mover may not bank after keeping a selection, or returns nil.
func (s State) CheckBank(kept Selection) error {
	return s.checkBank(s.Turn.Points+kept.Reading.Points(), kept.Reading, kept.Hot())
}

// CheckAnyBank says why no keep from the pending throw may be banked, as it would of the richest, or returns nil.
func (s State) CheckAnyBank() error {
	selections := s.Selections()
	if len(selections) == 0 || slices.ContainsFunc(selections, func(kept Selection) bool { return s.CheckBank(kept) == nil }) {
		return nil
	}
	return s.CheckBank(selections[s.Richest(selections)])
}

// CheckBankAsKept is [State.CheckBank] once the dice have been kept, or at a turn's start.
func (s State) CheckBankAsKept() error {
	kept, err := s.Setup.Rules.Read(s.Turn.Kept)
	if len(s.Turn.Kept) == 0 {
		return ErrNothingToBank
	} else if err != nil {
		return err
	}
	return s.checkBank(s.Turn.Points, kept, len(s.Turn.Kept) == len(s.Turn.Throw))
}

func (s State) checkBank(points int, kept Reading, hot bool) error {
	rules, score := s.RulesFor(s.Turn.Seat), s.Mover().Score
	if err := rules.CheckBank(score, points, hot); err != nil {
		return err
	}
	if rules.Unproved(kept) && !rules.Lands(score, points) {
		return ErrUnproved
	}
	return nil
}
