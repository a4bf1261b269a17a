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
	starts    map[plainStart]float64
	lastTurns map[[2]int]float64 // by the points behind and the least bank
}

// plainStart is the start of a turn in a race.
type plainStart struct {
	order        int
	mine, theirs solver.Standing
}

func (s plainStart) position(dice int) solver.Position {
	at := solver.Between(s.order, 0, 0).Throwing(0, dice)
	at.Standings[0], at.Standings[1] = s.mine, s.theirs
	return at
}

type plainThrow struct {
	chance  float64
	outcome rules.Outcome
	keeps   []plainKeep
}

type plainKeep struct{ rows, left, unproved int } // a row is 50 points

func newPlain(ruleSet rules.Set) *plain {
	p := &plain{ruleSet: ruleSet, horizon: 12_000, starts: map[plainStart]float64{}, lastTurns: map[[2]int]float64{}}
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
	goesOn := ruleSet.Races() && !ruleSet.Exact && (ruleSet.HasLastTurn(true) || ruleSet.Prove || ruleSet.RollHotDice)
	for goesOn && !ruleSet.Own.None() && math.Abs(pursuit(p.horizon)-pursuit(2*p.horizon)) > 1e-6 {
		p.horizon += p.horizon / 2
	}
	return p
}

// rulesFor has no opening for a player who stays open.
func (p *plain) rulesFor(v solver.Standing) rules.Set {
	ruleSet := p.ruleSet
	if v.Open && ruleSet.StayOpen {
		ruleSet.Opening = 0
	}
	return ruleSet
}

// lost gives the standings after a bust and after a wipe.
func (p *plain) lost(v solver.Standing) (bust, wipe solver.Standing) {
	open := p.ruleSet.StayOpen && (v.Open || v.Score > 0)
	bust, wipe = v, solver.Standing{Busts: v.Busts, Open: open}
	if p.ruleSet.ThreeBusts != 0 {
		bust.Busts++
	}
	if bust.Busts == 3 {
		bust = solver.Standing{Score: v.Score - p.ruleSet.ThreeBusts.Of(v.Score)}
		bust.Open = open && bust.Score == 0
	}
	return bust, wipe
}

// ending is the mover's chance when a turn of a race leaves this standing.
func (p *plain) ending(at *solver.Position, after solver.Standing) float64 {
	next := plainStart{1 - at.Order, at.Standings[1], after}
	switch target, theirs := p.ruleSet.Target, next.mine.Score; {
	case theirs >= target && after.Score > theirs:
		return 1
	case theirs >= target:
		return 0
	case after.Score < target:
		return 1 - p.starts[next]
	case p.ruleSet.Exact, p.ruleSet.Ending == rules.AtOnce, p.ruleSet.Ending == rules.EqualTurns && at.Order == 1:
		return 1
	}
	key := [2]int{after.Score - next.mine.Score, p.rulesFor(next.mine).LeastBank(next.mine.Score)}
	if _, known := p.lastTurns[key]; !known {
		p.lastTurns[key] = p.roll(next.position(p.ruleSet.Hand))
	}
	return 1 - p.lastTurns[key]
}

func (p *plain) roll(at solver.Position) float64 {
	return p.turn(at, 1, func(after solver.Standing) float64 { return p.ending(&at, after) })
}

// turn is the worth of throwing, given that of a win on the spot and of each standing that the turn can leave.
func (p *plain) turn(at solver.Position, win float64, ending func(solver.Standing) float64) float64 {
	// At the horizon, a turn is taken as banked.
	rows := (max(at.Theirs()-at.Mine(), p.ruleSet.Target) + p.horizon) / 50
	if p.ruleSet.Exact {
		rows = (p.ruleSet.Target - at.Mine() - at.Turn) / 50
	}
	best := make([][2][rules.AllDice + 1]float64, rows+1) // proved or not, by the dice left
	bust, wipe := p.lost(at.Standings[0])
	ends, ruleSet := [...]float64{rules.Bust: ending(bust), rules.Wipe: ending(wipe), rules.SixWin: win}, p.rulesFor(at.Standings[0])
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
		bank := ending(solver.Standing{Score: at.Mine() + points})
		for n := 1; n <= p.ruleSet.Hand; n++ {
			roll := bank
			if row < rows {
				roll = throw(row, n)
			}
			best[row][0][n], best[row][1][n] = roll, roll
			if ruleSet.MayBank(at.Mine(), points, n == ruleSet.Hand) {
				best[row][0][n] = max(roll, bank)
			}
		}
	}
	return throw(0, at.Dice)
}

// standings lists all below a score, the highest first.
func (p *plain) standings(below int) (all []solver.Standing) {
	for score := below - 50; score >= 0; score -= 50 {
		for busts := 2; busts >= 0; busts-- {
			if busts == 0 || p.ruleSet.ThreeBusts != 0 {
				all = append(all, solver.Standing{Score: score, Busts: busts})
			}
		}
	}
	for _, v := range all {
		if v.Open = true; v.Score == 0 && p.ruleSet.StayOpen {
			all = append(all, v)
		}
	}
	return all
}

// solve iterates from a guess. The game has one solution, so a good guess only saves time.
func (p *plain) solve(guess *solver.Table) {
	var all []plainStart
	standings := p.standings(p.ruleSet.Target)
	for _, mine := range standings {
		for _, theirs := range standings {
			for order := range 2 {
				at := plainStart{order, mine, theirs}
				all, p.starts[at] = append(all, at), guess.Starts(at.position(0))[0]
			}
		}
	}
	for moved := 1.0; moved > *settledWithin; {
		moved = 0
		for _, at := range all {
			chance := p.roll(at.position(p.ruleSet.Hand))
			moved, p.starts[at] = max(moved, math.Abs(chance-p.starts[at])), chance
		}
	}
}

var (
	ruleSets      = flag.Int("plain.rules", 8, "how many random rule sets to check against the plain solver")
	plainTarget   = flag.Int("plain.target", 1000, "their target")
	settledWithin = flag.Float64("plain.settled", 3e-8, "the change in a sweep at which the plain solver stops")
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
		switch { // every ending, and the exact one, meets the rules that complicate a turn, and those that lower a score
		case i <= len(endings):
			ruleSet.TwosWipe, ruleSet.SixWins, ruleSet.RollHotDice, ruleSet.ThreeBusts = true, true, true, 0
			ruleSet.Prove, ruleSet.Exact = i%2 == 1, i == len(endings)
		case i < 2*(len(endings)+1):
			ruleSet.ThreeBusts = []rules.Penalty{500, rules.WholeScore, 50, 300}[i%4]
			ruleSet.TwosWipe, ruleSet.StayOpen, ruleSet.Opening, ruleSet.Minimum = i%4 < 2, i%4 != 2, 500, min(ruleSet.Minimum, 350)
			ruleSet.RollHotDice, ruleSet.Prove, ruleSet.Own, ruleSet.Exact = false, false, rules.Own{}, i%4 == 3
		}
		if !ruleSet.HasOpening() || !ruleSet.ScoresCanFall() { // nobody can then be open at 0
			ruleSet.StayOpen = false
		}
		t.Run(ruleSet.String(), func(t *testing.T) {
			t.Parallel()
			table, slow := matchtest.Table(t, ruleSet), newPlain(ruleSet)
			slow.solve(table)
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
	if slow.rulesFor(at.Standings[0]).CheckBank(at.Mine(), at.Turn, at.Dice == slow.ruleSet.Hand) == nil {
		want.Bank, want.CanBank = slow.ending(&at, solver.Standing{Score: at.Mine() + at.Turn}), true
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
	at := solver.Between(random.IntN(2), below(ruleSet.Target), below(ruleSet.Target+500))
	at.Turn, at.Dice = below(500<<random.IntN(5)), 1+random.IntN(ruleSet.Hand)
	if ruleSet.Exact {
		at.Standings[1].Score = below(ruleSet.Target)
		at.Turn = below(ruleSet.Target - at.Mine())
	}
	for i := range at.Seats {
		v := &at.Standings[i]
		if random.IntN(5) == 0 { // where an opening matters
			v.Score, v.Open = 0, ruleSet.StayOpen && random.IntN(2) == 0
		}
		if ruleSet.ThreeBusts != 0 {
			v.Busts = random.IntN(3)
		}
	}
	return at
}
