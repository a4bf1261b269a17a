package solver

import (
	"strings"
	"testing"

	"tenthousand/engine/rules"
	"tenthousand/engine/solver/turn"
)

func TestAPanicInAWorkerIsAnErrorOfTheSolve(t *testing.T) {
	err := newCrew(turn.NewModel(rules.Standard()), 2).each(t.Context(), 5, func(*desk, int) { panic("no dice") })
	if err == nil || !strings.Contains(err.Error(), "panicked: no dice") {
		t.Errorf("got %v", err)
	}
}
