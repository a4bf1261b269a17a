package bot

import (
	"slices"

	"tenthousand/engine"
	"tenthousand/engine/solver"
	"tenthousand/engine/solver/turn"
)

func (b *Bot) byOdds(odds *solver.Odds) strategy {
	return func(s engine.State, moves []turn.Move) turn.Move {
		if odds := b.orOwn(s, odds); odds != nil {
			moves = odds.Best(s, moves)
		}
		return b.byPoints(s, moves)
	}
}

// orOwn is nil only for a game that can have no odds.
func (b *Bot) orOwn(s engine.State, odds *solver.Odds) *solver.Odds {
	switch {
	case odds != nil, solver.GameOf(s).Check() != nil:
		return odds
	case s.Alone():
		return b.alone()
	}
	return b.estimate()
}

// ForPoints answers the pending throw for the most points on average, and banks
// as soon as that reaches its goal. It is a yardstick for the levels.
func (b *Bot) ForPoints(s engine.State) engine.Choice { return b.choose(s, b.byPoints) }

// ForPointsThenWin plays for points until the target is on the table or this is
// a last turn, and then for the win. It is the other yardstick.
func (b *Bot) ForPointsThenWin(s engine.State) engine.Choice {
	return b.choose(s, func(s engine.State, moves []turn.Move) turn.Move {
		if s.Closing || reachesGoal(s, richestRoll(moves)) {
			return b.byOdds(nil)(s, moves)
		}
		return b.points().best(s, moves)
	})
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

// contenders lists the other seats that can still win.
func contenders(s engine.State) []engine.Seat {
	return slices.DeleteFunc(s.Contenders(), func(seat engine.Seat) bool { return seat == s.Turn.Seat })
}
