package bot

import (
	"tenthousand/engine"
	"tenthousand/engine/solver"
	"tenthousand/engine/solver/turn"
)

func (b *Bot) hard(s engine.State, odds *solver.Table) engine.Choice {
	switch {
	case len(s.Players) > 2:
		return b.choose(s, b.byEstimate)
	case odds == nil:
		return b.ForPointsThenWin(s)
	}
	return b.choose(s, func(s engine.State, moves []turn.Move) turn.Move { return b.points.best(s, odds.Best(s, moves)) })
}

// ForPoints answers the pending throw for the most points on average, blind to
// the target. It is a yardstick for the levels.
func (b *Bot) ForPoints(s engine.State) engine.Choice { return b.choose(s, b.points.best) }

// ForPointsThenWin plays for points until the target is on the table or this is
// a last turn, and then for the win. Two-player hard does so while it has no table.
func (b *Bot) ForPointsThenWin(s engine.State) engine.Choice {
	return b.choose(s, func(s engine.State, moves []turn.Move) turn.Move {
		if s.Closing || s.Mover().Score+richestRoll(moves).Points >= s.Setup.Rules.Target {
			return b.byEstimate(s, moves)
		}
		return b.points.best(s, moves)
	})
}

func (b *Bot) byEstimate(s engine.State, moves []turn.Move) turn.Move {
	plan := b.model.NewPlan()
	plan.Solve(b.race.stakes(s), s.Turn.Points)
	return b.points.best(s, plan.Best(moves))
}
