package backups

import (
	"context"
	"errors"
	"os"
	"sync"
	"time"

	"tenthousand/events/projection"
	"tenthousand/events/store"
)

// A failure is tried again after the first pause, and then twice as long each time.
const firstPause, longestPause = time.Minute, time.Hour

// Keeper makes a serving node's daily copies, and removes old copies of every kind.
type Keeper struct {
	folder  *Folder
	policy  Policy
	db      *store.DB
	store   string // its tag
	started time.Time

	copying, pruning attempts
}

// Keeper is for the store that [Folder.OpenStore] gave.
func (f *Folder) Keeper(ctx context.Context, db *store.DB, policy Policy) (*Keeper, error) {
	described, err := db.DescribeSQLite(ctx)
	return &Keeper{folder: f, policy: policy, db: db, store: tagOf(described), started: f.now()}, err
}

// Run works until ctx ends, which abandons a copy that is being made.
func (k *Keeper) Run(ctx context.Context) {
	status := k.Status(ctx)
	k.folder.log.Info("copies of the store", "folder", status.Folder, "daily", status.Daily, "last_good_copy", status.Last())
	if status.Strangers > 0 {
		k.folder.log.Warn("there are copies of another store: if that one was lost, restore it", "folder", status.Folder,
			"copies", status.Strangers)
	}
	// It asks the clock often instead of setting a timer for a day, which a sleeping machine would stop.
	for k.Tend(ctx); pause(ctx, time.Second); {
		k.Tend(ctx)
	}
}

// Tend does what is due, unless another process is at it. A new copy is made before old ones go.
func (k *Keeper) Tend(ctx context.Context) {
	if toCopy, toPrune := k.work(ctx); !toCopy && !toPrune {
		return
	}
	lock := k.folder.lock()
	defer lock.Close()
	mine, err := lock.TryLock()
	if err != nil {
		k.report(ctx, &k.copying, "cannot lock the copies of the store", err)
		k.pruning.record(k.folder.now(), err)
	}
	if !mine {
		return
	}
	if toCopy, _ := k.work(ctx); toCopy {
		k.report(ctx, &k.copying, "cannot copy the store", k.copy(ctx))
	}
	if _, toPrune := k.work(ctx); toPrune && ctx.Err() == nil {
		k.report(ctx, &k.pruning, "cannot remove old copies of the store", k.prune())
	}
}

func (k *Keeper) look() (sh shelf, partials []string, err error) {
	sh = shelf{store: k.store, started: k.started, now: k.folder.now()}
	sh.copies, partials, err = k.folder.list()
	return sh, partials, err
}

// work counts a folder that cannot be read as work, whose failure is then reported.
func (k *Keeper) work(ctx context.Context) (toCopy, toPrune bool) {
	sh, partials, err := k.look()
	going, spared := k.policy.sort(sh)
	return k.copying.allow(sh.now, k.policy.due(sh) && !k.awaitsRestore(ctx, sh)),
		k.pruning.allow(sh.now, err != nil || len(partials)+len(going)+len(spared) > 0)
}

// awaitsRestore holds for a store with no games, beside the copies of another. A copy of it could be taken for the one to restore.
func (k *Keeper) awaitsRestore(ctx context.Context, sh shelf) bool {
	if sh.strangers() == 0 {
		return false
	}
	games, err := projection.CountAllGames(ctx, k.db)
	return err == nil && games == 0
}

func (k *Keeper) copy(ctx context.Context) error {
	described, err := k.db.DescribeSQLite(ctx)
	if err != nil {
		return err
	}
	return k.folder.write(ctx, k.folder.next(described, 0), described.Bytes)
}

func (k *Keeper) prune() error {
	sh, names, err := k.look()
	if err != nil {
		return err
	}
	going, spared := k.policy.sort(sh)
	for _, s := range going {
		names = append(names, s.name())
	}
	err = k.folder.remove(names...)
	for _, s := range spared {
		was := k.folder.path(s.name())
		s.until = sh.now.Add(GraceDays * day)
		err = errors.Join(err, os.Rename(was, k.folder.path(s.name())))
		k.folder.log.Warn("an expired copy has no replacement yet: move it elsewhere if you need it", "file", k.folder.path(s.name()))
	}
	return err
}

func (k *Keeper) report(ctx context.Context, a *attempts, failure string, err error) {
	if ctx.Err() != nil {
		return
	}
	wait := a.record(k.folder.now(), err)
	if err != nil {
		k.folder.log.Error(failure, "error", err, "last_good_copy", k.Status(ctx).Last(), "next_try_in", wait.String())
	}
}

// attempts is how one kind of work has gone lately.
type attempts struct {
	mu      sync.Mutex
	failure error
	failed  time.Time
	wait    time.Duration
}

// allow reports whether to try now. Work that is no longer needed, as when another process has done it, has stopped failing.
func (a *attempts) allow(now time.Time, needed bool) bool {
	if !needed {
		a.record(now, nil)
		return false
	}
	a.mu.Lock()
	defer a.mu.Unlock()
	return now.Sub(a.failed).Abs() >= a.wait
}

func (a *attempts) record(now time.Time, failure error) (wait time.Duration) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if failure != nil {
		wait = min(max(2*a.wait, firstPause), longestPause)
	}
	a.failure, a.failed, a.wait = failure, now, wait
	return wait
}

func (a *attempts) lastFailure() error {
	a.mu.Lock()
	defer a.mu.Unlock()
	return a.failure
}
