package solver

import (
	"cmp"
	"math"
	"reflect"
	"slices"
	"sync"

	"tenthousand/engine/rules"
	"tenthousand/engine/solver/turn"
)

// allPoints turns points into stakes. It is beyond any final score.
const allPoints = 1 << 23

// Alone returns the odds of one seat that plays a number of turns for the highest final score. They are worked out on first use.
// For a game that [Game.Check] refuses they are rough, and good only to play by.
func Alone(ruleSet rules.Set) *Odds {
	o := &Odds{ruleSet: ruleSet.ForOdds(), model: turn.NewModel(ruleSet), exact: true, unit: allPoints}
	p := &prospects{ruleSet: o.ruleSet, model: o.model, rough: tooLongAlone(ruleSet), gains: make([]func() *gains, ruleSet.Turns+1)}
	p.longest = sync.OnceValue(func() int { return o.model.NewPursuit().Beyond(1e-8) })
	if p.rough {
		p.longest = func() int { return 60_000 }
	}
	p.gains[0] = func() *gains { return &gains{open: []gain{{}}} }
	for turns := 1; turns <= ruleSet.Turns; turns++ {
		p.gains[turns] = sync.OnceValue(func() *gains { return p.solve(turns) })
	}
	o.outlook = p
	return o
}

// tooLongAlone reports whether turns have no end, or run to hundreds of thousands where every score matters, which would take minutes.
func tooLongAlone(ruleSet rules.Set) bool {
	length := lengths.of(ruleSet)
	return length == turn.Endless || length == turn.Long && ruleSet.ScoresCanFall()
}

// prospects are what some turns come to on average, when all of them together are played for the most points.
type prospects struct {
	ruleSet rules.Set
	model   *turn.Model
	rough   bool            // only a few scores are worked out
	longest func() int      // the most points that a turn is followed for
	gains   []func() *gains // by the turns left
}

// gains are what some turns add to a score.
type gains struct {
	shut *gain  // from 0, under an opening
	open []gain // by ascending scores, between and beyond which they run straight. One does for all, unless a score can fall
}

// gain is from one score, by the run of busts.
type gain struct {
	score  int
	points [rules.BustsToPenalty]float64
}

// toward is the gain at a score, on the line to another.
func (g *gain) toward(other *gain, score, busts int) float64 {
	return g.points[busts] + (other.points[busts]-g.points[busts])*float64(score-g.score)/float64(other.score-g.score)
}

// final is the score to expect.
func (g *gains) final(v Standing) float64 {
	switch {
	case g.shut != nil && v.Score == 0 && !v.Open:
		return g.shut.points[v.Busts]
	case len(g.open) == 1:
		return float64(v.Score) + g.open[0].points[v.Busts]
	}
	i, _ := slices.BinarySearchFunc(g.open, v.Score, func(at gain, score int) int { return cmp.Compare(at.score, score) })
	i = min(max(i, 1), len(g.open)-1)
	return float64(v.Score) + g.open[i-1].toward(&g.open[i], v.Score, v.Busts)
}

func (p *prospects) Starts(at Position) []float64 {
	return []float64{p.gains[at.Left]().final(at.Standings[0]) / allPoints}
}

func (p *prospects) Stakes(at Position) turn.Stakes {
	return p.stakes(at.Standings[0], at.Left, at.Turn+band)
}

// stakes hold for a turn that stands at up to so many points.
func (p *prospects) stakes(now Standing, turns, points int) turn.Stakes {
	later, most := p.gains[turns-1](), points+p.longest()
	bank := func(points int) float64 { return later.final(now.Banked(min(points, most))) / allPoints }
	return turn.Stakes{
		Bust: later.final(now.Busted(p.ruleSet)) / allPoints, Wipe: later.final(now.Wiped(p.ruleSet)) / allPoints,
		Win:  float64(now.Score) / allPoints, // a throw that wins on the spot ends the game as it stands
		Bank: bank, Ceiling: bank(most), Least: now.LeastBank(p.ruleSet),
	}
}

// Margin is a tenth of a point.
func (*prospects) Margin(float64) float64 { return 0.1 }

func (p *prospects) Bytes() (n int) {
	for _, gains := range p.gains {
		n += len(gains().open) * int(reflect.TypeFor[gain]().Size())
	}
	return n
}

// survey works out the gains of some turns.
type survey struct {
	*prospects
	gains
	turns int
	plan  *turn.Plan
}

func (p *prospects) solve(turns int) *gains {
	s := survey{prospects: p, turns: turns, plan: p.model.NewPlan()}
	if p.ruleSet.HasOpening() {
		s.shut = new(s.from(Standing{}))
	}
	for _, score := range s.landmarks() {
		s.extendTo(s.from(Standing{Score: score, Open: score == 0}))
	}
	return &gains{s.shut, s.open}
}

// landmarks lists the scores at which the gains bend or jump, in order, and some that span the rest.
func (s *survey) landmarks() []int {
	scores := []int{rules.Step}
	if !s.ruleSet.ScoresCanFall() {
		return scores
	}
	scores = append(scores, 0)
	if takesPoints(s.ruleSet) && !s.rough { // above what all the penalties could take, the floor makes no difference
		for penalties := 1; penalties <= (s.turns+rules.BustsToPenalty-1)/rules.BustsToPenalty; penalties++ {
			taken := penalties * int(s.ruleSet.ThreeBusts)
			scores = append(scores, taken, taken+rules.Step)
		}
	}
	for score := 1600; score < allPoints/4; score *= 4 {
		scores = append(scores, score)
	}
	slices.Sort(scores)
	return slices.Compact(scores)
}

// extendTo adds a gain, and before it as many as it takes for the lines between them to be true.
func (s *survey) extendTo(high gain) {
	if !s.rough && len(s.open) > 0 && high.score-s.open[len(s.open)-1].score > rules.Step {
		low := s.open[len(s.open)-1]
		middle := s.from(Standing{Score: (low.score + high.score) / 2 / rules.Step * rules.Step})
		if !s.straight(low, middle, high) {
			s.extendTo(middle)
			s.extendTo(high)
			return
		}
		s.open = append(s.open, middle)
	}
	s.open = append(s.open, high)
}

// straight allows a hundredth of a point, and more at scores that few games reach.
func (s *survey) straight(low, middle, high gain) bool {
	const within = 0.01
	rare := max(1, float64(low.score)/float64(s.longest()/3))
	for busts, points := range middle.points {
		if math.Abs(points-low.toward(&high, middle.score, busts)) > within*rare*rare {
			return false
		}
	}
	return true
}

// from plans the turn of a standing, for each run of busts.
func (s *survey) from(now Standing) gain {
	g := gain{score: now.Score}
	for now.Busts = range runsOfBusts(s.ruleSet) {
		stakes := s.stakes(now, s.turns, 0)
		if now.Busts == 0 { // where a bust and a wipe are worth most
			s.plan.Begin(stakes, new(turn.Upper))
		}
		g.points[now.Busts] = s.plan.Finish(stakes.Bust, stakes.Wipe)*allPoints - float64(now.Score)
	}
	return g
}
