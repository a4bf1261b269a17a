package backups_test

import (
	"context"
	"os"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"tenthousand/app/backups"
)

func TestACopyIsMadeEveryDayAndTheLastSevenAreKept(t *testing.T) {
	t.Parallel()
	r := newRig(t).start(7).has("03-01")
	r.addPlayer("Ann")
	r.after(day-time.Second).has("03-01").after(time.Second).has("03-01", "03-02")
	r.days(7).has("03-03", "03-04", "03-05", "03-06", "03-07", "03-08", "03-09")

	if name := ask(t, r.path(r.status().File), `SELECT name FROM players`); name != "Ann" {
		t.Errorf("the last copy has %q", name)
	}
	for name, want := range map[string]os.FileMode{"": 0o700, r.status().File: 0o600} {
		info, err := os.Stat(r.path(name))
		r.check(err)
		if info.Mode().Perm() != want && runtime.GOOS != "windows" {
			t.Errorf("%s has mode %v", info.Name(), info.Mode())
		}
	}
}

func TestRestartsNeitherAddCopiesNorPutThemOff(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	for range 9 {
		r.start(2).clock.Advance(6 * time.Hour)
	}
	if status := r.start(2).has("03-02T12", "03-03T12").status(); status.Age != 6*time.Hour || status.Overdue {
		t.Errorf("after a restart: %+v", status)
	}
}

func TestAFailureRemovesNothingAndIsTriedLessAndLessOften(t *testing.T) {
	t.Parallel()
	r := newRig(t).start(2).days(1)
	r.free.Store(50e6)
	r.after(day)
	for range 4 * 60 {
		r.after(time.Minute)
	}
	// At once; after 1, 3, 7, 15, 31 and 63 minutes; and then hourly.
	if tries := strings.Count(r.log.String(), "the disk is too full"); tries != 9 || !strings.Contains(r.log.String(), `"27 h old"`) {
		t.Errorf("%d tries:\n%s", tries, &r.log)
	}
	if status := r.has("03-01", "03-02").status(); status.Failure == nil || !status.Overdue {
		t.Errorf("while it fails: %+v", status)
	}

	r.free.Store(1e12)
	if status := r.after(time.Hour).has("03-02", "03-03").status(); status.Failure != nil || status.Overdue {
		t.Errorf("once it works: %+v", status)
	}
}

func TestACopyStopsIfSomethingElseFillsTheDisk(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	err := backups.WithRoomFor(r.folder(), t.Context(), 1e9, func(ctx context.Context) error {
		r.free.Store(100e6)
		<-ctx.Done()
		return ctx.Err()
	})
	if err == nil || !strings.Contains(err.Error(), "came down to 100 MB") {
		t.Errorf("got %v", err)
	}
}

func TestNoCopyOutlastsTheDaysThatPlayersAreTold(t *testing.T) {
	t.Parallel()
	for name, then := range map[string]func(*rig){
		"copies fail":             func(r *rig) { r.free.Store(0) },
		"copies are switched off": func(r *rig) { r.start(0) },
		"the store is lost":       func(r *rig) { r.loseStore(); r.start(7) },
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t).start(7).days(1)
			then(r)
			r.after(time.Duration(r.status().Days()-1)*day-time.Second).has("03-01", "03-02")
			r.after(time.Second).has("03-02").after(day).has()
		})
	}
}

func TestMoreThanThirtyCopiesLastLongerUntilTheNumberIsLowered(t *testing.T) {
	t.Parallel()
	r := newRig(t).start(40).after(20*day).after(day).after(18*day).has("03-01", "03-21", "03-22", "04-09")
	if days := r.status().Days(); days != 40 {
		t.Errorf("players are told of %d days", days)
	}
	r.start(0).has("03-21", "03-22", "04-09")
	r.start(2).has("03-22", "04-09")
}

func TestAfterAMonthOffTheOldCopiesGoOnceThereIsANewOne(t *testing.T) {
	t.Parallel()
	rested := func(t *testing.T) *rig {
		r := newRig(t).start(7).days(1)
		r.clock.Advance(40 * day)
		return r
	}
	t.Run("which is at once", func(t *testing.T) { rested(t).start(7).has("04-11") })
	t.Run("or none is wanted", func(t *testing.T) { rested(t).start(0).has() })
	t.Run("which may take a while", func(t *testing.T) {
		r := rested(t)
		r.free.Store(0)
		r.start(7).has("03-01", "03-02").free.Store(1e12)
		r.after(time.Minute).has("04-11")
	})
	for name, mishap := range map[string]func(*rig){"copies fail": func(r *rig) { r.free.Store(0) }, "the store is lost": (*rig).loseStore} {
		t.Run("or after the days of grace, restarts or not, if "+name, func(t *testing.T) {
			r := rested(t)
			mishap(r)
			r.start(7).after(backups.GraceDays*day-time.Second).start(7).has("03-01", "03-02")
			r.clock.Advance(time.Second)
			r.start(7).has()
		})
	}
}

func TestANewStoreDoesNotPushOutTheCopiesOfOneThatWasLost(t *testing.T) {
	t.Parallel()
	r := newRig(t).playGame().start(2).days(1)
	r.loseStore()
	if status := r.start(2).days(2).has("03-01", "03-02").status(); !status.Waiting || status.File != "" || status.Overdue {
		t.Errorf("while it is empty: %+v", status)
	}
	r.playGame().after(time.Second).days(3).has("03-01", "03-02", "03-06", "03-07")

	r.replaceStore(r.path(r.files()[1]))
	r.clock.Advance(day)
	r.start(2).has("03-02", "03-06", "03-07", "03-08")
}

func TestAClockThatIsPutBackDoesNotStopTheCopies(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	r.clock.Advance(200 * day)
	r.start(2).after(-200*day).has("03-01", "09-17").days(1).has("03-01", "03-02")
}

func TestWhatAKillLeftIsClearedAndTheOperatorsFilesNeverAre(t *testing.T) {
	t.Parallel()
	r := newRig(t).start(1)
	ours := r.files()[0]
	theirs := []string{ours + ".gz", "keep-" + ours, strings.Replace(ours, "03-01", "13-01", 1), "monday.db", "notes.partial-1"}
	for _, name := range append([]string{ours + ".partial-123", ours + ".partial-123-journal"}, theirs...) {
		r.check(os.WriteFile(r.path(name), []byte("x"), 0o600))
	}
	folder := strings.Replace(ours, "03-01", "02-01", 1)
	r.check(os.Mkdir(r.path(folder), 0o700))

	r.start(0).after(100 * day)

	if want := slices.Sorted(slices.Values(append(theirs, folder))); !slices.Equal(r.files(), want) {
		t.Errorf("the folder has %q, want %q", r.files(), want)
	}
}

func TestAProcessLeavesTheFolderAloneWhileAnotherIsAtWork(t *testing.T) {
	t.Parallel()
	r := newRig(t).start(7)
	other := backups.Lock(r.folder())
	r.check(other.Lock())
	r.check(os.WriteFile(r.path(r.files()[0]+".partial-1"), nil, 0o600))
	if status := r.after(day).has("03-01", "03-01").status(); status.Failure != nil {
		t.Error(status.Failure)
	}
	r.check(other.Close())
	r.after(time.Second).has("03-01", "03-02")
}

func TestAShutdownAbandonsACopyAndIsNoFailure(t *testing.T) {
	t.Parallel()
	r := newRig(t).start(7)
	ctx, shutDown := context.WithCancel(t.Context())
	defer shutDown()
	keeper, err := r.folder().OnDiskWith(func() int64 { shutDown(); return 1e12 }).Keeper(ctx, r.db, backups.Policy{Daily: 1})
	r.check(err)
	r.clock.Advance(day)

	keeper.Run(ctx)

	if r.has("03-01"); strings.Contains(r.log.String(), "ERROR") {
		t.Error(&r.log)
	}
}
