package load

import (
	"net/http"
	"sync/atomic"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"tenthousand/app/e2e/processtest"
	"tenthousand/events/storetest"
)

// race is a server and the clients that keep it busy.
type race struct {
	server  *processtest.Process
	clients []func() error

	done, seconds, cpu float64
}

func (r *race) run(b *testing.B, length time.Duration) {
	var all errgroup.Group
	var done atomic.Int64
	began, cpu := time.Now(), cpuMicros(b, r.server)
	for _, request := range r.clients {
		all.Go(func() error {
			for time.Since(began) < length {
				if err := request(); err != nil {
					return err
				}
				done.Add(1)
			}
			return nil
		})
	}
	check(b, all.Wait())
	r.done += float64(done.Load())
	r.seconds += time.Since(began).Seconds()
	r.cpu += cpuMicros(b, r.server) - cpu
}

func (r *race) cpuEach() float64 { return r.cpu / r.done }

// busyTables move as fast as they are answered.
func busyTables(b *testing.B, s site) *race {
	r := &race{server: s.Process}
	for range 64 {
		table := s.newTable(b, "")
		table.timeMove(b)
		r.clients = append(r.clients, func() error {
			_, err := table.move()
			return err
		})
	}
	return r
}

// The product and the baseline take turns, so that a change in the machine falls on both.
func BenchmarkMoves(b *testing.B) {
	onEachStore(b, func(b *testing.B, store newStore) {
		s := startSite(b, store(b))
		moves, baseline := busyTables(b, s), &race{server: startBaseline(b, store(b))}
		for range moves.clients {
			bare := newBrowser(b, baseline.server.URL)
			baseline.clients = append(baseline.clients, func() error { return bare.ask(http.MethodPost, "/", "version=12&keep=0", http.StatusOK) })
		}
		for range 4 {
			baseline.run(b, 2*time.Second)
			moves.run(b, 2*time.Second)
		}
		rate, bare := moves.done/moves.seconds, baseline.done/baseline.seconds
		report(b, map[string]float64{
			"x-baseline": rate / bare, "moves/s": rate, "baseline/s": bare,
			"cpu-µs/move": moves.cpuEach(), "cpu-µs/baseline": baseline.cpuEach(),
		})
	})
}

func BenchmarkLongGame(b *testing.B) {
	const tables, window = 20, 10 // moves, from the event that is named
	s := startSite(b, storetest.SQLite(b))
	var times [2][]time.Duration
	var bytes [2]float64
	for range tables {
		pair := [2]*table{s.newTable(b, "target=20000"), s.newTable(b, "target=20000")}
		for i, event := range []int{20, 2000} {
			for path := pair[i].path; pair[i].state.Version < event; {
				pair[i].reckless = pair[i].state.Version < event-200 // or it would be won long before
				pair[i].timeMove(b)
				if pair[i].path != path {
					b.Fatalf("a game ended before event %d", event)
				}
			}
		}
		for range window {
			for i, table := range pair {
				times[i] = append(times[i], table.timeMove(b))
				bytes[i] += float64(len(table.reply.Body())) / (tables * window)
			}
		}
	}
	report(b, map[string]float64{
		"x-time": median(times[1]) / median(times[0]), "x-bytes": bytes[1] / bytes[0],
		"ms-at-2000": median(times[1]), "bytes-at-2000": bytes[1],
	})
}
