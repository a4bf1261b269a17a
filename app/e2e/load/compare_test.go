package load

import (
	"maps"
	"net/http"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"tenthousand/app/apptest"
	"tenthousand/app/e2e/processtest"
	"tenthousand/events/storetest"
)

// otherProgram is the variable that names another build, such as an earlier release.
const otherProgram = "TENTHOUSAND_OTHER_PROGRAM"

// BenchmarkAgainstAnother sets the CPU of a move beside another build's. They take turns, so that a change in the machine falls on both.
func BenchmarkAgainstAnother(b *testing.B) {
	if os.Getenv(otherProgram) == "" {
		b.Skip("skipped: " + otherProgram + " names no program")
	}
	for name, prepare := range map[string]func(*testing.B, site) *race{
		"alone": busyTables, "own-stream": pacedWith(true, 0),
		"watched": pacedWith(false, len(languages)), "own-stream-watched": pacedWith(true, len(languages)),
	} {
		b.Run(name, func(b *testing.B) {
			this, other := prepare(b, startSolved(b, processtest.Program(b))), prepare(b, startSolved(b, os.Getenv(otherProgram)))
			for range 6 {
				for _, r := range []*race{this, other, other, this} {
					r.run(b, 2*time.Second)
				}
			}
			report(b, map[string]float64{
				"x-cpu": this.cpuEach() / other.cpuEach(), "cpu-µs/move": this.cpuEach(), "other-µs/move": other.cpuEach(),
				"peak-MB": peakMegabytes(b, this.server), "other-MB": peakMegabytes(b, other.server),
			})
		})
	}
}

// startSolved starts a program, and returns once it has solved the odds, which is no cost of a move.
func startSolved(b *testing.B, program string) site {
	store := storetest.SQLite(b)
	command := processtest.Command(b, store)
	command.Path = program
	s := siteOf(b, processtest.Launch(b, command).Await(), store)
	table := s.newTable(b, "")
	spectator := newBrowser(b, s.URL)
	defer spectator.conn.Close()
	spectator.watch(b, table.path)
	apptest.Await(b, "the odds are solved", func() bool {
		check(b, table.ask(http.MethodGet, table.path+"?as=spectator", "", http.StatusOK))
		return strings.Contains(string(table.reply.Body()), `class="chance"`)
	})
	return s
}

const pacedTables = 300

// pacedWith has some spectators at each table, and perhaps its player's own stream, as in a browser.
func pacedWith(ownStream bool, spectators int) func(*testing.B, site) *race {
	return func(b *testing.B, s site) *race {
		tables := slices.Collect(maps.Keys(crowd(b, s, pacedTables, spectators)))
		for _, table := range tables {
			if ownStream {
				page := newBrowser(b, s.URL)
				page.cookie, page.language, table.streams = table.cookie, table.language, true
				page.watch(b, table.path).arrival(b, table.state.Version)
			}
		}
		return paced(s, tables)
	}
}

// paced tables move slowly enough that no stream skips a version.
func paced(s site, tables []*table) *race {
	const between = 400 * time.Millisecond
	r := &race{server: s.Process}
	for i, table := range tables {
		before := between * time.Duration(i) / pacedTables
		r.clients = append(r.clients, func() error {
			time.Sleep(before)
			defer time.Sleep(between - before)
			_, err := table.move()
			return err
		})
	}
	return r
}
