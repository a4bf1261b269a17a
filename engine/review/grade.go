package review

// Grade says how much of the chance of winning a decision gave up.
type Grade int

// The grades, from best to worst.
const (
	Best Grade = iota
	Fine
	Inaccuracy
	Mistake
	Blunder
)

var grades = [...]struct {
	name string
	from float64 // the least loss that earns it
}{
	Best:       {"best", 0},
	Fine:       {"fine", 1e-7}, // anything less is within the solver's own error
	Inaccuracy: {"inaccuracy", 0.005},
	Mistake:    {"mistake", 0.015},
	Blunder:    {"blunder", 0.04},
}

func (g Grade) String() string { return grades[g].name }

// Passes reports whether an answer counts as right. A position from a real game may have a close second best.
func (g Grade) Passes() bool { return g <= Fine }

// GradeOf grades a loss of exact chance, from 0 to 1. See [GradeBy] for any odds.
func GradeOf(loss float64) Grade {
	g := Blunder
	for g > Best && loss < grades[g].from {
		g--
	}
	return g
}
