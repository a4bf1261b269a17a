package backups

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"tenthousand/events/store"
)

// noteName is a file in the data folder that lasts from an upgrade's copy until its last migration is done. It has the
// store's digest and the copy's name. While the digest fits, nothing but the upgrade has changed the store, so another try
// needs no other copy: a server that fails at every restart keeps the one from before the first step, and only that.
const noteName = "upgrade.unfinished"

// OpenStore is [store.OpenSQLite], but migrates a store that exists only once it has been copied.
func (f *Folder) OpenStore(ctx context.Context) (*store.DB, error) {
	return store.OpenSQLiteUpgrading(ctx, f.data, func(u store.Upgrade) error { return f.upgrade(ctx, u) })
}

func (f *Folder) upgrade(ctx context.Context, u store.Upgrade) error {
	lock := f.lock()
	defer lock.Close()
	if _, err := lock.TryLockContext(ctx, 10*time.Millisecond); err != nil {
		return fmt.Errorf("cannot lock it for an upgrade: %w", err)
	}
	before, err := u.Describe(ctx)
	if err != nil {
		return err
	}
	if before.Schema == 0 || before.Schema >= u.Known { // it is new, or another process came first
		return u.Migrate(ctx)
	}

	f.log.Info("upgrading the store, after copying it", "from", before.Schema, "to", u.Known)
	name, err := f.copyBefore(ctx, u, before)
	if err != nil {
		return fmt.Errorf("the upgrade has not begun, because the store could not be copied first: %w "+
			"(mend that, or make %s a link to a folder on another disk, and start again)", err, f.path(""))
	}
	if err := u.Migrate(ctx); err != nil {
		if digest, err := u.Digest(ctx); err == nil {
			_ = f.note(digest, name) // without it, the next try makes one more copy
		}
		return fmt.Errorf("the upgrade failed, and %s is the store as it was before: %w", f.path(name), err)
	}
	_ = os.Remove(f.notePath()) // its digest no longer fits
	return nil
}

// copyBefore gives the name of the copy that undoes this upgrade.
func (f *Folder) copyBefore(ctx context.Context, u store.Upgrade, before store.Description) (string, error) {
	digest, err := u.Digest(ctx)
	if err != nil {
		return "", err
	}
	noted, _ := os.ReadFile(f.notePath())
	if name, fits := strings.CutPrefix(string(noted), digest+" "); fits && f.has(name) {
		return name, nil
	}
	// The note comes first, so that one which cannot be written does not cost a copy at every try.
	s := f.next(before, before.Schema)
	if err := f.note(digest, s.name()); err != nil {
		return "", err
	}
	return s.name(), f.write(ctx, s, before.Bytes)
}

func (f *Folder) notePath() string { return filepath.Join(f.data, noteName) }

func (f *Folder) note(digest, name string) error {
	return os.WriteFile(f.notePath(), []byte(digest+" "+name), 0o600)
}
