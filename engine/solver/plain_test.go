package solver_test

import (
	"cmp"
	"flag"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"tenthousand/engine/bot/match/matchtest"
	"tenthousand/engine/rules"
	"tenthousand/engine/solver"
)

// plain is a slow solver that shares only the engine's rules with the real one.
// It iterates the definition of the game in floating point until nothing moves,
// and weighs every choice of every turn out to a distant horizon.
type plain struct {
	ruleSet   rules.Set
	horizon   int // how far beyond its goal a turn is followed
	throws    [rules.AllDice + 1][]plainThrow
	starts    map[solver.Position]float64
	lastTurns map[[2]int]float64 // by the points behind and the least bank
}

type plainThrow struct {
	chance  float64
	outcome rules.Outcome
	keeps   []plainKeep
}

type plainKeep struct{ rows, left, unproved int } // a row is 50 points

func newPlain(ruleSet rules.Set) *plain {
	p := &plain{ruleSet: ruleSet, horizon: 12_000, starts: map[solver.Position]float64{}, lastTurns: map[[2]int]float64{}}
	for n := 1; n <= ruleSet.Hand; n++ {
		for dice, chance := range rules.Throws(n) {
			throw := plainThrow{chance: chance, outcome: ruleSet.Outcome(dice)}
			for _, s := range ruleSet.Selections(dice) {
				keep := plainKeep{rows: s.Reading.Points() / 50, left: s.Left}
				if ruleSet.Unproved(s.Reading) {
					keep.unproved = 1
				}
				throw.keeps, p.horizon = append(throw.keeps, keep), max(p.horizon, 5*s.Reading.Points())
			}
			slices.SortFunc(throw.keeps, func(a, b plainKeep) int { return cmp.Or(a.rows-b.rows, a.left-b.left, a.unproved-b.unproved) })
			throw.keeps = slices.Compact(throw.keeps)
			if throw.outcome != rules.Scores {
				throw.keeps = nil
			}
			alike := func(t plainThrow) bool { return t.outcome == throw.outcome && slices.Equal(t.keeps, throw.keeps) }
			if i := slices.IndexFunc(p.throws[n], alike); i >= 0 {
				p.throws[n][i].chance += chance
			} else {
				p.throws[n] = append(p.throws[n], throw)
			}
		}
	}
	// Own combinations can make turns of any length. The horizon is where a longer pursuit is no less likely.
	pursuit := func(need int) float64 {
		return p.roll(solver.Between(1, 0, ruleSet.Target+need).Throwing(0, ruleSet.Hand))
	}
	goesOn := !ruleSet.Exact && (ruleSet.HasLastTurn(true) || ruleSet.Prove || ruleSet.RollHotDice)
	for goesOn && !ruleSet.Own.None() && math.Abs(pursuit(p.horizon)-pursuit(2*p.horizon)) > 1e-6 {
		p.horizon += p.horizon / 2
	}
	return p
}

// ending is the mover's chance when the turn ends with this score.
func (p *plain) ending(at solver.Position, score int) float64 {
	next := solver.Between(1-at.Order, at.Theirs(), score).Throwing(0, p.ruleSet.Hand)
	switch target := p.ruleSet.Target; {
	case at.Theirs() >= target && score > at.Theirs():
		return 1
	case at.Theirs() >= target:
		return 0
	case score < target:
		return 1 - p.starts[next]
	case p.ruleSet.Exact, p.ruleSet.Ending == rules.AtOnce, p.ruleSet.Ending == rules.EqualTurns && at.Order == 1:
		return 1
	}
	key := [2]int{next.Theirs() - next.Mine(), p.ruleSet.LeastBank(next.Mine())}
	if _, known := p.lastTurns[key]; !known {
		p.lastTurns[key] = p.roll(next)
	}
	return 1 - p.lastTurns[key]
}

func (p *plain) roll(at solver.Position) float64 {
	// At the horizon, a turn is taken as banked.
	rows := (max(at.Theirs()-at.Mine(), p.ruleSet.Target) + p.horizon) / 50
	if p.ruleSet.Exact {
		rows = (p.ruleSet.Target - at.Mine() - at.Turn) / 50
	}
	best := make([][2][rules.AllDice + 1]float64, rows+1) // proved or not, by the dice left
	ends := [...]float64{rules.Bust: p.ending(at, at.Mine()), rules.Wipe: p.ending(at, 0), rules.SixWin: 1}
	throw := func(row, n int) (chance float64) {
		for _, t := range p.throws[n] {
			after := ends[t.outcome]
			if t.outcome == rules.Scores && p.ruleSet.Exact && row+t.keeps[0].rows > rows {
				after = ends[rules.Bust]
			}
			for _, keep := range t.keeps {
				if p.ruleSet.Exact && row+keep.rows > rows {
					break
				}
				if next := best[min(row+keep.rows, rows)][keep.unproved][keep.left]; next > after {
					after = next
				}
			}
			chance += t.chance * after
		}
		return chance
	}
	for row := rows; row > 0; row-- {
		points := at.Turn + 50*row
		bank := p.ending(at, at.Mine()+points)
		for n := 1; n <= p.ruleSet.Hand; n++ {
			roll := bank
			if row < rows {
				roll = throw(row, n)
			}
			best[row][0][n], best[row][1][n] = roll, roll
			if p.ruleSet.CheckBank(at.Mine(), points, n == p.ruleSet.Hand) == nil {
				best[row][0][n] = max(roll, bank)
			}
		}
	}
	return throw(0, at.Dice)
}

// solve iterates from a guess. The game has one solution, so a good guess only saves time.
func (p *plain) solve(guess func(solver.Position) float64) {
	var all []solver.Position
	for mine := p.ruleSet.Target - 50; mine >= 0; mine -= 50 {
		for theirs := p.ruleSet.Target - 50; theirs >= 0; theirs -= 50 {
			for order := range 2 {
				at := solver.Between(order, mine, theirs).Throwing(0, p.ruleSet.Hand)
				all, p.starts[at] = append(all, at), guess(at)
			}
		}
	}
	for moved := 1.0; moved > *settledWithin; {
		moved = 0
		for _, at := range all {
			chance := p.roll(at)
			moved, p.starts[at] = max(moved, math.Abs(chance-p.starts[at])), chance
		}
	}
}

var (
	ruleSets      = flag.Int("plain.rules", 6, "how many random rule sets to check against the plain solver")
	plainTarget   = flag.Int("plain.target", 1000, "their target")
	settledWithin = flag.Float64("plain.settled", 2e-8, "the change in a sweep at which the plain solver stops")
)

func TestOddsAgreeWithAPlainSolverUnderRandomRules(t *testing.T) {
	if testing.Short() {
		t.Skip("the plain solver is slow")
	}
	endings := []rules.Ending{rules.EqualTurns, rules.LastRound, rules.AtOnce}
	for i := range *ruleSets {
		random := rand.New(rand.NewPCG(5, uint64(i)))
		ruleSet := matchtest.AnySolvable(t, random, *plainTarget)
		ruleSet.Ending = endings[i%len(endings)]
		if i <= len(endings) { // every ending, and the exact one, meets the rules that complicate a solve
			ruleSet.TwosWipe, ruleSet.SixWins, ruleSet.RollHotDice, ruleSet.StayOpen = true, true, true, false
			ruleSet.Prove, ruleSet.Exact = i%2 == 1, i == len(endings)
		}
		t.Run(ruleSet.String(), func(t *testing.T) {
			t.Parallel()
			table, slow := matchtest.Table(t, ruleSet), newPlain(ruleSet)
			slow.solve(func(at solver.Position) float64 { return oddsAt(t, table, at.String()).Roll })
			worst := 0.0
			for range 200 {
				worst = max(worst, disagreement(t, table, slow, anyPosition(random, ruleSet)))
			}
			t.Logf("the largest difference is %.1e", worst)
		})
	}
}

func disagreement(t *testing.T, table *solver.Table, slow *plain, at solver.Position) float64 {
	t.Helper()
	got, want := oddsAt(t, table, at.String()), solver.Answer{Roll: slow.roll(at)}
	if slow.ruleSet.CheckBank(at.Mine(), at.Turn, at.Dice == slow.ruleSet.Hand) == nil {
		want.Bank, want.CanBank = slow.ending(at, at.Mine()+at.Turn), true
	}
	gap := max(math.Abs(got.Roll-want.Roll), math.Abs(got.Bank-want.Bank))
	if gap > 2e-7 || got.CanBank != want.CanBank {
		t.Errorf("at %s: got %+v, want %+v", at, got, want)
	}
	return gap
}

// anyPosition includes last turns, huge turns, and much that play cannot reach.
func anyPosition(random *rand.Rand, ruleSet rules.Set) solver.Position {
	below := func(points int) int { return 50 * random.IntN(points/50) }
	at := solver.Between(random.IntN(2), below(ruleSet.Target), below(ruleSet.Target+500)).Throwing(below(500<<random.IntN(5)), 1+random.IntN(ruleSet.Hand))
	if ruleSet.Exact {
		at.Standings[1].Score, at.Turn = below(ruleSet.Target), below(ruleSet.Target-at.Mine())
	}
	return at
}
