package limit

import (
	"context"
	"net/netip"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"

	"tenthousand/engine/refusal"
)

// What one address may have waiting on a node, in each [Work].
const (
	mostWaiting = 1000
	longestWait = 20 * time.Second
	mostUnsent  = 32 << 20 // bytes of large answers that its readers have yet to take
)

// An address is hurried for its first seconds of work, and then for half of each second.
// A hall whose phones all ask at once stays within that, and a flood does not.
var hurried = Allowance{Burst: 4000, Period: 2 * time.Millisecond} // of milliseconds

var errTooMuchAtOnce = refusal.Error{Kind: refusal.Limited, Code: "too_many_requests"}

// Turns is how many of an address's requests are worked on together.
type Turns struct {
	Hurried, Otherwise int64
	Visitor            int64 // of those, for one visitor: the others at the address then wait behind no more
}

// Work bounds what each address has in hand. The rest of its requests wait their turn. A nil one allows everything.
type Work struct {
	turns Turns
	time  *buckets[netip.Addr]

	mu        sync.Mutex
	addresses map[netip.Addr]*household // that have anything waiting, in hand or unsent
}

type household struct {
	door, turns *semaphore.Weighted
	visitors    map[string]*visitor // by cookie
	requests    int
	unsent      int
}

type visitor struct {
	turns    *semaphore.Weighted
	requests int
}

// NewWork returns a bound on work.
func NewWork(turns Turns) *Work {
	return &Work{turns: turns, time: newBuckets[netip.Addr](hurried), addresses: map[netip.Addr]*household{}}
}

// Begin waits for the turn of a request from the context's address. Unless it refuses, call done once the work is.
func (w *Work) Begin(ctx context.Context, cookie string) (done func(), err error) {
	if w == nil {
		return func() {}, nil
	}
	address := Address(ctx)
	h, v := w.enter(address, cookie)
	if h == nil {
		return nil, errTooMuchAtOnce
	}
	weight, err := w.await(ctx, address, h, v)
	if err != nil {
		w.leave(address, cookie)
		return nil, errTooMuchAtOnce
	}
	began := time.Now()
	return sync.OnceFunc(func() {
		w.time.charge(address, int(time.Since(began).Milliseconds()))
		h.turns.Release(weight)
		v.turns.Release(1)
		w.leave(address, cookie)
	}), nil
}

func (w *Work) await(ctx context.Context, address netip.Addr, h *household, v *visitor) (weight int64, err error) {
	ctx, cancel := context.WithTimeout(ctx, longestWait)
	defer cancel()
	if err := v.turns.Acquire(ctx, 1); err != nil {
		return 0, err
	}
	// A request is weighed at the door, not as it arrives, or a flood's whole first wave would be hurried.
	err = h.door.Acquire(ctx, 1)
	if err == nil {
		weight = 1
		if w.time.empty(address) {
			weight = w.turns.Hurried / w.turns.Otherwise
		}
		err = h.turns.Acquire(ctx, weight)
		h.door.Release(1)
	}
	if err != nil {
		v.turns.Release(1)
	}
	return weight, err
}

// Send counts a large answer against the context's address until sent is called.
func (w *Work) Send(ctx context.Context, bytes int) (sent func(), err error) {
	if w == nil {
		return func() {}, nil
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	address := Address(ctx)
	h := w.household(address)
	if h.unsent >= mostUnsent {
		return nil, errTooMuchAtOnce
	}
	h.unsent += bytes
	return sync.OnceFunc(func() {
		w.mu.Lock()
		defer w.mu.Unlock()
		h.unsent -= bytes
		w.forgetIfIdle(address)
	}), nil
}

// enter returns nil for an address that has too much waiting.
func (w *Work) enter(address netip.Addr, cookie string) (*household, *visitor) {
	w.mu.Lock()
	defer w.mu.Unlock()
	h := w.household(address)
	if h.requests >= mostWaiting {
		return nil, nil
	}
	v := h.visitors[cookie]
	if v == nil {
		v = &visitor{turns: semaphore.NewWeighted(w.turns.Visitor)}
		h.visitors[cookie] = v
	}
	h.requests++
	v.requests++
	return h, v
}

func (w *Work) leave(address netip.Addr, cookie string) {
	w.mu.Lock()
	defer w.mu.Unlock()
	h := w.addresses[address]
	h.requests--
	h.visitors[cookie].requests--
	if h.visitors[cookie].requests == 0 {
		delete(h.visitors, cookie)
	}
	w.forgetIfIdle(address)
}

func (w *Work) household(address netip.Addr) *household {
	if w.addresses[address] == nil {
		w.addresses[address] = &household{
			door: semaphore.NewWeighted(1), turns: semaphore.NewWeighted(w.turns.Hurried), visitors: map[string]*visitor{},
		}
	}
	return w.addresses[address]
}

func (w *Work) forgetIfIdle(address netip.Addr) {
	if h := w.addresses[address]; h.requests == 0 && h.unsent == 0 {
		delete(w.addresses, address)
	}
}
