package store_test

import (
	"bytes"
	"context"
	"sync"
	"testing"

	"tenthousand/app/apptest"
	"tenthousand/events/store"
	"tenthousand/events/storetest"
)

func TestErasedNamesLeaveTheFilesWhileTheStoreIsReadAndWritten(t *testing.T) {
	t.Parallel()
	at := crowded(t)
	s := unscrubbed(t, at)
	want(t, s.Write(goings...), nil)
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
			if err := s.Write(append(rows("a", moves+1), growth(moves))...); err != nil {
				t.Error(err)
			}
		}
	})
	err := s.Scrub(t.Context())
	stop()
	busy.Wait()

	want(t, err, nil)
	wantScrubbed(t, at)
	if kept := len(stored(t, s, "a")); kept != moves || !bytes.Equal(before, soundRows(t, at.SQL(t))) {
		t.Errorf("rows have changed, or of %d moves %d are stored", moves, kept)
	}
}

func TestErasedNamesAreWipedFromPagesThatWereRenumberedAfterTheSearch(t *testing.T) {
	t.Parallel()
	at := crowded(t)
	s := unscrubbed(t, at)
	want(t, s.Write(goings...), nil)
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
	want(t, s.CloseUnscrubbed(), nil)
	wantScrubbed(t, at)
}

func TestTheWipeOfAnOlderFileIsNotDoneWhileWritesDisturbEverySearch(t *testing.T) {
	t.Parallel()
	at := crowded(t)
	s := unscrubbed(t, at)
	want(t, s.Write(store.SQL(`PRAGMA user_version = 0`)), nil)
	outOfDate := copyOf(t, at).SQL(t)
	want(t, s.Write(goings...), nil)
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
	at := crowded(t)
	s := unscrubbed(t, at)
	want(t, s.Write(goings...), nil)
	want(t, s.CloseUnscrubbed(), nil)
	gone, _ := onDisk(t, at)
	t.Logf("%d of %d are left", gone, crowd/2)
	if gone == 0 {
		t.Error("none is left: either SQLite now wipes them itself, or these tests no longer show that the scrubber does")
	}
}

func TestAStoreClosesWithoutTheNamesThatItErasedWhoeverElseHasItOpen(t *testing.T) {
	t.Parallel()
	for _, others := range []int{0, 1} {
		at := crowded(t)
		for range others {
			unscrubbed(t, at)
		}
		s := unscrubbed(t, at)
		want(t, s.Write(goings...), nil)
		want(t, s.Close(), nil)
		wantScrubbed(t, at)
	}
}

func TestNamesErasedJustBeforeAKillLeaveTheFilesAtTheNextStart(t *testing.T) {
	t.Parallel()
	at := crowded(t)
	s := unscrubbed(t, at)
	want(t, s.Write(goings...), nil)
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
	at := crowded(t)
	s := unscrubbed(t, at)
	backup, err := at.SQL(t).Query(`SELECT name FROM players`)
	want(t, err, nil)
	defer backup.Close()
	backup.Next()
	want(t, s.Write(goings...), nil)

	scrubbed := make(chan error, 1)
	go func() { scrubbed <- s.Scrub(t.Context()) }()
	for version := range 200 {
		want(t, s.Write(rows("a", version+1)...), nil)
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
	at := crowded(t)
	db := at.SQL(t)
	db.SetMaxOpenConns(1)
	earlier := append([]store.Statement{
		store.SQL(`PRAGMA user_version = 0; BEGIN`), store.SQL(`CREATE TABLE dropped AS SELECT * FROM players; DROP TABLE dropped`),
	}, goings...)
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
