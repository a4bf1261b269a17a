package solver_test

import (
	"math"
	"os"
	"strconv"
	"strings"
	"testing"

	"tenthousand/app/odds/solved"
	"tenthousand/engine/bot/match/matchtest"
	"tenthousand/engine/rules"
	"tenthousand/engine/solver"
)

func oddsAt(t testing.TB, table *solver.Table, text string) solver.Answer {
	t.Helper()
	position, err := solver.ParsePosition(text)
	matchtest.Must(t, err)
	odds, err := table.At(position)
	matchtest.Must(t, err)
	return odds
}

// referenceRow is a line of a file in testdata, which a separate implementation computed.
type referenceRow struct{ position, roll, bank string }

func readReference(t *testing.T) map[string][]referenceRow {
	t.Helper()
	byRules := map[string][]referenceRow{}
	for _, file := range []string{"testdata/odds.tsv", "testdata/odds-later.tsv"} {
		data, err := os.ReadFile(file)
		matchtest.Must(t, err)
		for _, line := range strings.Split(strings.TrimSpace(string(data)), "\n")[1:] {
			if cells := strings.Split(strings.TrimSpace(line), "\t"); !strings.Contains(cells[0], "piggyback") { // which is estimated
				byRules[cells[0]] = append(byRules[cells[0]], referenceRow{cells[1], cells[2], cells[3]})
			}
		}
	}
	return byRules
}

// rounded reports whether a chance is the printed one, give or take its last digit.
func rounded(chance float64, printed string) bool {
	want, err := strconv.ParseFloat(printed, 64)
	return err == nil && math.Abs(chance-want) <= 1e-7
}

// referenceTable takes a table that is built in as it is: its own test solves it afresh.
func referenceTable(t *testing.T, ruleSet rules.Set) *solver.Table {
	t.Helper()
	switch {
	case solved.Table(ruleSet) != nil:
	case ruleSet.Target > 3000 && testing.Short():
		t.Skip("a large solve")
	case ruleSet.Target > 5000 && os.Getenv("TENTHOUSAND_TEST_ALL") != "1":
		t.Skip("a whole game's solve runs under TENTHOUSAND_TEST_ALL=1")
	}
	return matchtest.Table(t, ruleSet)
}

func TestOddsAgreeWithTheReferenceToSevenDecimals(t *testing.T) {
	reference := readReference(t)
	// The first player's chance in the table published with the domsleee/farkle solver.
	reference["classic,many=flat,straight=2500,four_and_pair=on"] = []referenceRow{{"0,0,0,0,6", "0.5325189", "-"}}
	for text, rows := range reference {
		t.Run(text, func(t *testing.T) {
			table := referenceTable(t, matchtest.Rules(t, text))
			for _, row := range rows {
				got := oddsAt(t, table, row.position)
				if !rounded(got.Roll, row.roll) || got.CanBank != (row.bank != "-") || got.CanBank && !rounded(got.Bank, row.bank) {
					t.Errorf("at %s: got %+v, want roll %s and bank %s", row.position, got, row.roll, row.bank)
				}
			}
		})
	}
}

func BenchmarkSolve(b *testing.B) {
	for _, preset := range rules.Presets() {
		b.Run(preset.Name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				_, err := solver.Solve(b.Context(), preset.Rules, solver.Options{})
				matchtest.Must(b, err)
			}
		})
	}
}
