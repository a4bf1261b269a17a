package estimate_test

import (
	"flag"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"tenthousand/engine"
	"tenthousand/engine/bot"
	"tenthousand/engine/bot/match"
	"tenthousand/engine/bot/match/matchtest"
	"tenthousand/engine/estimate"
	"tenthousand/engine/rules"
	"tenthousand/engine/solver"
)

var (
	moreRules  = flag.String("rules", "", "more rule sets for TestAgainstExactOdds, between spaces")
	checkPlain = flag.Bool("plain", false, "check the plain solver itself against the references")
	moreSeats  = flag.Int("seats", 3, "the seats under those rules: 2 or 3")
)

// misses are an estimate's, in percentage points.
type misses struct {
	n          int
	sum, worst float64
	// Of the answers that it calls errors, some may be no worse than the one that it prefers.
	called, wrongly int
}

func (m *misses) add(got, want float64) {
	miss := 100 * math.Abs(got-want)
	m.n, m.sum, m.worst = m.n+1, m.sum+miss, max(m.worst, miss)
}

// judge takes the gap by which the estimate prefers an answer, and the true gap.
func (m *misses) judge(odds *solver.Odds, best, gap, truly float64) {
	if gap > odds.Margin(best) {
		m.called++
		if truly <= 0 {
			m.wrongly++
		}
	}
}

func (m *misses) within(t *testing.T, name string, mean, worst, wrongly float64) {
	t.Helper()
	t.Logf("%s: %d chances are %.2f out on average and %.1f at worst; %d of %d errors are none",
		name, m.n, m.sum/float64(m.n), m.worst, m.wrongly, m.called)
	if m.called == 0 || !(m.sum/float64(m.n) <= mean) || m.worst > worst || float64(m.wrongly) > wrongly*float64(m.called) {
		t.Errorf("%s: the limits are %v on average, %v at worst, and %v of the errors", name, mean, worst, wrongly)
	}
}

// missesOf compares with a file of chances from a separate implementation of the rules, all under one rule set.
func missesOf(t *testing.T, file string, prepare func(rules.Set) *solver.Odds) (m misses) {
	t.Helper()
	data, err := os.ReadFile(file)
	matchtest.Must(t, err)
	var odds *solver.Odds
	for _, line := range strings.Split(strings.TrimSpace(string(data)), "\n")[1:] {
		cells := strings.Split(line, "\t")
		if odds == nil {
			odds = prepare(matchtest.Rules(t, cells[0]))
		}
		got := answerAt(t, odds, cells[1])
		roll, err := strconv.ParseFloat(cells[2], 64)
		matchtest.Must(t, err)
		m.add(got.Roll, roll)
		if got.CanBank != (cells[3] != "-") {
			t.Errorf("%s: got %+v", line, got)
		}
		if bank, err := strconv.ParseFloat(cells[3], 64); err == nil {
			m.add(got.Bank, bank)
			m.judge(odds, got.Roll, got.Roll-got.Bank, roll-bank)
			m.judge(odds, got.Bank, got.Bank-got.Roll, bank-roll)
		}
	}
	return m
}

func TestThreePlayersAreWithinAPointOfTheReferenceOnAverageAndFourAtWorst(t *testing.T) {
	m := missesOf(t, "testdata/odds-three.tsv", estimate.New)
	m.within(t, "three players", 1, 4, 0)
}

func TestPiggybackIsWithinFivePointsOfTheReference(t *testing.T) {
	m := missesOf(t, "testdata/odds-piggyback.tsv", estimate.New)
	m.within(t, "piggyback", 5, 5, 0)
}

func TestThePlainSolverAgreesWithTheReferences(t *testing.T) {
	if !*checkPlain {
		t.Skip("takes minutes: run it with -plain")
	}
	for file, seats := range map[string]int{"testdata/odds-three.tsv": 3, "testdata/odds-piggyback.tsv": 2} {
		m := missesOf(t, file, func(ruleSet rules.Set) *solver.Odds { return solvePlainly(t, ruleSet, seats) })
		m.within(t, file, 0.05, 0.2, 0)
	}
}

// compare weighs every answer to some throws of Easy's and Medium's games, and judges the answer that they gave.
func compare(t *testing.T, ruleSet rules.Set, seats, throws int, exact *solver.Odds) (m misses) {
	t.Helper()
	odds, computers, random := estimate.New(ruleSet), bot.New(ruleSet), rand.New(rand.NewPCG(1, 2))
	for game := 0; throws > 0; game++ {
		players := make([]match.Player, seats)
		for seat := range players {
			level := []engine.Kind{engine.Easy, engine.Medium, engine.Medium}[random.IntN(3)]
			players[seat] = func(s engine.State) engine.Choice {
				made := computers.Choose(level, s, nil)
				if s.Turn.Pending() != nil && random.IntN(3) == 0 {
					throws--
					m.addThrow(odds, exact.Options(s), odds.Options(s), made)
				}
				return made
			}
		}
		matchtest.Play(t, ruleSet, game, players...)
	}
	return m
}

func (m *misses) addThrow(odds *solver.Odds, exact, estimated []solver.Option, made engine.Choice) {
	same := func(a, b engine.Choice) bool { return a.Bank == b.Bank && slices.Equal(a.Keep, b.Keep) }
	truly := func(o solver.Option) float64 {
		return exact[slices.IndexFunc(exact, func(e solver.Option) bool { return same(e.Choice, o.Choice) })].Worth
	}
	for _, o := range estimated {
		m.add(o.Worth, truly(o))
		if best := estimated[0]; same(o.Choice, made) {
			m.judge(odds, best.Worth, best.Worth-o.Worth, truly(best)-truly(o))
		}
	}
}

func TestAgainstExactOdds(t *testing.T) {
	check := func(text string, seats, throws int) {
		ruleSet := matchtest.Rules(t, text)
		var exact *solver.Odds
		if seats == 2 && solver.Check(ruleSet) == nil {
			exact = matchtest.Odds(t, ruleSet)
		} else {
			exact = solvePlainly(t, ruleSet, seats)
		}
		m := compare(t, ruleSet, seats, throws, exact)
		if name := text + " for " + strconv.Itoa(seats); ruleSet.Piggyback {
			m.within(t, name, 2.5, 20, 0.02)
		} else {
			m.within(t, name, 1, 4, 0.02)
		}
	}
	for text := range strings.FieldsSeq(*moreRules) {
		check(text, *moreSeats, 1500)
	}
	if *moreRules != "" {
		return
	}
	for _, text := range []string{"standard,target=3000", "boxed,target=3000", "wild,target=3000", "cinq_mille", "zilch,target=2000", "turns=3"} {
		check(text, 2, 300)
	}
	if !testing.Short() {
		check("classic,target=1000", 3, 300)
		check("classic,target=1500,piggyback=on", 2, 300)
	}
}
