// Package warm runs work on goroutines whose stacks have already grown.
//
// A move, or the drawing of a table, needs about 32 KB of stack. If every connection and every
// watched game did that on a goroutine of its own, thousands of such stacks would lie idle, and
// each collection of garbage would scan them and shrink them, only for them to grow again.
package warm

import "github.com/panjf2000/ants/v2"

// Go starts work at once: there are as many goroutines as it takes. The work must not panic.
func Go(work func()) {
	_ = ants.Submit(work) // the default pool has no limit, and is never closed
}

// Do is [Go], and waits for the result.
func Do(work func() error) error {
	result := make(chan error, 1)
	Go(func() { result <- work() })
	return <-result
}
