package bot

import (
	"math"

	"tenthousand/engine"
	"tenthousand/engine/solver/turn"
)

// race estimates the chance of winning among any number of players.
type race struct {
	rules   engine.Rules
	pursuit turn.Pursuit
	pace    float64 // the points of an average turn
}

// outOfReach is a score that no last turn can pass by points.
const outOfReach = 1 << 30

// rival is another seat that can still win.
type rival struct {
	score   int
	answers bool // would have a last turn if the mover banked at the target now
}

// stakes values each end of the mover's turn by the chance of winning that it leaves.
func (r *race) stakes(s engine.State) turn.Stakes {
	rivals, score := rivalsOf(s), s.Mover().Score
	toBeat, last := s.ToBeat()
	goal := max(r.rules.Target, toBeat+turn.Step)
	chance := func(score int) float64 {
		switch {
		case score >= goal:
			return r.holds(score, rivals)
		case last:
			return 0
		}
		return r.leads(score, rivals)
	}
	return turn.Stakes{
		Bust: chance(score), Wipe: chance(0), Win: 1,
		Bank:   func(points int) float64 { return chance(score + points) },
		Rising: goal - score, Ceiling: r.holds(outOfReach, rivals), Least: r.rules.LeastBank(score),
	}
}

func rivalsOf(s engine.State) []rival {
	var rivals []rival
	for _, seat := range s.Active() {
		if seat == s.Turn.Seat {
			continue
		}
		answers := s.Players[seat].Owed
		if !s.Closing {
			answers = s.WouldAnswer(seat, s.Turn.Seat)
		}
		rivals = append(rivals, rival{s.Players[seat].Score, answers})
	}
	return rivals
}

// holds is the chance that no last turn passes a score at the target.
func (r *race) holds(score int, rivals []rival) float64 {
	chance := 1.0
	for _, other := range rivals {
		if other.answers {
			chance *= 1 - r.pursuit.Chance(r.rules.ToPass(other.score, score))
		}
	}
	return chance
}

// leads is the chance of winning from a score below the target, once the dice
// have passed. A lead counts in standard deviations of the turns still to come,
// through the logistic curve; the odds against each rival add up.
func (r *race) leads(score int, rivals []rival) float64 {
	const (
		logistic = 1.7 // scales the logistic curve to the normal one
		spread   = 1.2 // the standard deviation of a turn, in average turns
	)
	odds := 1.0
	for _, other := range rivals {
		behind := float64(other.score-score)/r.pace + 0.5 // the rival throws first
		if other.answers {
			behind += 0.5
		}
		turnsLeft := 2 * (float64(r.rules.Target-max(score, other.score))/r.pace + 1)
		odds += math.Exp(logistic * behind / (spread * math.Sqrt(turnsLeft)))
	}
	// Waiting must never look safer than the best finish, or the game would not end.
	return r.holds(r.rules.Target+4*int(r.pace), rivals) / odds
}
