package rules

import "cmp"

// ForOdds is r without whatever makes no difference to the odds. Its text is the
// key of a stored table, so for any set that exists it must never change.
func (r Set) ForOdds() Set {
	plain := r
	for i := range all {
		if rule := &all[i]; rule.keepsOdds(r) {
			rule.set(&plain, cmp.Or(rule.sameOddsAs, rule.get(&standard)))
		}
	}
	return plain
}

// Unsolved returns the first rule in force that the solver does not play, and whether there is one.
func (r Set) Unsolved() (Rule, bool) {
	return r.firstInForce(func(rule *Rule) bool { return !rule.solved })
}

// Unestimated returns the first rule in force that neither the solver nor the estimate plays, and whether there is one.
func (r Set) Unestimated() (Rule, bool) {
	return r.firstInForce(func(rule *Rule) bool { return !rule.solved && !rule.estimated })
}

// ScoresCanFall reports whether any rule takes banked points away.
func (r Set) ScoresCanFall() bool { return r.TwosWipe || r.ThreeBusts != 0 }

func (r Set) firstInForce(which func(*Rule) bool) (Rule, bool) {
	for i := range all {
		if rule := &all[i]; which(rule) && !rule.keepsOdds(r) && rule.get(&r) != rule.get(&standard) {
			return *rule, true
		}
	}
	return Rule{}, false
}

func (rule *Rule) keepsOdds(r Set) bool { return rule.sameOdds != nil && rule.sameOdds(r) }
