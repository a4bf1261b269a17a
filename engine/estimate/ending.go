package estimate

import (
	"tenthousand/engine"
	"tenthousand/engine/rules"
	"tenthousand/engine/solver"
)

// ending is a table at which some seats have one turn left, and the rest have none.
type ending struct {
	*dice
	standings   []solver.Standing
	first, last int // that have a turn
	least       [engine.MaxSeats]int
}

// ending begins with the mover's turn if first is 0, and after it if first is 1.
func (d *dice) ending(at solver.Position, first int) ending {
	e := ending{dice: d, standings: at.Standings[:at.Seats], first: first, last: at.Following(d.ruleSet)}
	for seat, v := range e.standings {
		e.least[seat] = d.need(v, 0)
	}
	return e
}

func (e *ending) plays(seat int) bool { return e.first <= seat && seat <= e.last }

// reaches is the chance that a seat which aims at a score ends on it or above, taking over any offer that helps.
func (e *ending) reaches(seat, score int, offer engine.Offer) float64 {
	need := score - e.standings[seat].Score
	switch {
	case need <= 0:
		return 1
	case !e.plays(seat):
		return 0
	}
	chance := e.pursuit.Chance(max(need, e.least[seat]))
	if offer.Dice > 0 {
		chance = max(chance, e.pursuit.With(offer.Dice, max(need, e.least[seat])-offer.Points))
	}
	return chance
}

// playOff is the chance that the later of two seats wins the extra turns for a tie, knowing what it needs.
const playOff = 0.6

// beats is the chance that a seat does better than a score. A race that is level goes to whoever got there first.
func (e *ending) beats(seat, score int, offer engine.Offer) float64 {
	gap, passes := score-e.standings[seat].Score, e.reaches(seat, score+rules.Step, offer)
	switch {
	case gap == 0 && e.ruleSet.Races():
		return 1
	case gap == 0 && e.plays(seat):
		return playOff + (1-playOff)*passes
	case gap == 0:
		return 1 - playOff
	case e.plays(seat) && gap >= e.least[seat] && gap/rules.Step < len(e.outdoes):
		return max(passes, e.outdoes[gap/rules.Step])
	}
	return passes
}

// holds is the chance that the mover wins with this final score. The offer is the next seat's.
func (e *ending) holds(score int, offer engine.Offer) float64 {
	chance := 1.0
	for seat := 1; seat < len(e.standings); seat++ {
		chance, offer = chance*(1-e.beats(seat, score, offer)), engine.Offer{}
	}
	return chance
}

// chance is any seat's. Of two that can both pass the leader, each is taken to win half the time.
func (e *ending) chance(seat int) float64 {
	mark, chance, threat := e.standings[seat].Score, 1.0, 1.0
	if e.plays(seat) {
		best := 0
		for other, v := range e.standings {
			if other != seat {
				best = max(best, v.Score)
			}
		}
		mark, chance, threat = max(mark, best), e.reaches(seat, best+rules.Step, engine.Offer{}), 0.5
	}
	for other, v := range e.standings {
		switch {
		case other == seat, e.plays(seat) && !e.plays(other):
		case e.plays(other) && v.Score <= mark:
			chance *= 1 - threat*e.reaches(other, mark+rules.Step, engine.Offer{})
		case v.Score > mark:
			return 0
		case v.Score == mark:
			chance /= 2
		}
	}
	return chance
}
