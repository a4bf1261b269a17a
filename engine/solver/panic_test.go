package solver

import (
	"strings"
	"testing"

	"tenthousand/engine/rules"
	"tenthousand/engine/solver/turn"
)

func TestAPanicInAWorkerIsAnErrorOfTheSolve(t *testing.T) {
	table, err := newTable(rules.Standard())
	if err != nil {
		t.Fatal(err)
	}
	withoutHints := &solution{Table: table, workers: []*turn.Plan{table.model.NewPlan()}}
	if err := withoutHints.sweep(t.Context(), func(float64) {}); err == nil || !strings.Contains(err.Error(), "panicked") {
		t.Errorf("got %v", err)
	}
}
