package store

import (
	"sync"
	"time"
)

// probeEvery bounds the writes that anyone can cause by asking whether a node is ready.
const probeEvery = 100 * time.Millisecond

// probe is the latest test of the store.
type probe struct {
	mu     sync.Mutex
	began  time.Time
	result error
}

// Ready proves that the store takes writes, by one that began after the call.
// Callers who wait together share it.
func (s *DB) Ready() error {
	asked, p := time.Now(), &s.probe
	p.mu.Lock()
	defer p.mu.Unlock()
	if !p.began.After(asked) {
		time.Sleep(time.Until(p.began.Add(probeEvery)))
		p.began = time.Now()
		p.result = s.Write(SQL(`UPDATE readiness SET probes = probes + 1`))
	}
	return p.result
}
