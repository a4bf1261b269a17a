package odds

import (
	"slices"
	"testing"

	"tenthousand/engine"
	"tenthousand/engine/solver"
)

// variant is one of many rule sets that are solved in a moment.
func variant(n int) engine.Rules {
	rules := engine.Standard()
	rules.Target, rules.Ending, rules.Straight, rules.ThreePairs = 1000, engine.AtOnce, 50*(n%60), 50*(n/60)
	return rules
}

func TestGamesComeBeforePresetsAndPresetsBeforeQuestions(t *testing.T) {
	q := newQueue()
	for n, priority := range []Priority{ForQuestion, forPreset, ForQuestion, ForGame, forPreset} {
		q.add(variant(n), priority)
	}
	q.add(variant(2), ForGame) // someone has begun a game under a question's rules

	var order []int
	for range 5 {
		next, _ := q.take(t.Context())
		order = append(order, next.rules.Straight/50)
		q.release(next, false)
	}
	if want := []int{3, 2, 1, 4, 0}; !slices.Equal(order, want) {
		t.Errorf("solved in the order %v, want %v", order, want)
	}
}

func TestAQuestionBeingSolvedGivesWayToAGameAndKeepsItsPlace(t *testing.T) {
	q := newQueue()
	q.add(variant(0), ForQuestion)
	question, solving := q.take(t.Context())
	if q.add(variant(1), ForQuestion); solving.Err() != nil {
		t.Fatal("it gave way to another question")
	}
	if q.add(variant(2), ForGame); solving.Err() == nil {
		t.Fatal("it did not give way to a game")
	}
	q.release(question, true)
	game, _ := q.take(t.Context())
	q.release(game, false)
	if next, _ := q.take(t.Context()); game.rules != variant(2) || next != question {
		t.Errorf("next came %s, and then %s", game.rules, next.rules)
	}
}

func TestAFullQueueRefusesAQuestionAndMakesRoomForAGame(t *testing.T) {
	q := newQueue()
	for n := range longestQueue {
		q.add(variant(n), ForQuestion)
	}
	if q.add(variant(50), ForQuestion) || !q.add(variant(51), ForGame) {
		t.Error("the wrong one was queued")
	}
	if last := q.progress(solver.Key(variant(longestQueue - 1))); len(q.jobs) != longestQueue || last.Queued {
		t.Errorf("%d jobs are queued", len(q.jobs))
	}
}
