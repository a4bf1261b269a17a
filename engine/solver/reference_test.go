package solver_test

import (
	"math"
	"os"
	"strconv"
	"strings"
	"testing"

	"tenthousand/engine"
	"tenthousand/engine/solver"
)

func parseRules(t testing.TB, text string) engine.Rules {
	t.Helper()
	rules, err := engine.ParseRules(text)
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

func solve(t testing.TB, rules engine.Rules) *solver.Table {
	t.Helper()
	table, err := solver.Solve(t.Context(), rules, solver.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return table
}

func oddsAt(t testing.TB, table *solver.Table, text string) solver.Odds {
	t.Helper()
	position, err := solver.ParsePosition(text)
	if err != nil {
		t.Fatal(err)
	}
	odds, err := table.At(position)
	if err != nil {
		t.Fatal(err)
	}
	return odds
}

// referenceRow is a line of testdata/odds.tsv, which a separate implementation computed.
type referenceRow struct{ position, roll, bank string }

func readReference(t *testing.T) map[string][]referenceRow {
	t.Helper()
	data, err := os.ReadFile("testdata/odds.tsv")
	if err != nil {
		t.Fatal(err)
	}
	byRules := map[string][]referenceRow{}
	for _, line := range strings.Split(strings.TrimSpace(string(data)), "\n")[1:] {
		cells := strings.Split(strings.TrimSpace(line), "\t")
		byRules[cells[0]] = append(byRules[cells[0]], referenceRow{cells[1], cells[2], cells[3]})
	}
	return byRules
}

// rounded reports whether a chance is the printed one, give or take its last digit.
func rounded(chance float64, printed string) bool {
	want, err := strconv.ParseFloat(printed, 64)
	return err == nil && math.Abs(chance-want) <= 1e-7
}

func TestOddsAgreeWithTheReferenceToSevenDecimals(t *testing.T) {
	reference := readReference(t)
	// The first player's chance in the table published with the domsleee/farkle solver.
	reference["classic,many=flat,straight=2500,four_and_pair=on"] = []referenceRow{{"0,0,0,0,6", "0.5325189", "-"}}
	for text, rows := range reference {
		t.Run(text, func(t *testing.T) {
			rules := parseRules(t, text)
			if testing.Short() && rules.Target > 4000 {
				t.Skip("a large solve")
			}
			table := solve(t, rules)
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
	for _, preset := range engine.Presets() {
		b.Run(preset.Name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				solve(b, preset.Rules)
			}
		})
	}
}
