package rules

// MayBank reports whether a player with this score may bank a turn of these
// points. Hot means that the last of the hand was just kept. The keep is taken
// as proved: the game's State knows whether it is.
func (r Set) MayBank(score, points int, hot bool) bool {
	return points > 0 && (r.Lands(score, points) || points >= r.LeastBank(score) && !r.MustRoll(hot))
}

// Unproved reports whether the prove rule forbids a bank after a keep.
func (r Set) Unproved(kept Reading) bool { return r.Prove && !kept.hasSingle() }

// MustRoll reports whether the dice forbid a bank, whatever the points.
func (r Set) MustRoll(hot bool) bool { return hot && r.RollHotDice }

// CheckBank says why [Set.MayBank] does not, or returns nil.
func (r Set) CheckBank(score, points int, hot bool) error {
	switch {
	case r.MayBank(score, points, hot):
		return nil
	case points == 0:
		return ErrNothingToBank
	case r.MustRoll(hot):
		return ErrMustRollHotDice
	}
	least := r.LeastBank(score)
	short := ErrShortOfMinimum
	if score == 0 && r.HasOpening() {
		short = ErrShortOfOpening
	}
	short.Least, short.Count = least, least-points
	return short
}

// HasOpening reports whether a first bank takes more than any other.
func (r Set) HasOpening() bool { return r.LeastBank(0) > r.LeastBank(Step) }

// LeastBank is the smallest turn that a player with this score may bank.
func (r Set) LeastBank(score int) int {
	if score == 0 {
		return max(r.Opening, r.Minimum)
	}
	return r.Minimum
}

// ToPass is the smallest bank that takes a player with this score past a leader.
func (r Set) ToPass(score, leader int) int { return max(leader-score+Step, r.LeastBank(score)) }

// HasLastTurn reports whether a player may answer another's bank at the target.
// Later means that they come after that player in the round, counted from the starter.
func (r Set) HasLastTurn(later bool) bool {
	return r.Races() && !r.Exact && (r.Ending == LastRound || r.Ending == EqualTurns && later)
}
