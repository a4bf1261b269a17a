package cli

import (
	"os"
	"runtime"
	"runtime/debug"
)

// tuneRuntime keeps collections of garbage out of the slowest pushes. An operator's own settings stand.
func tuneRuntime() {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(200) // each one scans every stream's stack, and the heap is small
	}
	// Fewer threads than cores mean a container's quota of CPU, which more would only use up in bursts.
	// Go never goes below two, so on two cores a quota does not show here.
	if threads := runtime.GOMAXPROCS(0); os.Getenv("GOMAXPROCS") == "" && threads == runtime.NumCPU() && threads < fewestThreads {
		runtime.GOMAXPROCS(fewestThreads)
	}
}

// fewestThreads lets the collector have a thread of its own. With two, it takes
// turns on one while the other waits for the disk, and moves queue behind both.
const fewestThreads = 4
