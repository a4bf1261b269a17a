// Package estimate gives each seat's chance of winning where that cannot be solved.
//
// A seat that plays in a fixed style takes no notice of the others, so what becomes of it can be worked out
// once for a rule set, and the chances at a table of any size follow by multiplying. Each seat is given
// the style that does best against the others'. The turn being played is then planned exactly for those chances.
package estimate

import (
	"slices"

	"tenthousand/engine"
	"tenthousand/engine/rules"
	"tenthousand/engine/solver"
	"tenthousand/engine/solver/turn"
)

// New prepares the odds of two to eight seats under these rules, which [solver.Game.Check] must allow.
func New(ruleSet rules.Set) *solver.Odds {
	model := turn.NewModel(ruleSet)
	e := &estimate{dice: newDice(ruleSet, model)}
	if ruleSet.Races() {
		e.course = newRace(e.dice)
	} else {
		e.course = newRounds(e.dice)
	}
	return solver.Estimated(ruleSet, model, e)
}

// estimate is a [solver.Outlook].
type estimate struct {
	*dice
	course course
}

// A course is how a game runs until its last turns: as a race, or for a number of turns.
type course interface {
	// styles counts them. The first plays for points.
	styles() int
	bytes() int
	// facing gives the chance of one of a table's seats, were it to stand and play otherwise while the rest do not.
	facing(t table, seat int) func(v solver.Standing, style int) float64
}

// table is a position as a turn begins, and the style of each of its standings.
type table struct {
	solver.Position
	styles [engine.MaxSeats]int
}

// passed is the table once the mover's turn has left this standing. The mover comes last in it.
func (t table) passed(after solver.Standing) table {
	style := t.styles[0]
	copy(t.Standings[:], t.Rivals())
	copy(t.styles[:], t.styles[1:t.Seats])
	t.Standings[t.Seats-1], t.styles[t.Seats-1], t.Order = after, style, (t.Order+1)%t.Seats
	if t.Order == 0 && t.Left > 0 {
		t.Left--
	}
	return t
}

// style gives each of a table's first seats in turn its best style, and returns the chances that they had with it.
func (e *estimate) style(t *table, seats int) []float64 {
	chances := make([]float64, seats)
	for seat := range chances {
		t.styles[seat], chances[seat] = e.bestStyle(e.course.facing(*t, seat), t.Standings[seat])
	}
	return chances
}

func (e *estimate) bestStyle(chanceOf func(solver.Standing, int) float64, v solver.Standing) (best int, most float64) {
	for style := range e.course.styles() {
		if chance := chanceOf(v, style); chance > most {
			best, most = style, chance
		}
	}
	return best, min(most, 1)
}

func (e *estimate) Starts(at solver.Position) (chances []float64) {
	if at.Last(e.ruleSet) {
		end := e.ending(at, 0)
		for seat := range at.Seats {
			chances = append(chances, end.chance(seat))
		}
	} else {
		chances = e.style(&table{Position: at}, at.Seats)
	}
	var sum float64
	for _, chance := range chances {
		sum += chance
	}
	if sum == 0 {
		return slices.Repeat([]float64{1 / float64(at.Seats)}, at.Seats)
	}
	for seat := range chances {
		chances[seat] /= sum
	}
	return chances
}

// A turn is not planned to make up a gap of more than farthest points, or to go more than longest beyond that.
const (
	farthest = 60_000
	longest  = 60_000
)

func (e *estimate) Stakes(at solver.Position) turn.Stakes {
	me, end, t, goal := at.Standings[0], e.ending(at, 1), table{Position: at}, at.Theirs()
	if e.ruleSet.Races() {
		goal = max(goal, e.ruleSet.Target)
	}
	worth := func(after solver.Standing) float64 { return end.holds(after.Score, engine.Offer{}) }
	if !at.Last(e.ruleSet) {
		worth = e.beforeTheEnd(&t, end)
	}
	rising := min(max(goal-me.Score, 0), at.Turn+farthest)
	most := rising + at.Turn + longest
	bank := func(points int) float64 { return worth(me.Banked(min(points, most))) }
	stakes := turn.Stakes{
		Bust: worth(me.Busted(e.ruleSet)), Wipe: worth(me.Wiped(e.ruleSet)), Win: 1,
		Bank: bank, Rising: rising, Ceiling: bank(most), Least: me.LeastBank(e.ruleSet),
	}
	if e.ruleSet.Exact {
		stakes.Exactly = e.ruleSet.Room(me.Score, 0)
	}
	if e.ruleSet.Piggyback {
		stakes.Bank = remembered(bank)
		stakes.Leaving = e.leaving(t, end, stakes.Bank)
	}
	return stakes
}

// remembered keeps the latest answer. A plan asks about one total for each number of dice.
func remembered(bank func(points int) float64) func(points int) float64 {
	asked, answer := -1, 0.0
	return func(points int) float64 {
		if points != asked {
			asked, answer = points, bank(points)
		}
		return answer
	}
}

// beforeTheEnd gives the mover's chance by the standing that a turn leaves, where that is not yet a last turn.
// The rivals suit their styles to what the turn brings. It leaves in t those that they have after a turn without points.
func (e *estimate) beforeTheEnd(t *table, end ending) func(solver.Standing) float64 {
	var (
		replies []func(solver.Standing, int) float64
		rivals  = t.Seats - 1
		next    = t.passed(t.Standings[0])
	)
	e.style(&next, t.Seats)
	for _, turns := range []float64{0, 1.5, 4, 12} {
		before := next
		next.Standings[rivals] = e.short(t.Standings[0], int(turns*e.pace))
		if replies != nil && next == before {
			break
		}
		e.style(&next, rivals)
		if replies == nil {
			copy(t.styles[1:], next.styles[:rivals])
		}
		if replies == nil || next.styles != before.styles {
			replies = append(replies, e.course.facing(next, rivals))
		}
	}
	// Waiting must never look safer than a good finish, or the game would not end.
	safest := 1.0
	if e.ruleSet.Races() {
		safest = end.holds(e.ruleSet.Target+4*int(e.pace), engine.Offer{})
	}
	return func(after solver.Standing) float64 {
		if e.ruleSet.Reached(after.Score) {
			return end.holds(after.Score, engine.Offer{})
		}
		least := safest
		for _, reply := range replies {
			_, chance := e.bestStyle(reply, after)
			least = min(least, chance)
		}
		return least
	}
}

func (e *estimate) Bytes() int { return e.course.bytes() }

// Margin is widest in an even game, where a point is worth most, and under piggyback, which is estimated least well.
func (e *estimate) Margin(worth float64) float64 {
	margin := 0.004 + 0.03*worth*(1-worth)
	if e.ruleSet.Piggyback {
		return 2 * margin
	}
	return margin
}
