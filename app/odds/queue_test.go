package odds

import (
	"context"
	"errors"
	"slices"
	"testing"
	"time"

	"tenthousand/engine/bot/match/matchtest"
	"tenthousand/engine/rules"
)

// variant is one of many rule sets that are solved in a moment.
func variant(n int) rules.Set {
	ruleSet := rules.Standard()
	ruleSet.Target, ruleSet.Ending, ruleSet.Straight, ruleSet.ThreePairs = 1000, rules.AtOnce, 50*(n%60), 50*(n/60)
	return ruleSet
}

// huge is one of many rule sets that take minutes.
func huge(n int) rules.Set {
	ruleSet := variant(n)
	ruleSet.Target, ruleSet.TwosWipe, ruleSet.RollHotDice = 20000, true, true
	return ruleSet
}

// allowance counts what a visitor is charged.
type allowance struct{ spent int }

func (a *allowance) spend() error {
	a.spent++
	return nil
}

func ask(t *testing.T, q *queue, ruleSet rules.Set, why Priority, a *allowance) bool {
	t.Helper()
	queued, err := q.add(ruleSet, why, a.spend)
	matchtest.Must(t, err)
	return queued
}

func first(t *testing.T, q *queue) (j *job) {
	q.await(t.Context(), func(first *job) bool { j = first; return true })
	return j
}

func TestTheQuickestComesFirstAndOfEqualsAGameThenAPresetThenAQuestion(t *testing.T) {
	q, a := newQueue(), &allowance{}
	ask(t, q, huge(9), ForGame, a)
	for n, priority := range []Priority{ForQuestion, forPreset, ForQuestion, ForGame, forPreset} {
		ask(t, q, variant(n), priority, a)
	}
	ask(t, q, variant(2), ForGame, a) // someone has begun a game under a question's rules
	var order []int
	for range 6 {
		next, _ := q.take(t.Context())
		order = append(order, next.ruleSet.Straight/50)
		q.finish(next)
	}
	if want := []int{3, 2, 1, 4, 0, 9}; !slices.Equal(order, want) || a.spent != 6 {
		t.Errorf("solved in the order %v, want %v, for %d", order, want, a.spent)
	}
}

func TestALargeSolveWaitsForASmallOneAndLosesNothing(t *testing.T) {
	q, a := newQueue(), &allowance{}
	ask(t, q, huge(0), ForGame, a)
	large, solving := q.take(t.Context())
	q.report(solving, large, 0.4)

	ask(t, q, variant(0), ForQuestion, a)
	small, _ := q.take(t.Context())
	if first(t, q) != small {
		t.Fatal("the small one is not worked on")
	}
	q.finish(small)
	if first(t, q) != large || solving.Err() != nil || q.progress(large.key).Done != 0.4 {
		t.Errorf("the large one is at %+v (%v)", large, solving.Err())
	}
}

func TestWorkThatNobodyAsksAboutIsPausedAndThenDropped(t *testing.T) {
	q := newQueue()
	ask(t, q, huge(0), ForGame, &allowance{})
	j, solving := q.take(t.Context())

	j.asked = j.asked.Add(-pauseAfter - time.Second)
	if first(t, q) != nil {
		t.Error("it is still worked on")
	}
	if !q.progress(j.key).Queued || first(t, q) != j {
		t.Error("asking again did not resume it")
	}
	j.asked = j.asked.Add(-dropAfter - time.Second)
	if first(t, q) != nil || solving.Err() == nil || q.progress(j.key).Queued {
		t.Error("it was not dropped")
	}
}

func TestAFullQueueChargesNobodyForWaitingAndMakesRoomForAQuickerJob(t *testing.T) {
	q, hog, visitor := newQueue(), &allowance{}, &allowance{}
	for n := range longestQueue {
		ask(t, q, huge(n), ForGame, hog)
	}
	if ask(t, q, huge(50), ForQuestion, visitor) || visitor.spent > 0 {
		t.Errorf("waiting cost %d", visitor.spent)
	}
	refusal := errors.New("too many")
	if _, err := q.add(variant(0), ForQuestion, func() error { return refusal }); !errors.Is(err, refusal) || len(q.jobs) != longestQueue {
		t.Errorf("a refused job got %v, and left %d", err, len(q.jobs))
	}
	if !ask(t, q, variant(0), ForQuestion, visitor) || len(q.jobs) != longestQueue || q.progress(huge(longestQueue-1).ForOdds()).Queued {
		t.Errorf("%d jobs are queued", len(q.jobs))
	}
}

func TestPausedSolvesThatWouldHoldTooMuchMemoryStartAgainTheSlowestFirst(t *testing.T) {
	q := newQueue()
	var solves []context.Context
	for _, target := range []int{20_000, 19_500, 19_000} { // each is quicker than the one before, and pauses it
		ruleSet := rules.Standard()
		ruleSet.Target, ruleSet.ThreeBusts = target, 500
		ask(t, q, ruleSet, ForQuestion, &allowance{})
		j, solving := q.take(t.Context())
		q.report(solving, j, 0.5)
		solves = append(solves, solving)
		if j.needs.Bytes > bytesBegun || j.needs.Bytes < bytesBegun/2 {
			t.Fatalf("it needs %d bytes", j.needs.Bytes)
		}
	}
	ask(t, q, variant(0), ForQuestion, &allowance{})
	q.take(t.Context())
	if solves[0].Err() == nil || solves[1].Err() == nil || solves[2].Err() != nil {
		t.Errorf("they ended with %v, %v and %v", solves[0].Err(), solves[1].Err(), solves[2].Err())
	}
	if slowest := q.jobs[len(q.jobs)-1]; len(q.jobs) != 4 || slowest.cancel != nil || slowest.done != 0 {
		t.Errorf("of %d jobs, the slowest is %+v", len(q.jobs), slowest)
	}
}

func TestASolveThatRunsFarOverItsTimeGivesWay(t *testing.T) {
	q := newQueue()
	ask(t, q, variant(0), ForGame, &allowance{})
	ask(t, q, matchtest.Rules(t, "classic,opening=500"), ForQuestion, &allowance{})
	endless, solving := q.take(t.Context())
	q.report(solving, endless, 0.1)
	if first(t, q) != endless {
		t.Fatal("it gave way at once")
	}
	endless.resumed = endless.resumed.Add(-time.Minute)
	stopped, stop := context.WithCancel(solving)
	stop() // or else it would wait for its turn
	if q.report(stopped, endless, 0.2); first(t, q) == endless {
		t.Error("it is still first")
	}
}
