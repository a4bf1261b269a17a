package load

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"tenthousand/app/backups"
	"tenthousand/app/player"
	"tenthousand/events/storetest"
)

// steady has each table make ten moves a second until a condition holds. A move's time runs from when it was due.
func steady(b *testing.B, seats []*table, done func() bool) []time.Duration {
	const every = 100 * time.Millisecond
	var all errgroup.Group
	times, began := make([][]time.Duration, len(seats)), time.Now()
	for i, seat := range seats {
		all.Go(func() error {
			for due := began.Add(every * time.Duration(i) / time.Duration(len(seats))); !done(); due = due.Add(every) {
				<-time.After(time.Until(due))
				if _, err := seat.move(); err != nil {
					return err
				}
				times[i] = append(times[i], time.Since(due))
			}
			return nil
		})
	}
	check(b, all.Wait())
	return slices.Concat(times...)
}

func BenchmarkMovesDuringACopy(b *testing.B) {
	at := fill(b, storetest.SQLite(b), 100_000, player.Newcomer(player.NewToken()))
	s := startSite(b, at, "--backups=1")
	sit := func() (seats []*table) {
		for range 50 {
			seats = append(seats, s.newTable(b, ""))
		}
		return seats
	}
	makeDue := func() {
		check(b, os.Rename(filepath.Join(at.Folder, backups.FolderName), filepath.Join(b.TempDir(), "away")))
	}
	copied := func(times int) func() bool {
		return func() bool { return strings.Count(s.Log(), "copied the store") >= times }
	}
	after := func(length time.Duration) func() bool {
		end := time.Now().Add(length)
		return func() bool { return time.Now().After(end) }
	}
	steady(b, sit(), copied(1))

	const rounds = 3
	var during, without []time.Duration
	var copying time.Duration
	for round := range rounds {
		seats := sit()
		without = append(without, steady(b, seats, after(10*time.Second))...)
		makeDue()
		began := time.Now()
		during = append(during, steady(b, seats, copied(round+2))...)
		copying += time.Since(began)
		during = append(during, steady(b, seats, after(time.Second))...) // in which the log that has built up is emptied
	}
	s.wantNoComplaints(b)

	var megabytes float64
	check(b, s.db.QueryRow(`SELECT page_count * page_size / 1e6 FROM pragma_page_count, pragma_page_size`).Scan(&megabytes))
	figures := map[string]float64{"store-MB": megabytes, "copy-s": copying.Seconds() / rounds}
	for name, q := range map[string]float64{"p50": 0.5, "p99": 0.99, "slowest": 1} {
		figures[name+"-ms"], figures["x-"+name] = quantile(during, q), quantile(during, q)/quantile(without, q)
	}

	makeDue()
	steady(b, sit(), after(copying/rounds/2))
	began := time.Now()
	s.Terminate()
	figures["exit-s"] = time.Since(began).Seconds()
	if left, _ := os.ReadDir(filepath.Join(at.Folder, backups.FolderName)); len(left) > 0 {
		b.Errorf("a shutdown during a copy left %v", left)
	}
	report(b, figures)
}
