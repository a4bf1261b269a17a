package store_test

import (
	"bytes"
	"context"
	"database/sql"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"tenthousand/app/apptest"
	"tenthousand/events"
	"tenthousand/events/store"
	"tenthousand/events/storetest"
)

// crowd is enough players for their pages to be split and rebalanced many times.
const crowd = 3000

// Every other player's name is to be erased.
func nameOf(player int) string {
	return fmt.Sprintf("%s%04d", []string{"Gone", "Kept"}[player%2], player)
}

var anyName = regexp.MustCompile(`(Gone|Kept)\d{4}`)

// comings has players arrive and take seats, and their rows grow and shrink.
func comings() (statements []store.Statement) {
	random := rand.New(rand.NewPCG(1, 2))
	for player := range crowd {
		statements = append(statements,
			store.SQL(`INSERT INTO players (id, name) VALUES ($1, $2)`, fmt.Sprint(player), nameOf(player)),
			store.SQL(`INSERT INTO seat_names (game, slot, name, author) VALUES ($1, 0, $2, $1)`, fmt.Sprint(player), nameOf(player)))
	}
	for range 2 * crowd {
		player := random.IntN(crowd)
		length := random.IntN(20)
		if random.IntN(20) == 0 { // some overflow their page
			length = random.IntN(800)
		}
		form := strings.Repeat("name="+nameOf(player), length)
		statements = append(statements, store.SQL(`UPDATE players SET last_table = $2 WHERE id = $1`, fmt.Sprint(player), form))
	}
	return statements
}

func goings() (statements []store.Statement) {
	for _, player := range rand.New(rand.NewPCG(3, 4)).Perm(crowd) {
		if player%2 == 0 {
			statements = append(statements,
				store.SQL(`UPDATE players SET name = '', last_table = '' WHERE id = $1`, fmt.Sprint(player)),
				store.SQL(`DELETE FROM seat_names WHERE author = $1`, fmt.Sprint(player)))
		}
	}
	return statements
}

// growth has a row grow, so that pages change between being searched and being wiped.
func growth(n int) store.Statement {
	return store.SQL(`UPDATE players SET last_gathering = hex(zeroblob($2)) WHERE id = $1`, fmt.Sprint(n*37%crowd), n*61%3000)
}

// copyOf is a store's files as a kill would leave them. Closing a file drops
// this process's locks on it, which matters only to other processes.
func copyOf(t *testing.T, at storetest.Location) storetest.Location {
	t.Helper()
	to := storetest.SQLite(t)
	want(t, os.CopyFS(to.Folder, os.DirFS(at.Folder)), nil)
	return to
}

// onDisk counts the different names in a store's files.
func onDisk(t *testing.T, at storetest.Location) (gone, kept int) {
	t.Helper()
	files, err := filepath.Glob(filepath.Join(at.Folder, "*"))
	want(t, err, nil)
	names := map[string]map[string]bool{"Gone": {}, "Kept": {}}
	for _, file := range files {
		content, err := os.ReadFile(file)
		want(t, err, nil)
		for _, name := range anyName.FindAll(content, -1) {
			names[string(name[:4])][string(name)] = true
		}
	}
	return len(names["Gone"]), len(names["Kept"])
}

func wantScrubbed(t *testing.T, at storetest.Location) {
	t.Helper()
	if gone, kept := onDisk(t, at); gone != 0 || kept != crowd/2 {
		t.Errorf("the files have %d erased names, and %d of the %d others", gone, kept, crowd/2)
	}
}

// soundRows checks that a file is sound, and returns its rows.
func soundRows(t *testing.T, db *sql.DB) []byte {
	t.Helper()
	var verdict string
	var rows []byte
	want(t, db.QueryRow(`PRAGMA integrity_check`).Scan(&verdict), nil)
	if verdict != "ok" {
		t.Fatal(verdict)
	}
	want(t, db.QueryRow(`SELECT concat((SELECT group_concat(id || name || last_table) FROM players),
		(SELECT group_concat(game || name) FROM seat_names), (SELECT group_concat(hex(data)) FROM odds_tables))`).Scan(&rows), nil)
	return rows
}

func TestErasedNamesLeaveTheFilesWhileTheStoreIsReadAndWritten(t *testing.T) {
	t.Parallel()
	at := storetest.SQLite(t)
	s := at.Open(t)
	want(t, s.Write(comings()...), nil)
	want(t, s.Write(goings()...), nil)
	before := soundRows(t, at.SQL(t))

	ctx, stop := context.WithCancel(t.Context())
	var busy sync.WaitGroup
	for range 2 {
		busy.Go(func() {
			for ctx.Err() == nil {
				_, _ = store.Select[string](ctx, s, `SELECT name FROM players LIMIT 100`) // it is cut short at the end
			}
		})
	}
	moves := 0
	busy.Go(func() {
		for ; ctx.Err() == nil; moves++ {
			if err := events.Append(s, "a", messages(moves+1), growth(moves)); err != nil {
				t.Error(err)
			}
		}
	})
	err := s.Scrub(t.Context())
	stop()
	busy.Wait()

	want(t, err, nil)
	wantScrubbed(t, at)
	if stored, err := events.Read(t.Context(), s, "a", 0); err != nil || len(stored) != moves || !bytes.Equal(before, soundRows(t, at.SQL(t))) {
		t.Errorf("rows have changed, or of %d moves %d are stored (%v)", moves, len(stored), err)
	}
}

func TestErasedNamesAreWipedFromPagesThatWereRenumberedAfterTheSearch(t *testing.T) {
	t.Parallel()
	at := storetest.SQLite(t)
	s := at.Open(t)
	s.StopScrubbing()
	want(t, s.Write(append(comings(), goings()...)...), nil)
	meanwhile, err := s.Writes().Begin()
	want(t, err, nil)
	waits := s.Writes().Stats().WaitCount

	wiped := make(chan error, 1)
	go func() { wiped <- s.WipeNames(t.Context()) }()
	apptest.Await(t, "the search is over", func() bool { return s.Writes().Stats().WaitCount > waits })
	for n := range 300 {
		want(t, growth(n).RunOn(meanwhile), nil)
	}
	want(t, meanwhile.Commit(), nil)

	want(t, <-wiped, nil)
	want(t, s.Close(), nil) // which removes the log
	wantScrubbed(t, at)
}

func TestTheWipeOfAnOlderFileIsNotDoneWhileWritesDisturbEverySearch(t *testing.T) {
	t.Parallel()
	at := storetest.SQLite(t)
	s := at.Open(t)
	s.StopScrubbing()
	want(t, s.Write(append(comings(), store.SQL(`PRAGMA user_version = 0`))...), nil)
	outOfDate := copyOf(t, at).SQL(t)
	want(t, s.Write(goings()...), nil)
	done := func() (done bool) {
		want(t, s.Writes().QueryRow(`SELECT user_version > 0 FROM pragma_user_version`).Scan(&done), nil)
		return done
	}

	want(t, s.ScrubSearching(t.Context(), outOfDate), nil)
	if done() {
		t.Fatal("it counts as done")
	}
	want(t, s.Scrub(t.Context()), nil)
	if !done() {
		t.Error("it is not done, though nothing disturbed it")
	}
	wantScrubbed(t, at)
}

func TestSecureDeleteAloneLeavesCopiesOfErasedNames(t *testing.T) {
	t.Parallel()
	at := storetest.SQLite(t)
	s := at.Open(t)
	want(t, s.Scrub(t.Context()), nil)
	s.StopScrubbing()
	want(t, s.Write(append(comings(), goings()...)...), nil)
	want(t, s.Close(), nil) // which removes the log
	gone, _ := onDisk(t, at)
	if t.Logf("%d of %d are left", gone, crowd/2); gone == 0 {
		t.Error("none is left: either SQLite now wipes them itself, or these tests no longer show that the scrubber does")
	}
}

func TestAStoreClosesWithoutTheNamesThatItErasedWhoeverElseHasItOpen(t *testing.T) {
	t.Parallel()
	for _, others := range []int{0, 1} {
		at := storetest.SQLite(t)
		for range others {
			at.Open(t).StopScrubbing()
		}
		s := at.Open(t)
		want(t, s.Write(append(comings(), goings()...)...), nil)
		want(t, s.Close(), nil)
		wantScrubbed(t, at)
	}
}

func TestNamesErasedJustBeforeAKillLeaveTheFilesAtTheNextStart(t *testing.T) {
	t.Parallel()
	at := storetest.SQLite(t)
	s := at.Open(t)
	s.StopScrubbing()
	want(t, s.Write(comings()...), nil)
	want(t, s.Write(goings()...), nil)
	killed := copyOf(t, at)
	if gone, _ := onDisk(t, killed); gone == 0 {
		t.Fatal("nothing is left to scrub")
	}

	killed.Open(t)

	apptest.Await(t, "the names are gone", func() bool {
		gone, _ := onDisk(t, killed)
		return gone == 0
	})
	wantScrubbed(t, killed)
}

func TestAReaderThatStaysDelaysTheScrubButNoWrite(t *testing.T) {
	storetest.Slow(t)
	t.Parallel()
	at := storetest.SQLite(t)
	s := at.Open(t)
	want(t, s.Write(comings()...), nil)
	backup, err := at.SQL(t).Query(`SELECT name FROM players`)
	want(t, err, nil)
	defer backup.Close()
	backup.Next()
	want(t, s.Write(goings()...), nil)

	scrubbed := make(chan error, 1)
	go func() { scrubbed <- s.Scrub(t.Context()) }()
	for version := range 200 {
		want(t, events.Append(s, "a", messages(version+1)), nil)
	}
	if len(scrubbed) > 0 {
		t.Fatal("the scrub has ended while the names could still be read:", <-scrubbed)
	}
	want(t, backup.Err(), nil)
	backup.Close()
	want(t, <-scrubbed, nil)
	wantScrubbed(t, at)
}

func TestNamesThatAnEarlierReleaseErasedAreWipedFromFreeAndReusedPages(t *testing.T) {
	t.Parallel()
	at := storetest.SQLite(t)
	want(t, at.Open(t).Close(), nil)
	db := at.SQL(t)
	db.SetMaxOpenConns(1)
	earlier := slices.Concat(
		[]store.Statement{store.SQL(`PRAGMA user_version = 0; BEGIN`)},
		comings(),
		[]store.Statement{store.SQL(`CREATE TABLE dropped AS SELECT * FROM players; DROP TABLE dropped`)},
		goings())
	for n := range 60 { // some freed pages go to other tables, as b-tree pages and as overflow
		earlier = append(earlier, store.SQL(`INSERT INTO odds_tables VALUES ($1, 1, randomblob($1 * 157), FALSE, 0)`, n+1))
	}
	for _, statement := range append(earlier, store.SQL(`COMMIT`)) {
		want(t, statement.RunOn(db), nil)
	}
	before := soundRows(t, db)
	var free int
	want(t, db.QueryRow(`PRAGMA freelist_count`).Scan(&free), nil)
	want(t, db.Close(), nil)
	if gone, _ := onDisk(t, at); gone < crowd/10 || free == 0 {
		t.Fatalf("only %d names are left to wipe, and %d pages are free", gone, free)
	}

	want(t, at.Open(t).Scrub(t.Context()), nil)

	wantScrubbed(t, at)
	if !bytes.Equal(before, soundRows(t, at.SQL(t))) {
		t.Error("rows have changed")
	}
}
