package load

import (
	"net/http"
	"os"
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
	for name, prepare := range map[string]func(*testing.B, site) *race{"alone": busyTables, "watched": watchedTables} {
		b.Run(name, func(b *testing.B) {
			this, other := prepare(b, startSolved(b, processtest.Program(b))), prepare(b, startSolved(b, os.Getenv(otherProgram)))
			for range 3 {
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
	watch(b, s, table.path, "en")
	apptest.Await(b, "the odds are solved", func() bool {
		check(b, table.ask(http.MethodGet, table.path+"?as=spectator", "", http.StatusOK))
		return strings.Contains(string(table.reply.Body()), `class="chance"`)
	})
	return s
}

// watchedTables have a spectator in each language, and move slowly enough that none skips a version.
func watchedTables(b *testing.B, s site) *race {
	const tables, between = 300, 500 * time.Millisecond
	r := &race{server: s.Process}
	for table := range crowd(b, s, tables, len(languages)) {
		before := between * time.Duration(len(r.clients)) / tables
		r.clients = append(r.clients, func() error {
			time.Sleep(before)
			defer time.Sleep(between - before)
			_, err := table.move()
			return err
		})
	}
	return r
}
