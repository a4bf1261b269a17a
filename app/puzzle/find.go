package puzzle

import (
	"cmp"
	"slices"
	"sync"

	"tenthousand/engine"
	"tenthousand/engine/bot"
	"tenthousand/engine/bot/match"
	"tenthousand/engine/review"
	"tenthousand/engine/rules"
	"tenthousand/engine/solver"
)

const (
	// Levels run from 1: see [Temptation].
	Levels = 4
	// clearGap is how much chance the best answer has over every other that is not its equal.
	clearGap = 0.01
	// mostGames bounds the search for an exact level. A game takes a few milliseconds.
	mostGames = 25
)

// Themes are those that can be asked for.
var Themes = []review.Theme{review.KeepFewer, review.BankEarly, review.Chase, review.LastTurn}

var computers = sync.OnceValue(func() *bot.Bot { return bot.New(rules.Standard()) })

func playsLike(level engine.Kind) match.Player {
	return func(s engine.State) engine.Choice { return computers().Choose(level, s, nil) }
}

// cautious takes everything, and banks as soon as that is worth having.
func cautious(s engine.State) engine.Choice {
	all := slices.MaxFunc(s.Selections(), func(a, b rules.Selection) int { return a.Reading.Points() - b.Reading.Points() })
	_, last := s.ToBeat()
	return engine.Choice{Keep: all.Keep, Bank: !last && !all.Hot && s.Turn.Points+all.Reading.Points() >= 300}
}

// Gap is how far the best answers stand above the next, or 0 where all are equal.
func Gap(table *solver.Odds, s engine.State) float64 {
	options := table.Options(s)
	for _, o := range options {
		if gap := options[0].Worth - o.Worth; review.GradeOf(gap) != review.Best {
			return gap
		}
	}
	return 0
}

// Temptation is the wrong answer that the strongest of some ordinary ways of
// playing would give, and a level that says how strong that way is. It is 0 where all get it right.
//
//	1  a cautious or a bold beginner goes wrong, and gives up 2.5 points or more
//	2  they do so more narrowly
//	3  Medium goes wrong
//	4  so does whoever plays for the most points on average
func Temptation(table *solver.Odds, s engine.State) (wrong review.Decision, level int) {
	for i, player := range []match.Player{computers().ForPoints, playsLike(engine.Medium), playsLike(engine.Easy), cautious} {
		if d := review.Judge(table, s, player(s)); d.Grade != review.Best {
			level = Levels - min(i, 2)
			if level == 2 && d.Loss >= 0.025 {
				level = 1
			}
			return d, level
		}
	}
	return review.Decision{}, 0
}

// Wish is the kind of puzzle that is wanted.
type Wish struct {
	Theme review.Theme // empty for any
	Level int
	Not   []ID
}

// Find has computers play until a throw of theirs suits. The same seed finds the
// same puzzle. Where a level is rare in a theme, it settles for the nearest.
func Find(table *solver.Odds, seed uint64, wish Wish) Puzzle {
	var nearest Puzzle
	distance := Levels
	for game := 0; distance > 0 && (game < mostGames || nearest.Throw == nil); game++ {
		// Each game is looked at from a different turn on, or most puzzles would be of the first few.
		from := int((seed>>8 + uint64(game)*5) % 16)
		watched := func(player match.Player) match.Player {
			return func(s engine.State) engine.Choice {
				if s.Turn.Number > from && s.Turn.Pending() != nil && distance > 0 {
					if level := wish.levelOf(table, s); level > 0 && abs(level-wish.Level) < distance {
						nearest, distance = of(s), abs(level-wish.Level)
					}
				}
				return player(s)
			}
		}
		players := []match.Player{watched(playsLike(engine.Medium)), watched(playsLike(engine.Easy))}
		_, _ = match.Play(rules.Standard(), match.Dice(seed, game), players[game%2], players[1-game%2]) // computers make only legal moves
	}
	return nearest
}

// levelOf is 0 for a throw that will not do at all.
func (w Wish) levelOf(table *solver.Odds, s engine.State) int {
	// The button announces a bank that wins, which leaves nothing to solve.
	if Gap(table, s) < clearGap || table.Options(s)[0].Worth == 1 {
		return 0
	}
	wrong, level := Temptation(table, s)
	if level == 0 || wrong.Theme(s.Setup.Rules) != cmp.Or(w.Theme, wrong.Theme(s.Setup.Rules)) || slices.Contains(w.Not, of(s).ID()) {
		return 0
	}
	return level
}

func of(s engine.State) Puzzle { return Puzzle{solver.PositionOf(s), s.Turn.Pending(), s.Turn.Tray} }

func abs(n int) int { return max(n, -n) }

// OfTheDay is the same on every node.
func OfTheDay(table *solver.Odds, day engine.Day) Puzzle {
	n := uint64(day.Start().Unix() / engine.OneDay)
	return Find(table, n*0x9e3779b97f4a7c15, Wish{Theme: Themes[n%uint64(len(Themes))], Level: 3})
}
