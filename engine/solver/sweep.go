package solver

import (
	"context"

	"tenthousand/engine/rules"
	"tenthousand/engine/solver/turn"
)

// solution is a race being solved.
type solution struct {
	*race
	crew  *crew
	hints []hint // by index; nil under three_busts
	falls *falls // nil where no score can fall
	// uppers are by the order and the opponent's standing. A sweep meets each once at every sum, with the mover's score a step lower.
	uppers []upper
}

// upper is the upper part of the turn that was last planned from a score.
type upper struct {
	turn.Upper
	score int
}

func (r *race) solve(ctx context.Context, c *crew, progress func(float64)) error {
	s := &solution{race: r, crew: c, uppers: make([]upper, r.orders*r.standings)}
	if r.ruleSet.ThreeBusts == 0 {
		s.hints = make([]hint, len(r.starts))
	}
	if r.ruleSet.ScoresCanFall() {
		return s.sweepUntilFallsAgree(ctx, progress)
	}
	return s.sweep(ctx, 0, progress)
}

// sweep settles every pair of scores that add up to so many steps or more. A bank raises the sum of the scores, so
// pairs are taken from the highest sum down, and those of one sum are independent.
func (s *solution) sweep(ctx context.Context, lowest int, progress func(float64)) error {
	highest := 2 * (s.scores - 1)
	// The work of a sum is its pairs times the length of their turns.
	work := func(sum int) float64 { return float64((min(sum, highest-sum) + 1) * (highest + 2 - sum)) }
	var done, total float64
	for sum := range highest + 1 {
		total += work(sum)
	}
	for sum := highest; sum >= lowest; sum-- {
		first, last := max(0, sum-s.scores+1), min(sum, s.scores-1)
		if s.orders == 1 {
			last = sum / 2 // the rest are the same pairs, seen from the other seat
		}
		settle := func(d *desk, i int) { s.settleScores(d, (first+i)*rules.Step, (sum-first-i)*rules.Step) }
		if err := s.crew.each(ctx, last-first+1, settle); err != nil {
			return err
		}
		done += work(sum)
		progress(done / total)
	}
	return nil
}

// settleScores settles every matchup in which the starter and the other have these scores.
func (s *solution) settleScores(d *desk, starter, other int) {
	for _, mine := range s.standingsAt(starter) {
		for _, theirs := range s.standingsAt(other) {
			if s.ruleSet.ThreeBusts == 0 {
				s.settlePair(d, matchup{0, mine, theirs})
			} else {
				s.settleRuns(d, matchup{0, mine, theirs})
			}
		}
	}
}

// standingsAt lists those with a score and no busts.
func (s *solution) standingsAt(score int) []Standing {
	if score == 0 && s.ruleSet.StayOpen {
		return []Standing{{}, {Open: true}}
	}
	return []Standing{{Score: score}}
}

// begin starts the plan of a turn, for any bust that is worth up to so much.
func (s *solution) begin(plan *turn.Plan, at matchup, bust float64) {
	stakes := s.bankStakes(at)
	stakes.Bust = bust
	if s.ruleSet.TwosWipe {
		stakes.Wipe = bust
	}
	u := &s.uppers[s.row(at.passed(at.mine))]
	if u.score == at.mine.Score+rules.Step {
		u.Lower()
	} else {
		u.Forget()
	}
	u.score = at.mine.Score
	plan.Begin(stakes, &u.Upper)
}

// finish returns the chance at the start of a turn that has been begun, were a bust worth this much.
func (s *solution) finish(plan *turn.Plan, at matchup, bust float64) float64 {
	switch {
	case !s.ruleSet.TwosWipe:
		return plan.Finish(bust, 0)
	case at.mine.Score == 0 && s.ruleSet.ThreeBusts == 0: // a wipe does no more than a bust
		return plan.Finish(bust, bust)
	}
	return plan.Finish(bust, 1-s.falls.expected(at.passed(at.mine.Wiped(s.ruleSet))))
}

// settleRuns settles two standings under three_busts, with every run of busts for each. A bust adds one to the
// two runs together, or else it is a third and a fall. So the longest runs come first, and each turn is planned once.
func (s *solution) settleRuns(d *desk, first matchup) {
	const longest = rules.BustsToPenalty - 1
	for both := 2 * longest; both >= 0; both-- {
		for player, at := range [...]matchup{first, first.passed(first.mine)} {
			for at.mine.Busts = max(0, both-longest); at.mine.Busts <= min(both, longest); at.mine.Busts++ {
				at.theirs.Busts = both - at.mine.Busts
				plan, next := d[player][at.theirs.Busts], at.passed(at.mine.Busted(s.ruleSet))
				reply := s.starts[s.index(next)]
				if at.mine.Busts == longest {
					reply = s.falls.expected(next)
					s.begin(plan, at, s.bestBust(at))
				}
				s.starts[s.index(at)] = s.finish(plan, at, 1-reply)
			}
		}
	}
}

// bestBust is what the least of banks would be worth, which a bust hardly ever beats.
func (s *solution) bestBust(at matchup) float64 {
	return 1 - s.chance(at.passed(at.mine.Banked(rules.Step)))
}
