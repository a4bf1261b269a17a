package review

import (
	"math"
	"testing"
)

func TestALossEarnsAGradeAndAMark(t *testing.T) {
	for _, c := range []struct {
		loss  float64
		grade string
		mark  float64
	}{
		{-1e-12, "best", 100},
		{1e-9, "best", 100},
		{0.0049, "fine", 50.7},
		{0.005, "inaccuracy", 50},
		{0.0149, "inaccuracy", 12.7},
		{0.015, "mistake", 12.5},
		{0.0399, "mistake", 0.4},
		{0.04, "blunder", 0.4},
		{1, "blunder", 0},
	} {
		if grade, mark := gradeOf(c.loss).String(), accuracyOf(c.loss); grade != c.grade || math.Abs(mark-c.mark) > 0.05 {
			t.Errorf("a loss of %v: got %s and %.1f, want %s and %.1f", c.loss, grade, mark, c.grade, c.mark)
		}
	}
}
