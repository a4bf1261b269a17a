package bot

import (
	"slices"

	"tenthousand/engine"
	"tenthousand/engine/rules"
	"tenthousand/engine/solver"
	"tenthousand/engine/solver/turn"
)

func (b *Bot) hard(s engine.State, odds *solver.Odds) engine.Choice {
	switch {
	case len(s.Players) > 2, odds == nil && !pointsWillDo(s.Setup.Rules):
		return b.choose(s, b.byEstimate)
	case odds == nil:
		return b.ForPointsThenWin(s)
	}
	return b.choose(s, func(s engine.State, moves []turn.Move) turn.Move { return b.byPoints(s, odds.Best(s, moves)) })
}

// pointsWillDo reports whether play for points leaves no rule out of account.
func pointsWillDo(ruleSet rules.Set) bool { return !ruleSet.Exact && solver.Check(ruleSet) == nil }

// ForPoints answers the pending throw for the most points on average, and banks
// as soon as that reaches its goal. It is a yardstick for the levels.
func (b *Bot) ForPoints(s engine.State) engine.Choice { return b.choose(s, b.byPoints) }

// ForPointsThenWin plays for points until the target is on the table or this is
// a last turn, and then for the win. Two-player hard does so while it has no table.
func (b *Bot) ForPointsThenWin(s engine.State) engine.Choice {
	return b.choose(s, func(s engine.State, moves []turn.Move) turn.Move {
		if s.Closing || reachesGoal(s, richestRoll(moves)) {
			return b.byEstimate(s, moves)
		}
		return b.points().best(s, moves)
	})
}

func (b *Bot) byEstimate(s engine.State, moves []turn.Move) turn.Move {
	return b.byPoints(s, b.estimate(s, s.Turn.Points).Best(moves))
}

// estimate plans the mover's turn from these points upwards: for the win, or alone for the highest final score.
func (b *Bot) estimate(s engine.State, points int) *turn.Plan {
	plan := b.model().NewPlan()
	switch {
	case s.Setup.Rules.Races():
		plan.Solve(b.race().stakes(s), points)
	case s.Alone():
		stakes, _ := b.prospects().stakes(standingOf(s, s.Turn.Seat), s.TurnsLeft(s.Turn.Seat), points)
		plan.Solve(stakes, points)
	default:
		plan.Solve(b.rounds().stakes(s, points), points)
	}
	return plan
}

// byPoints also decides among moves that win equally often. A lead can be so large
// that no risk shows in the odds, so a bank at the target has to come first.
func (b *Bot) byPoints(s engine.State, moves []turn.Move) turn.Move {
	finishes := func(m turn.Move) bool { return m.Bank && reachesGoal(s, m) }
	if slices.ContainsFunc(moves, finishes) {
		moves = slices.DeleteFunc(moves, func(m turn.Move) bool { return !finishes(m) })
	}
	return b.points().best(s, moves)
}

// reachesGoal reports whether a move's points reach the target, or win the last of the turns with nobody left to answer.
func reachesGoal(s engine.State, m turn.Move) bool {
	score := s.Mover().Score + m.Points
	if s.Setup.Rules.Races() || s.Alone() || !s.Closing {
		return s.Setup.Rules.Reached(score)
	}
	return !slices.ContainsFunc(contenders(s), func(seat engine.Seat) bool { return s.Players[seat].Owed || s.Players[seat].Score >= score })
}
