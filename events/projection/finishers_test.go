package projection

import (
	"fmt"
	"testing"
)

func TestAnAttemptThatTheBoardLacksTakesItsPlaceAmongTheLeaders(t *testing.T) {
	leaders := []Attempt{{Player: "a", Rank: 1, ResultPoints: 30}, {Player: "b", Rank: 2, ResultPoints: 20}, {Player: "c", Rank: 3, ResultPoints: 10}}
	finishers := finishersOf([]int64{leaders[2].merit(), leaders[1].merit(), leaders[0].merit()})
	for points, want := range map[int]string{40: "me1 a2 b3 c4 ", 20: "a1 me2 b2 c4 ", 15: "a1 b2 me3 c4 ", 0: "a1 b2 c3 me4 "} {
		mine := Attempt{Player: "me", ResultPoints: points, OffBoard: true}
		seen := finishers.SeenBy(mine)
		board, rank := mine.Among(leaders, seen)
		got := ""
		for _, a := range board {
			got += fmt.Sprintf("%s%d ", a.Player, a.Rank)
		}
		if got != want || rank != seen.Rank(mine) || seen.Size() != 4 || finishers.Size() != 3 {
			t.Errorf("with %d points: %s, and rank %d of %d", points, got, rank, seen.Size())
		}
	}
}
