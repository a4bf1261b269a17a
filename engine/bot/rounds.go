package bot

import (
	"slices"

	"tenthousand/engine"
	"tenthousand/engine/rules"
	"tenthousand/engine/solver/turn"
)

// rounds is [race] for a game of a number of turns. It goes by the spread of points over the turns that each seat has left.
type rounds struct {
	*race
	prospects *prospects
	totals    *totals
}

func newRounds(r *race, points *pointsPlans, p *prospects) *rounds {
	return &rounds{r, p, newTotals(r.ruleSet.Turns, points.outcomes(), r.pursuit, r.pace)}
}

// contenders lists the other seats that can still win, in the order of play from the mover.
func contenders(s engine.State) []engine.Seat {
	seats := s.Contenders()
	mover := slices.Index(seats, s.Turn.Seat)
	return slices.Concat(seats[mover+1:], seats[:mover])
}

// stakes values each end of the mover's turn, which stands at these points, by the chance of winning that it leaves.
func (r *rounds) stakes(s engine.State, points int) turn.Stakes {
	if later := s.TurnsLeft(s.Turn.Seat) - 1; later > 0 {
		return r.earlyStakes(s, points, later)
	}
	return r.lastStakes(s, points)
}

// earlyStakes are for a turn that the mover follows with some later ones.
func (r *rounds) earlyStakes(s engine.State, points, later int) turn.Stakes {
	others, now := contenders(s), standingOf(s, s.Turn.Seat)
	// Whoever begins the last round has no final score to aim at.
	first := slices.IndexFunc(others, func(seat engine.Seat) bool { return s.TurnsLeft(seat) == later })
	adds := func(place, turns int) *spread {
		if place == first {
			return &r.totals.blind[turns]
		}
		return &r.totals.aimed[turns]
	}
	rivals := make([]curve, len(others))
	for place, seat := range others {
		turns := s.TurnsLeft(seat)
		rivals[place] = r.totals.under(r.worth(standingOf(s, seat), turns), adds(place, turns))
	}
	wins := r.totals.outscores(adds(-1, later), rivals)

	stakes := stakesOf(r.ruleSet, now, points, func(after standing) float64 { return wins.at(r.worth(after, later)) })
	if r.ruleSet.Piggyback && s.WouldBeOffered(others[0], 0) {
		bank := stakes.Bank
		stakes.Leaving = func(points, dice int) float64 {
			// What the next player gains counts as the mover's loss, shared among all the rivals.
			gift := r.takenGain(engine.Offer{Points: points, Dice: dice}) / float64(len(others))
			return min(bank(points), wins.at(r.worth(standing{score: now.score + points}, later)-gift))
		}
	}
	return stakes
}

// worth is a score, less what the opening, a run of busts or a wipe will cost it on average before the last of these turns.
func (r *rounds) worth(now standing, turns int) float64 {
	return r.prospects.final(now, turns-1) - float64(turns-1)*r.pace
}

// lastStakes are exact, but that each rival is taken to aim at the mover's score alone, and a tie as an even chance.
func (r *rounds) lastStakes(s engine.State, points int) turn.Stakes {
	var rivals []rival
	for _, seat := range contenders(s) {
		score := s.Players[seat].Score
		rivals = append(rivals, rival{seat: seat, score: score, least: s.RulesFor(seat).LeastBank(score), answers: s.TurnsLeft(seat) > 0})
	}
	stays := func(score int, offer engine.Offer) float64 {
		chance := 1.0
		for _, other := range rivals {
			chance *= 1 - (r.reaches(other, score, offer)+r.reaches(other, score+rules.Step, offer))/2
			offer = engine.Offer{} // only the next player has it
		}
		return chance
	}
	now := standingOf(s, s.Turn.Seat)
	stakes := stakesOf(r.ruleSet, now, points, func(after standing) float64 { return stays(after.score, engine.Offer{}) })
	if r.ruleSet.Piggyback && s.WouldBeOffered(rivals[0].seat, 0) {
		bank := stakes.Bank
		stakes.Leaving = func(points, dice int) float64 {
			return min(bank(points), stays(now.score+points, engine.Offer{Points: points, Dice: dice}))
		}
	}
	return stakes
}

// reaches is the chance that a rival ends the last round on at least this score, taking over any offer that helps.
func (r *rounds) reaches(other rival, score int, offer engine.Offer) float64 {
	switch {
	case other.score >= score:
		return 1
	case !other.answers:
		return 0
	}
	need := other.need(score - rules.Step)
	if offer.Dice == 0 {
		return r.pursuit.Chance(need)
	}
	return max(r.pursuit.Chance(need), r.pursuit.With(offer.Dice, need-offer.Points))
}
