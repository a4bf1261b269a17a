package events

import (
	"errors"
	"sync"
)

const (
	mostQueued   = 4096
	largestGroup = 256
)

// writer commits whatever has queued up as one transaction, so that many moves
// share one sync of the disk and each is still durable before it is answered.
type writer struct {
	dialect dialect
	queue   chan write
	done    chan struct{}

	mu      sync.RWMutex // keeps a send apart from the closing of the queue
	stopped bool
}

type write struct {
	statements []Statement
	result     chan error
}

func startWriter(d dialect) *writer {
	w := &writer{dialect: d, queue: make(chan write, mostQueued), done: make(chan struct{})}
	go w.run()
	return w
}

func (w *writer) write(statements []Statement) error {
	next := write{statements, make(chan error, 1)}
	if err := w.enqueue(next); err != nil {
		return unavailable(err)
	}
	return <-next.result
}

func (w *writer) enqueue(next write) error {
	w.mu.RLock()
	defer w.mu.RUnlock()
	if w.stopped {
		return errors.New("it is closed")
	}
	select {
	case w.queue <- next:
		return nil
	default:
		return errors.New("too many writes are waiting")
	}
}

func (w *writer) stop() {
	w.mu.Lock()
	if !w.stopped {
		w.stopped = true
		close(w.queue)
	}
	w.mu.Unlock()
	<-w.done
}

func (w *writer) run() {
	defer close(w.done)
	for first := range w.queue {
		group := []write{first}
		for len(group) < largestGroup && len(w.queue) > 0 {
			group = append(group, <-w.queue)
		}
		w.commit(group)
	}
}

// commit answers every write in the group. A conflict undoes the whole
// transaction, so the group is halved until the loser stands alone.
func (w *writer) commit(group []write) {
	var statements []Statement
	for _, each := range group {
		statements = append(statements, each.statements...)
	}
	err := w.dialect.commit(statements)
	switch {
	case err == nil:
	case !w.dialect.isConflict(err):
		err = unavailable(err)
	case len(group) == 1:
		err = ErrConflict
	default:
		w.commit(group[:len(group)/2])
		w.commit(group[len(group)/2:])
		return
	}
	for _, each := range group {
		each.result <- err
	}
}
