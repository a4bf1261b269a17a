// Package backups is the copies that a SQLite site makes of itself: when they are made, what they are called, and how long
// they are kept. All that it knows of them is in their names, so it is the same after a restart and in every process.
package backups

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/gofrs/flock"

	"tenthousand/events/store"
)

// FolderName is that of the copies' folder, within the data folder.
const FolderName = "backups"

// Folder is the copies of the store in a data folder.
type Folder struct {
	data string
	now  func() time.Time
	log  *slog.Logger
	free func(folder string) (int64, error)
}

// In touches nothing yet: the folder is made with its first copy.
func In(data string, now func() time.Time, log *slog.Logger) *Folder {
	return &Folder{data: data, now: now, log: log, free: freeBytes}
}

func (f *Folder) path(name string) string { return filepath.Join(f.data, FolderName, name) }

// lock is held by whichever process makes or removes copies, or migrates. A kill releases it.
func (f *Folder) lock() *flock.Flock { return flock.New(filepath.Join(f.data, FolderName+".lock")) }

// list gives the copies, newest first, and the names of unfinished ones. Any other file is the operator's.
func (f *Folder) list() (copies []snapshot, partials []string, err error) {
	entries, err := os.ReadDir(f.path(""))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil, nil
	}
	for _, entry := range slices.Backward(entries) {
		name, _, partial := strings.Cut(entry.Name(), ".partial-")
		switch s, ours := parseName(name); {
		case !ours || !entry.Type().IsRegular():
		case partial:
			partials = append(partials, entry.Name())
		default:
			copies = append(copies, s)
		}
	}
	return copies, partials, err
}

// next is a copy to make now, under a name that is free. Its schema is 0 for a daily one.
func (f *Folder) next(of store.Description, schema int64) snapshot {
	s := snapshot{made: f.now(), schema: schema, store: tagOf(of)}
	for f.has(s.name()) {
		s.made = s.made.Add(time.Second)
	}
	return s
}

// write makes a copy of a store of some size, with the lock held.
func (f *Folder) write(ctx context.Context, s snapshot, bytes int64) error {
	if err := os.MkdirAll(f.path(""), 0o700); err != nil {
		return err
	}
	_, partials, err := f.list()
	if err != nil {
		return err
	}
	_ = f.remove(partials...) // to make room; the keeper reports what will not go
	began, file := time.Now(), f.path(s.name())
	err = f.withRoomFor(ctx, bytes, func(ctx context.Context) error { return store.BackUpSQLite(ctx, f.data, file) })
	if err != nil {
		return err
	}
	f.log.Info("copied the store", "file", file, "took", time.Since(began).Round(time.Millisecond).String())
	return nil
}

func (f *Folder) has(name string) bool {
	_, err := os.Lstat(f.path(name))
	return err == nil
}

func (f *Folder) remove(names ...string) (failures error) {
	for _, name := range names {
		if err := os.Remove(f.path(name)); err == nil {
			f.log.Info("removed a copy of the store", "file", f.path(name))
		} else if !errors.Is(err, fs.ErrNotExist) {
			failures = errors.Join(failures, fmt.Errorf("an old copy will not go: %w", err))
		}
	}
	return failures
}
