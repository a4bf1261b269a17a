package memo

import (
	"errors"
	"sync"
	"sync/atomic"
	"testing"
)

func TestACrowdSharesOnePieceOfWork(t *testing.T) {
	c := New[string, int64](10)
	var works atomic.Int64
	var crowd, arrived sync.WaitGroup
	arrived.Add(50)
	for range 50 {
		crowd.Go(func() {
			arrived.Done()
			if got, _ := c.Get("a", 1, func() (int64, error) { arrived.Wait(); return works.Add(1), nil }); got != 1 {
				t.Errorf("got the result of work %d", got)
			}
		})
	}
	crowd.Wait()
}

func TestItKeepsToItsBudgetAndForgetsFailures(t *testing.T) {
	c := New[string, bool](10)
	for i, step := range []struct {
		key    string
		weight int
		err    error
		works  bool
	}{
		{"a", 6, nil, true}, {"b", 4, nil, true}, {"a", 6, nil, false},
		{"c", 1, nil, true}, {"a", 6, nil, false}, {"b", 4, nil, true},
		{"d", 1, errors.New("away"), true}, {"d", 1, nil, true}, {"d", 1, nil, false},
		{"too heavy", 11, nil, true}, {"too heavy", 11, nil, true},
	} {
		worked := false
		if _, err := c.Get(step.key, step.weight, func() (bool, error) { worked = true; return true, step.err }); worked != step.works || !errors.Is(err, step.err) {
			t.Errorf("step %d: worked %t, with %v", i, worked, err)
		}
	}
}

func TestPeekingFindsOnlyWhatIsFinishedAndPuttingReplacesIt(t *testing.T) {
	c := New[string, int](10)
	_, _ = c.Get("a", 6, func() (int, error) {
		if _, found := c.Peek("a"); found || !c.Has("a") || c.Has("b") {
			t.Error("work that has begun is not told from work that is done")
		}
		return 1, nil
	})
	c.Put("b", 4, 2)
	c.Put("b", 4, 3)
	a, _ := c.Peek("a")
	b, _ := c.Peek("b")
	if c.Put("c", 1, 4); a != 1 || b != 3 || c.Has("a") || !c.Has("b") {
		t.Errorf("got %d and %d, or the wrong one was forgotten", a, b)
	}
}
