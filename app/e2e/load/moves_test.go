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

// The product and the baseline take turns, so that a change in the machine falls on both.
func BenchmarkMoves(b *testing.B) {
	onEachStore(b, func(b *testing.B, store newStore) {
		s := startSite(b, store(b))
		moves, baseline := &race{server: s.Process}, &race{server: startBaseline(b, store(b))}
		for range 64 {
			table, bare := s.newTable(b, ""), newBrowser(b, baseline.server.URL)
			table.timeMove(b)
			moves.clients = append(moves.clients, func() error {
				_, err := table.move()
				return err
			})
			baseline.clients = append(baseline.clients, func() error { return bare.ask(http.MethodPost, "/", "version=12&keep=0", http.StatusOK) })
		}
		for range 4 {
			baseline.run(b, 2*time.Second)
			moves.run(b, 2*time.Second)
		}
		rate, bare := moves.done/moves.seconds, baseline.done/baseline.seconds
		report(b, map[string]float64{
			"x-baseline": rate / bare, "moves/s": rate, "baseline/s": bare,
			"cpu-µs/move": moves.cpu / moves.done, "cpu-µs/baseline": baseline.cpu / baseline.done,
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
				if pair[i].timeMove(b); pair[i].path != path {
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
