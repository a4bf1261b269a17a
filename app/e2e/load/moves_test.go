package load

import (
	"maps"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"tenthousand/app/apptest"
	"tenthousand/events/storetest"
)

// BenchmarkMoveCPU is a node's CPU for a move: the post as htmx sends it, the rules, the commit, NATS and the answer.
// Starting the next game and rating the last count in the CPU, but not as moves.
func BenchmarkMoveCPU(b *testing.B) {
	onEachStore(b, func(b *testing.B, store newStore) { measureCPU(b, store, busyTables(false)) })
	b.Run("streamed", func(b *testing.B) { measureCPU(b, storetest.SQLite, busyTables(true)) })
	b.Run("watched", func(b *testing.B) { measureCPU(b, storetest.SQLite, watchedTables) })
}

// A turn makes a few hundred milliseconds' worth of moves, and says how many.
type turn func() (moves int)

// measureCPU counts from before the first turn until the last job is done, so nothing that a program puts off goes uncounted.
func measureCPU(b *testing.B, store newStore, seat func(*testing.B, site) turn) {
	const rounds = 20
	sites := startRivals(b, store)
	turns, cpu, moves := make([]turn, len(sites)), make([]float64, len(sites)), make([]int, len(sites))
	for i, s := range sites {
		turns[i] = seat(b, s)
	}
	for i, s := range sites {
		cpu[i] = s.settledCPU(b)
	}
	for i := range inTurns(rounds, len(sites)) {
		moves[i] += turns[i]()
	}
	for i, s := range sites {
		cpu[i] = (s.settledCPU(b) - cpu[i]) / float64(moves[i])
	}
	report(b, compared("µs", cpu))
}

// settledCPU is the node's so far, once it has no job left to do.
func (s site) settledCPU(b *testing.B) float64 {
	apptest.Await(b, "the jobs are done", func() bool {
		var jobs int
		check(b, s.db.QueryRow(`SELECT COUNT(*) FROM jobs`).Scan(&jobs))
		return jobs == 0
	})
	return cpuMicros(b, s.Process)
}

// busyTables move as fast as they are answered. With a stream, as a browser has, each also waits for that to bring its move.
func busyTables(streams bool) func(*testing.B, site) turn {
	const moves = 3000
	return func(b *testing.B, s site) turn {
		tables := make([]*table, 64)
		for i := range tables {
			tables[i] = s.newTable(b, "")
			if streams {
				tables[i].openStream(b)
			}
			tables[i].timeMove(b)
		}
		return func() int {
			var all errgroup.Group
			var begun atomic.Int64
			for _, table := range tables {
				all.Go(func() (err error) {
					for err == nil && begun.Add(1) <= moves {
						_, err = table.move()
					}
					return err
				})
			}
			check(b, all.Wait())
			return moves
		}
	}
}

// watchedTables each have a spectator in every language, and move once a turn, so that no stream skips a version.
func watchedTables(b *testing.B, s site) turn {
	const length = 400 * time.Millisecond
	watchers := crowd(b, s, 300, len(languages))
	tables := slices.Collect(maps.Keys(watchers))
	return func() int {
		var all errgroup.Group
		for i, table := range tables {
			all.Go(func() error {
				time.Sleep(length * time.Duration(i) / time.Duration(len(tables)))
				_, err := table.move()
				return err
			})
		}
		check(b, all.Wait())
		for table, spectators := range watchers {
			for _, sp := range spectators {
				sp.arrival(b, table.state.Version)
			}
		}
		return len(tables)
	}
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
