package review

import (
	"math"
	"testing"
)

func TestALossEarnsAGrade(t *testing.T) {
	for loss, want := range map[float64]string{
		-1e-12: "best", 1e-9: "best", 0.0049: "fine", 0.005: "inaccuracy", 0.0149: "inaccuracy", 0.015: "mistake", 0.0399: "mistake",
		0.04: "blunder", 1: "blunder",
	} {
		if grade := GradeOf(loss).String(); grade != want {
			t.Errorf("a loss of %v: got %s, want %s", loss, grade, want)
		}
	}
}

func TestTurnsThatCouldNotMatterDoNotRaiseAccuracy(t *testing.T) {
	decisions := []Decision{{Turn: 1, Stake: 1}, {Turn: 1, Stake: 1, Loss: 0.05, Grade: Blunder}, {Seat: 1, Turn: 1, Stake: 1},
		{Turn: 2, Stake: 1}}
	for turn := 3; turn < 30; turn++ {
		if accuracy := FormOf(decisions, 0).Accuracy(); math.Abs(accuracy-50) > 0.1 {
			t.Fatalf("after %d turns it is %.1f", turn, accuracy)
		}
		decisions = append(decisions, Decision{Turn: turn, Stake: 0.0001})
	}
}
