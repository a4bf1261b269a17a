package bus

import (
	"context"
	"time"

	"github.com/nats-io/nats.go"
)

const (
	mostUnsent = 8192
	// lastPost is how long shutdown waits for what is still to be sent.
	lastPost = time.Second
)

// outbox publishes from a goroutine of its own. The NATS client holds its lock
// while it dials or writes to a server that hangs, and no move may wait for that.
type outbox struct {
	unsent chan *nats.Msg
	stop   context.CancelFunc
	done   chan struct{}
}

func openOutbox(conn *nats.Conn) *outbox {
	open, stop := context.WithCancel(context.Background())
	o := &outbox{unsent: make(chan *nats.Msg, mostUnsent), stop: stop, done: make(chan struct{})}
	go func() {
		defer close(o.done)
		for open.Err() == nil || len(o.unsent) > 0 {
			select {
			case m := <-o.unsent:
				_ = conn.PublishMsg(m) // other nodes read the store
			case <-open.Done():
			}
		}
	}()
	return o
}

// post never waits: a message that does not fit is dropped.
func (o *outbox) post(subject string, data []byte) {
	select {
	case o.unsent <- &nats.Msg{Subject: subject, Data: data}:
	default:
	}
}

// close comes before the closing of the connection, which fails whatever is left.
func (o *outbox) close() {
	o.stop()
	select {
	case <-o.done:
	case <-time.After(lastPost):
	}
}
