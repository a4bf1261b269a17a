package apptest

import (
	"crypto/sha256"
	"fmt"
	"os"
	"sync"
	"sync/atomic"
	"testing"

	"tenthousand/engine"
)

// seedsDrawn has an *atomic.Int64 for each running test. Its nodes count together, so that no two games have one seed.
var seedsDrawn sync.Map

// seedsOf draws the same seeds in every run of a test, so that it cannot pass or fail by luck.
func seedsOf(t testing.TB) func() engine.Seed {
	drawn, _ := seedsDrawn.LoadOrStore(t, new(atomic.Int64))
	t.Cleanup(func() { seedsDrawn.Delete(t) })
	name := t.Name() + os.Getenv("TENTHOUSAND_TEST_DICE")
	return func() engine.Seed {
		return sha256.Sum256(fmt.Appendf(nil, "%s %d", name, drawn.(*atomic.Int64).Add(1)))
	}
}
