package load

import (
	"bytes"
	"fmt"
	"net/http"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"tenthousand/app/apptest"
	"tenthousand/app/e2e/processtest"
	"tenthousand/app/web"
	"tenthousand/events/storetest"
)

// spectator notes when each table arrives.
type spectator struct {
	mu   sync.Mutex
	seen []moment
}

type moment struct {
	version int
	at      time.Time
}

// watch reads a game's stream until the benchmark ends.
func watch(t testing.TB, s site, path, language string) *spectator {
	b := newBrowser(t, s.URL)
	b.language = language
	return b.watch(t, path)
}

func (b *browser) watch(t testing.TB, path string) *spectator {
	sp := &spectator{}
	check(t, b.openStream(path))
	go func() {
		for version, err := b.nextEvent(); err == nil; version, err = b.nextEvent() {
			sp.mu.Lock()
			sp.seen = append(sp.seen, moment{version, time.Now()})
			sp.mu.Unlock()
		}
	}()
	return sp
}

func (b *browser) openStream(path string) error {
	if err := b.send(http.MethodGet, path+"/stream", ""); err != nil {
		return err
	}
	status, err := b.in.ReadString('\n')
	if err == nil && !strings.HasPrefix(status, "HTTP/1.1 200") {
		err = fmt.Errorf("a stream was answered with %q", status)
	}
	return err
}

// nextEvent reads to the end of one, and returns its version. A ping's is 0.
func (b *browser) nextEvent() (version int, err error) {
	for {
		line, err := b.in.ReadSlice('\n')
		if len(line) == 0 && err != nil {
			return 0, err
		}
		if id, ok := bytes.CutPrefix(line, []byte("id: ")); ok {
			version, _ = strconv.Atoi(string(bytes.TrimSpace(id)))
		} else if len(line) == 1 {
			return version, nil
		}
	}
}

// arrival waits for the first table at a version or later, and says when it came.
func (sp *spectator) arrival(t testing.TB, version int) (at time.Time) {
	apptest.Await(t, "a spectator has the move", func() bool {
		sp.mu.Lock()
		defer sp.mu.Unlock()
		i := slices.IndexFunc(sp.seen, func(m moment) bool { return m.version >= version })
		if i >= 0 {
			at = sp.seen[i].at
		}
		return i >= 0
	})
	return at
}

var languages = []string{"en", "de", "fr", "es", "ro"}

// crowd seats spectators at tables, in each language in turn, and returns once all have their first frame.
func crowd(b *testing.B, s site, tables, each int) map[*table][]*spectator {
	watchers := map[*table][]*spectator{}
	for i := range tables {
		table := s.newTable(b, "")
		table.language = languages[i%len(languages)]
		for range i % 16 { // so that the tables are not all at the same step of a turn
			table.timeMove(b)
		}
		watchers[table] = nil
		for n := range each {
			watchers[table] = append(watchers[table], watch(b, s, table.path, languages[n%len(languages)]))
		}
		for _, sp := range watchers[table] {
			sp.arrival(b, table.state.Version)
		}
	}
	runtime.GC() // or the load's own collection of what it has just set up is timed as the server's delay
	return watchers
}

func BenchmarkThousandTables(b *testing.B) {
	for _, spectators := range []int{5000, 15_000, 20_000} {
		b.Run(strconv.Itoa(spectators), func(b *testing.B) {
			if most, _ := web.StreamsAllowed(false); most < spectators {
				b.Skipf("skipped: under this limit on open files a node takes %d streams", most)
			}
			thousandTables(b, spectators/1000)
		})
	}
}

// Each table has spectators in all five languages, so each of the first five needs a drawing of their own.
// Delays count from when a move was due to be sent, so that a server that holds
// up its players cannot hide it.
func thousandTables(b *testing.B, spectatorsEach int) {
	const tables, seconds = 1000, 15
	s := startSolved(b, processtest.Program(b), storetest.SQLite(b))
	watchers := crowd(b, s, tables, spectatorsEach)
	var all errgroup.Group
	moves := map[*table]*[seconds]moment{}
	began, cpu := time.Now().Add(100*time.Millisecond), cpuMicros(b, s.Process)
	for table := range watchers {
		first, made := began.Add(time.Duration(len(moves))*time.Second/tables), new([seconds]moment)
		moves[table] = made
		all.Go(func() error {
			for i := range made {
				due := first.Add(time.Duration(i) * time.Second)
				time.Sleep(time.Until(due))
				if _, err := table.move(); err != nil {
					return err
				}
				made[i] = moment{table.state.Version, due}
			}
			return nil
		})
	}
	check(b, all.Wait())
	var delays []time.Duration
	for table, made := range moves {
		for _, move := range made {
			for _, sp := range watchers[table] {
				delays = append(delays, sp.arrival(b, move.version).Sub(move.at))
			}
		}
	}
	report(b, map[string]float64{
		"p50-ms": median(delays), "p99-ms": quantile(delays, 0.99), "peak-MB": peakMegabytes(b, s.Process),
		"cpu-µs/move": (cpuMicros(b, s.Process) - cpu) / (tables * seconds),
	})
}

// BenchmarkOneTable is the median time from a move until the last of 5,000 spectators has it, and then the time to shut down.
func BenchmarkOneTable(b *testing.B) {
	sites := startRivals(b, storetest.SQLite)
	crowds, lasts := make([]map[*table][]*spectator, len(sites)), make([][]time.Duration, len(sites))
	for i, s := range sites {
		crowds[i] = crowd(b, s, 1, 5000)
	}
	for i := range inTurns(40, len(sites)) {
		for table, spectators := range crowds[i] {
			sent, err := table.move()
			check(b, err)
			var last time.Duration
			for _, sp := range spectators {
				last = max(last, sp.arrival(b, table.state.Version).Sub(sent))
			}
			lasts[i] = append(lasts[i], last)
		}
	}
	var medians []float64
	for _, times := range lasts {
		medians = append(medians, median(times))
	}
	figures, signalled := compared("ms", medians), time.Now()
	if code := sites[0].Terminate(); code != 0 {
		b.Fatalf("the exit code is %d", code)
	}
	figures["worst-ms"], figures["exit-s"] = quantile(lasts[0], 1), time.Since(signalled).Seconds()
	report(b, figures)
}

// Each move follows the spectator's node's last look at the store, which is the worst moment for it.
func BenchmarkWithoutNATS(b *testing.B) {
	store, nats := storetest.OwnPostgres(b).Database(b, "load"), storetest.NATS(b)
	players, spectators := startSite(b, store, "--nats-url="+nats.URL), startSite(b, store, "--nats-url="+nats.URL)
	table := players.newTable(b, "seat=local")
	sp := watch(b, spectators, table.path, "en")
	sp.arrival(b, table.state.Version)
	nats.Stop()
	var worst time.Duration
	for range 3 {
		sent, err := table.move()
		check(b, err)
		worst = max(worst, sp.arrival(b, table.state.Version).Sub(sent))
	}
	report(b, map[string]float64{"x-5s": worst.Seconds() / 5, "behind-s": worst.Seconds()})
}
