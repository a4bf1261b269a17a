package bot

import (
	"math"

	"tenthousand/engine"
	"tenthousand/engine/rules"
	"tenthousand/engine/solver/turn"
)

// race estimates the chance of winning among any number of players, under any rules.
type race struct {
	ruleSet rules.Set
	pursuit turn.Pursuit
	pace    float64 // the points of an average turn
	// By the dice of a take-over: the chance of losing it, and what it gains on average besides the offer.
	risks, gains [rules.AllDice + 1]float64
}

func newRace(ruleSet rules.Set, model *turn.Model, points *pointsPlans) *race {
	const typicalOffer = 1000
	r := &race{ruleSet: ruleSet, pursuit: model.NewPursuit(), pace: points.mean(), risks: ruleSet.Risks()}
	for dice := 1; dice <= ruleSet.Hand; dice++ {
		r.gains[dice] = points.meanFrom(typicalOffer, dice) - (1-r.risks[dice])*typicalOffer
	}
	return r
}

// outOfReach is a score that no last turn can pass by points.
const outOfReach = 1 << 30

// rival is another seat that can still win.
type rival struct {
	seat    engine.Seat
	score   int
	least   int     // that they may bank
	form    float64 // their score, less the penalty that hangs over it
	answers bool    // would have a last turn if the mover banked at the target now
}

// need is the least bank that passes a score.
func (v rival) need(score int) int { return max(score-v.score+rules.Step, v.least) }

// stakes values each end of the mover's turn by the chance of winning that it leaves.
func (r *race) stakes(s engine.State) turn.Stakes {
	rivals, me := r.rivalsOf(s), s.Mover()
	toBeat, last := s.ToBeat()
	goal := max(r.ruleSet.Target, toBeat+rules.Step)
	chance := func(score, busts int) float64 {
		switch {
		case score >= goal:
			return r.holds(score, rivals)
		case last:
			return 0
		}
		return r.leads(r.form(score, busts), rivals)
	}
	stakes := turn.Stakes{
		Bust: chance(me.Score, me.BustRun+1), Wipe: chance(0, 0), Win: 1,
		Bank:   func(points int) float64 { return chance(me.Score+points, 0) },
		Rising: goal - me.Score, Ceiling: r.holds(outOfReach, rivals), Least: s.RulesFor(s.Turn.Seat).LeastBank(me.Score),
	}
	if r.ruleSet.Exact {
		stakes.Exactly = r.ruleSet.Room(me.Score, 0)
	}
	if r.ruleSet.Piggyback {
		bank := stakes.Bank
		stakes.Leaving = func(points, dice int) float64 {
			return min(bank(points), r.ifTaken(s, rivals, engine.Offer{Points: points, Dice: dice}))
		}
	}
	return stakes
}

// form is a score less what a run of busts costs on average. The third is certain.
func (r *race) form(score, busts int) float64 {
	const bust = 0.2 // the chance of a careful turn's
	if busts == 0 || r.ruleSet.ThreeBusts == 0 {
		return float64(score)
	}
	return float64(score) - float64(r.ruleSet.ThreeBusts.Of(score))*math.Pow(bust, float64(rules.BustsToPenalty-busts))
}

// rivalsOf lists them in the order of play, from the mover.
func (r *race) rivalsOf(s engine.State) []rival {
	var rivals []rival
	for i := 1; i < len(s.Players); i++ {
		seat := (s.Turn.Seat + engine.Seat(i)) % engine.Seat(len(s.Players))
		p := s.Players[seat]
		if p.Resigned {
			continue
		}
		answers := p.Owed
		if !s.Closing {
			answers = s.WouldAnswer(seat, s.Turn.Seat)
		}
		rivals = append(rivals, rival{seat, p.Score, s.RulesFor(seat).LeastBank(p.Score), r.form(p.Score, p.BustRun), answers})
	}
	return rivals
}

// ifTaken is the mover's chance after a bank that the next player takes over; 1 if they cannot.
func (r *race) ifTaken(s engine.State, rivals []rival, offer engine.Offer) float64 {
	next, score, risk := rivals[0], s.Mover().Score+offer.Points, r.risks[offer.Dice]
	switch over := s.Closing || score >= r.ruleSet.Target; {
	case !s.WouldBeOffered(next.seat, offer.Points), over && !next.answers:
		return 1
	case over:
		return r.holds(score, rivals[1:]) * (1 - r.pursuit.With(offer.Dice, next.need(score)-offer.Points))
	case next.score+offer.Points >= r.ruleSet.Target:
		reply := 0.0
		if s.WouldAnswer(s.Turn.Seat, next.seat) {
			reply = r.pursuit.Chance(r.ruleSet.ToPass(score, next.score+offer.Points))
		}
		return risk*r.leads(float64(score)+r.pace, rivals) + (1-risk)*reply
	}
	var room [engine.MaxSeats]rival
	rivals = append(room[:0], rivals...)
	rivals[0].form += r.takenGain(offer)
	return r.leads(float64(score), rivals)
}

// takenGain is what a take-over is worth on average, over a turn begun afresh.
func (r *race) takenGain(offer engine.Offer) float64 {
	// kept is the share of it that stays with the taker, whose own bank is on offer in turn.
	const kept = 0.6
	return kept * ((1-r.risks[offer.Dice])*float64(offer.Points) + r.gains[offer.Dice] - r.pace)
}

// holds is the chance that no last turn passes a score at the target.
func (r *race) holds(score int, rivals []rival) float64 {
	chance := 1.0
	for _, other := range rivals {
		if other.answers {
			chance *= 1 - r.pursuit.Chance(other.need(score))
		}
	}
	return chance
}

// leads is the chance of winning from a score below the target, once the dice
// have passed. A lead counts in standard deviations of the turns still to come,
// through the logistic curve; the odds against each rival add up.
func (r *race) leads(score float64, rivals []rival) float64 {
	const (
		logistic = 1.7 // scales the logistic curve to the normal one
		spread   = 1.2 // the standard deviation of a turn, in average turns
	)
	odds := 1.0
	for _, other := range rivals {
		behind := (other.form-score)/r.pace + 0.5 // the rival throws first
		if other.answers {
			behind += 0.5
		}
		turnsLeft := 2 * (max(float64(r.ruleSet.Target)-max(score, other.form), 0)/r.pace + 1)
		odds += math.Exp(logistic * behind / (spread * math.Sqrt(turnsLeft)))
	}
	// Waiting must never look safer than the best finish, or the game would not end.
	return r.holds(r.ruleSet.Target+4*int(r.pace), rivals) / odds
}
