package estimate_test

import (
	"math"
	"slices"
	"testing"

	"tenthousand/engine/bot/match/matchtest"
	"tenthousand/engine/rules"
	"tenthousand/engine/solver"
	"tenthousand/engine/solver/turn"
)

// plain solves a small game of three, or of two under piggyback, by going through every position.
// Each seat makes the most of its own chance. It shares nothing with the estimate but the plan of one turn.
type plain struct {
	ruleSet      rules.Set
	model        *turn.Model
	pursuit      turn.Pursuit
	playOff      float64                    // the chance of the later of two in extra turns
	known, older map[solver.Position]shares // older is from the pass before, for scores that have fallen
	fallen       map[solver.Position]bool   // where to, and the start
	endings      map[[2]int]shares
	taken        map[solver.Position][][rules.AllDice + 1]float64 // by the steps and the dice of an offer
	spare        []*turn.Plan
}

type shares [3]float64

// horizon is the gap beyond which no other is told apart.
const horizon = 7000

func solvePlainly(t *testing.T, ruleSet rules.Set, seats int) *solver.Odds {
	t.Helper()
	p := &plain{ruleSet: ruleSet, model: turn.NewModel(ruleSet), endings: map[[2]int]shares{}}
	p.pursuit, p.taken = p.model.NewPursuit(), map[solver.Position][][rules.AllDice + 1]float64{}
	if oneRound := ruleSet; !ruleSet.Races() {
		oneRound.Turns = 1
		p.playOff = 1 - matchtest.Table(t, oneRound).Start()
	}
	p.fallen = map[solver.Position]bool{p.key(solver.Position{Seats: seats}.Under(ruleSet)): true}
	for moved := 1.0; moved > 2e-3; {
		p.known, p.older, moved = map[solver.Position]shares{}, p.known, 0
		for at := range p.fallen {
			p.value(at)
		}
		for at := range p.fallen {
			if len(p.fallen) > 1 {
				moved = max(moved, math.Abs(p.value(at)[0]-p.older[at][0]))
			}
		}
	}
	return solver.Estimated(ruleSet, p.model, p)
}

func (p *plain) Bytes() int { return 0 }

func (p *plain) Margin(float64) float64 { return 0 }

func (p *plain) Starts(at solver.Position) []float64 {
	chances := p.value(at)
	return chances[:at.Seats]
}

func (p *plain) Stakes(at solver.Position) turn.Stakes {
	return p.stakes(at, p.after(at, at.Standings[0].Busted(p.ruleSet))[0])
}

func (p *plain) stakes(at solver.Position, bust float64) turn.Stakes {
	me := at.Standings[0]
	most := max(p.ruleSet.Target, at.Theirs()) - me.Score + horizon
	if !p.ruleSet.Races() {
		most = max(at.Theirs()-me.Score, 0) + horizon
	}
	bank := func(points int) float64 { return p.after(at, me.Banked(min(points, most)))[0] }
	s := turn.Stakes{Bust: bust, Wipe: bust, Win: 1, Bank: bank, Rising: most - horizon, Ceiling: bank(most), Least: me.LeastBank(p.ruleSet)}
	if p.ruleSet.TwosWipe && me.Score > 0 {
		s.Wipe = p.after(at, me.Wiped(p.ruleSet))[0]
	}
	if p.ruleSet.Exact {
		s.Exactly = p.ruleSet.Room(me.Score, 0)
	}
	if next := at.Standings[1]; p.ruleSet.Piggyback && (next.Score > 0 || p.ruleSet.Opening == 0) {
		s.Leaving = func(points, dice int) float64 {
			switch chance := bank(points); {
			case !p.ends(at, me.Banked(points)):
				return min(chance, 1-p.taken[p.key(passed(at, me.Banked(points)))][points/rules.Step][dice])
			case at.Following(p.ruleSet) > 0:
				return min(chance, 1-p.pursuit.With(dice, me.Score+rules.Step-next.Score))
			default:
				return chance
			}
		}
	}
	return s
}

func (p *plain) ends(at solver.Position, mine solver.Standing) bool {
	return at.Last(p.ruleSet) || p.ruleSet.Reached(mine.Score)
}

func passed(at solver.Position, mine solver.Standing) solver.Position {
	copy(at.Standings[:], at.Rivals())
	at.Standings[at.Seats-1], at.Order, at.Turn, at.Dice = mine, (at.Order+1)%at.Seats, 0, 0
	if at.Order == 0 && at.Left > 0 {
		at.Left--
	}
	return at
}

func (p *plain) key(at solver.Position) solver.Position {
	switch {
	case !p.ruleSet.Races(): // only the gaps matter
		leader := max(at.Mine(), at.Theirs())
		for i := range at.Seats {
			at.Standings[i].Score = max(at.Standings[i].Score-leader+horizon, 0) + rules.Step
		}
	case p.ruleSet.Ending != rules.EqualTurns:
		at.Order = 0
	}
	return at
}

// after is the chances, from the mover, once its turn has left a standing.
func (p *plain) after(at solver.Position, mine solver.Standing) (chances shares) {
	if p.ends(at, mine) {
		at.Standings[0] = mine
		return p.lastTurns(at, 1)
	}
	var next shares
	then := p.key(passed(at, mine))
	if was := at.Standings[0]; mine.Score > was.Score || mine == was || mine.Busts > was.Busts {
		next = p.value(then)
	} else if known, found := p.older[then]; found {
		next, p.fallen[then] = known, true
	} else { // a first guess
		p.fallen[then] = true
		for seat := range at.Seats - 1 {
			next[seat] = 1 / float64(at.Seats-1)
		}
	}
	for seat := range at.Seats {
		chances[(seat+1)%at.Seats] = next[seat]
	}
	return chances
}

// lastTurns plays out the turns that are left, from the first seat that has one. A tie under turns is played off as if only two were left.
func (p *plain) lastTurns(at solver.Position, first int) (chances shares) {
	playing := at.Standings[first : at.Following(p.ruleSet)+1]
	var holders []int
	mark := 0
	for seat := at.Seats - 1; seat >= 0; seat-- {
		switch score := at.Standings[seat].Score; {
		case first <= seat && seat < first+len(playing):
		case score > mark || holders == nil:
			mark, holders = score, []int{seat}
		case score == mark && !p.ruleSet.Races():
			holders = append(holders, seat)
		}
	}
	gaps := [2]int{nobody, nobody}
	for i, v := range playing {
		gaps[i] = v.Score - mark
	}
	result := p.chase(gaps)
	copy(chances[first:], result[1:1+len(playing)])
	for _, seat := range holders {
		chances[seat] = result[0] / float64(len(holders))
	}
	if len(holders) == 2 { // they are listed from the latest to have played, but for the mover
		later, earlier := holders[0], holders[1]
		if earlier == 0 {
			later, earlier = earlier, later
		}
		chances[later], chances[earlier] = result[0]*p.playOff, result[0]*(1-p.playOff)
	}
	return chances
}

const nobody = math.MinInt / 2

// chase is the chances of a mark's holder, and of up to two who have a turn left and are so far ahead of it.
func (p *plain) chase(gaps [2]int) shares {
	if gaps[0] == nobody {
		return shares{1}
	}
	for i, gap := range gaps {
		if gap != nobody {
			gaps[i] = min(max(gap, -2*horizon), horizon)
		}
	}
	if known, found := p.endings[gaps]; found {
		return known
	}
	after := func(points int) shares {
		mine, rest, share := gaps[0]+points, gaps[1], 0.0
		if mine > 0 {
			share = 1
		} else if mine == 0 && !p.ruleSet.Races() {
			share = p.playOff
		}
		if rest != nobody {
			rest -= max(mine, 0)
		}
		next := p.chase([2]int{rest, nobody})
		return shares{(1 - share) * next[0], share * next[0], next[1]}
	}
	most := horizon - gaps[0] + max(gaps[1], 0)
	bank := func(points int) float64 { return after(min(points, most))[1] }
	o := p.outcomes(turn.Stakes{Bust: bank(0), Wipe: bank(0), Win: 1, Bank: bank, Ceiling: bank(most), Least: p.ruleSet.Minimum}, nil)
	chances := shares{0, o.Win}
	chances.add(after(0), o.Bust+o.Wipe)
	for steps, chance := range o.Banks {
		chances.add(after(steps*rules.Step), chance)
	}
	p.endings[gaps] = chances
	return chances
}

func (s *shares) add(other shares, weight float64) {
	for i := range s {
		s[i] += weight * other[i]
	}
}

// outcomes plans a turn. Its stakes may plan others meanwhile.
func (p *plain) outcomes(stakes turn.Stakes, read func(*turn.Plan)) (o turn.Outcomes) {
	plan := p.model.NewPlan()
	if last := len(p.spare) - 1; last >= 0 {
		plan, p.spare = p.spare[last], p.spare[:last]
	}
	var banks []float64
	bank := stakes.Bank
	stakes.Bank = func(points int) float64 {
		for len(banks) <= points/rules.Step {
			banks = append(banks, -1)
		}
		if banks[points/rules.Step] < 0 {
			banks[points/rules.Step] = bank(points)
		}
		return banks[points/rules.Step]
	}
	plan.Solve(stakes, 0)
	if read != nil {
		read(plan)
	} else {
		o = plan.Outcomes()
	}
	p.spare = append(p.spare, plan)
	return o
}

func (p *plain) value(at solver.Position) shares {
	at = p.key(at)
	if known, found := p.known[at]; found {
		return known
	}
	if !p.ruleSet.Races() || p.ruleSet.ThreeBusts != 0 { // no bust leads back here
		p.known[at] = p.play(at, p.after(at, at.Standings[0].Busted(p.ruleSet)))
		return p.known[at]
	}
	ring := []solver.Position{at}
	for len(ring) < at.Seats {
		last := ring[len(ring)-1]
		ring = append(ring, p.key(passed(last, last.Standings[0])))
	}
	// The ring is played round from a neighbour's chances. Three players may never agree, and then it is cut short.
	next, neighbour := shares{1}, at
	neighbour.Standings[0].Score += rules.Step
	if neighbour.Mine() < p.ruleSet.Target {
		next = p.value(neighbour)
	}
	for rounds, moved := 0, 1.0; rounds < 5 && moved > 1e-3; rounds++ {
		before := next[0]
		for _, position := range slices.Backward(ring) {
			var bust shares
			for seat := range at.Seats {
				bust[(seat+1)%at.Seats] = next[seat]
			}
			next = p.play(position, bust)
			p.known[position] = next
		}
		moved = math.Abs(next[0] - before)
	}
	return p.known[at]
}

// play is the chances of a turn whose bust leaves these.
func (p *plain) play(at solver.Position, bust shares) (chances shares) {
	me, stakes := at.Standings[0], p.stakes(at, bust[0])
	if p.ruleSet.Piggyback {
		p.outcomes(stakes, func(plan *turn.Plan) {
			taken := make([][rules.AllDice + 1]float64, at.Theirs()/rules.Step+1)
			for steps := range taken {
				for dice := 1; dice <= p.ruleSet.Hand; dice++ {
					taken[steps][dice] = plan.Roll(min(steps*rules.Step, stakes.Rising+horizon), dice)
				}
			}
			p.taken[at], chances = taken, shares{plan.Start(), 1 - plan.Start()}
		})
		return chances
	}
	o := p.outcomes(stakes, nil)
	chances[0] = o.Win
	chances.add(bust, o.Bust)
	if me.Score == 0 {
		chances.add(bust, o.Wipe)
	} else if o.Wipe > 0 {
		chances.add(p.after(at, me.Wiped(p.ruleSet)), o.Wipe)
	}
	for steps, chance := range o.Banks {
		if chance > 0 {
			chances.add(p.after(at, me.Banked(max(steps, 1)*rules.Step)), chance)
		}
	}
	return chances
}
