package bus

import (
	"context"
	"encoding/json"
	"sync"

	"github.com/nats-io/nats.go"
)

// mostUnheard bounds the messages that wait for their listeners. What overflows is made up for from the store.
const mostUnheard = 8192

// inbox serves every subscription from one goroutine, where the NATS client would start one for each.
type inbox struct {
	unheard chan *nats.Msg
	close   context.CancelFunc

	mu        sync.Mutex
	listeners map[*nats.Subscription]func(version int)
}

func openInbox() *inbox {
	open, stop := context.WithCancel(context.Background())
	in := &inbox{unheard: make(chan *nats.Msg, mostUnheard), close: stop, listeners: map[*nats.Subscription]func(int){}}
	go func() {
		for {
			select {
			case m := <-in.unheard:
				in.deliver(m)
			case <-open.Done():
				return
			}
		}
	}()
	return in
}

func (in *inbox) deliver(m *nats.Msg) {
	var head struct{ Version int }
	_ = json.Unmarshal(m.Data, &head) // anything else counts as a nudge
	in.mu.Lock()
	heard := in.listeners[m.Sub]
	in.mu.Unlock()
	if heard != nil {
		heard(head.Version)
	}
}

func (in *inbox) subscribe(conn *nats.Conn, subject string, heard func(version int)) (stop func(), err error) {
	in.mu.Lock() // or a first message could find no listener
	defer in.mu.Unlock()
	sub, err := conn.ChanSubscribe(subject, in.unheard)
	if err != nil {
		return nil, err
	}
	in.listeners[sub] = heard
	return func() {
		_ = sub.Unsubscribe()
		in.mu.Lock()
		defer in.mu.Unlock()
		delete(in.listeners, sub)
	}, nil
}
