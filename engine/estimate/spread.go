package estimate

import (
	"math"

	"tenthousand/engine/rules"
	"tenthousand/engine/solver"
	"tenthousand/engine/solver/turn"
)

// cells is the length of every spread, whatever the rules, which bounds the memory and the time of a position.
const cells = 192

// roundStyle is a way to play a number of turns without looking at the others: as if it were so many
// average turns behind, in a game where a lead of doubt average turns is odds of e to 1.
type roundStyle struct{ behind, doubt float64 }

var roundStyles = []roundStyle{{0, 12}, {7, 4}, {5, 1.5}}

// aims says how far a last turn knows the score to pass: by the seats that follow it.
var aims = [...]float64{1, 0.45, 0.15}

// totals is the chance of each total of points, in cells. The last holds all that lie beyond.
type totals struct {
	chances [cells]float32
	before  [cells + 1]float32 // the sum of the chances before each cell
}

// under is the chance of a total below a cell. A tie counts half.
func (t *totals) under(cell int) float32 {
	switch {
	case cell < 0:
		return 0
	case cell >= cells:
		return t.before[cells]
	}
	return t.before[cell] + t.chances[cell]/2
}

// add mixes in other totals, raised by so many cells.
func (t *totals) add(other *totals, raised, chance float64) {
	whole := math.Floor(raised)
	for step, share := range [...]float64{1 - (raised - whole), raised - whole} {
		for i := 0; share*chance > 0 && i < cells; i++ {
			t.chances[min(max(i+int(whole)+step, 0), cells-1)] += other.chances[i] * float32(share*chance)
		}
	}
}

func (t *totals) sum() {
	for i, chance := range t.chances {
		t.before[i+1] = t.before[i] + chance
	}
}

// spread is where a seat's remaining turns take it: so far from its score, or from 0 if it loses all on the way.
type spread struct{ kept, fresh totals }

// byStart has a spread for each kind of standing: before opening, open at 0 and with points, for each run of busts.
type byStart []spread

func (b byStart) from(v solver.Standing) *spread {
	switch {
	case v.Score > 0:
		return &b[3*v.Busts+2]
	case v.Open:
		return &b[3*v.Busts+1]
	}
	return &b[3*v.Busts]
}

// follow works out a style's spreads for every number of turns.
func (r *rounds) follow(style roundStyle) (spreads [len(aims)][]byStart) {
	usual := max(int(r.pace)*r.ruleSet.Turns/2, int(r.ruleSet.ThreeBusts)) / rules.Step * rules.Step
	var starts []solver.Standing
	for busts := range r.bustRuns() {
		starts = append(starts, solver.Standing{Busts: busts}, solver.Standing{Busts: busts, Open: true},
			solver.Standing{Score: usual + rules.Step, Busts: busts})
	}
	outcomes, done := make([]turn.Outcomes, len(starts)), make(byStart, len(starts))
	for i, now := range starts {
		outcomes[i], done[i].kept.chances[r.below] = r.outcomes(style, now), 1
	}
	for followers, aim := range aims {
		spreads[followers] = []byStart{done}
		for turns := 1; turns <= r.ruleSet.Turns; turns++ {
			later, next := spreads[followers][turns-1], make(byStart, len(starts))
			for i, now := range starts {
				if turns == 1 {
					r.play(&next[i], now, r.aimed(now, outcomes[i]), later, aim)
					r.play(&next[i], now, outcomes[i], later, 1-aim)
				} else {
					r.play(&next[i], now, outcomes[i], later, 1)
				}
				next[i].kept.sum()
				next[i].fresh.sum()
			}
			spreads[followers] = append(spreads[followers], next)
		}
	}
	return spreads
}

// outcomes are those of a turn in a style.
func (r *rounds) outcomes(style roundStyle, now solver.Standing) turn.Outcomes {
	const bust = 0.25 // the chance of a careful turn's
	worth := func(v solver.Standing) float64 {
		threat := float64(r.ruleSet.ThreeBusts.Of(v.Score)) * math.Pow(bust, float64(rules.BustsToPenalty-v.Busts))
		return 1 / (1 + math.Exp((style.behind-(float64(v.Score-now.Score)-threat)/r.pace)/style.doubt))
	}
	bank := func(points int) float64 { return worth(now.Banked(min(points, longest))) }
	plan := r.model.NewPlan()
	plan.Solve(turn.Stakes{
		Bust: worth(now.Busted(r.ruleSet)), Wipe: worth(now.Wiped(r.ruleSet)), Win: 1,
		Bank: bank, Ceiling: bank(longest), Least: now.LeastBank(r.ruleSet),
	}, 0)
	return plan.Outcomes()
}

// aimed stands for a turn that knows what it needs. The chance of making a need falls as the need
// rises, so its differences can be taken for outcomes: they are right for every score to pass.
func (r *rounds) aimed(now solver.Standing, usual turn.Outcomes) turn.Outcomes {
	least := r.need(now, 0)
	o := turn.Outcomes{Banks: make([]float64, (least+cells*int(r.unit))/rules.Step)}
	for steps := least / rules.Step; steps < len(o.Banks); steps++ {
		o.Banks[steps] = r.pursuit.Chance(steps*rules.Step) - r.pursuit.Chance((steps+1)*rules.Step)
	}
	fails := 1 - r.pursuit.Chance(least)
	o.Win, o.Wipe = r.pursuit.Chance(len(o.Banks)*rules.Step), min(usual.Wipe, fails)
	o.Bust = fails - o.Wipe
	return o
}

// play adds to a spread the share of it that begins with a turn of these outcomes.
func (r *rounds) play(s *spread, now solver.Standing, o turn.Outcomes, later byStart, share float64) {
	then := func(after solver.Standing, raised, chance float64) {
		rest, into := later.from(after), &s.kept
		if r.resets && after.Score == 0 {
			into, raised = &s.fresh, 0
		}
		into.add(&rest.kept, raised, share*chance)
		if r.resets {
			s.fresh.add(&rest.fresh, 0, share*chance)
		}
	}
	busted := now.Busted(r.ruleSet)
	then(busted, float64(busted.Score-now.Score)/r.unit, o.Bust)
	then(now.Wiped(r.ruleSet), 0, o.Wipe)
	s.kept.chances[cells-1] += float32(share * o.Win)

	var banks [cells + 1]float64 // in cells, which are fewer than steps
	for steps, chance := range o.Banks {
		cell, part := math.Modf(min(float64(steps*rules.Step)/r.unit, cells-1))
		banks[int(cell)] += chance * (1 - part)
		banks[int(cell)+1] += chance * part
	}
	for cell, chance := range banks {
		then(now.Banked(rules.Step), float64(cell), chance)
	}
}
