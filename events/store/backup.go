package store

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"
)

// BackUpSQLite writes a consistent copy of a folder's store to a new file,
// while a node goes on using it. The copy has its name only once it is whole.
func BackUpSQLite(ctx context.Context, folder, target string) error {
	source := filepath.Join(folder, SQLiteFile)
	if _, err := os.Stat(source); err != nil {
		return fmt.Errorf("there is no store to back up: %w", err)
	}
	db, err := ConnectSQLite(source, "mode=ro")
	if err != nil {
		return err
	}
	defer db.Close()
	return WriteBackup(ctx, target, func(partial string) error {
		if _, err := CopySQLite(ctx, db, partial); err != nil {
			return fmt.Errorf("cannot copy %s: %w", source, withCause(err))
		}
		return nil
	})
}

// WriteBackup is [WriteWhole] for a name that no file has yet. It reads the result through, since older backups are dropped on its word.
func WriteBackup(ctx context.Context, target string, fill func(partial string) error) error {
	if _, err := os.Lstat(target); err == nil {
		return fmt.Errorf("%s already exists: name a new file", target)
	}
	return WriteWhole(ctx, target, func(partial string) error {
		if err := fill(partial); err != nil {
			return err
		}
		return quickCheck(ctx, partial)
	})
}

func quickCheck(ctx context.Context, path string) error {
	db, err := ConnectSQLite(path, "mode=ro")
	if err != nil {
		return err
	}
	defer db.Close()
	var verdict string
	if err := db.GetContext(ctx, &verdict, `PRAGMA quick_check(1)`); err != nil {
		return err
	}
	if verdict != "ok" {
		return fmt.Errorf("the copy is damaged: %s", verdict)
	}
	return nil
}

// WriteWhole has fill write a SQLite store into an empty, private file, which then takes the target's name.
func WriteWhole(ctx context.Context, target string, fill func(partial string) error) error {
	defer claimForBackup(ctx, filepath.Dir(target)).Close()
	partial, err := os.CreateTemp(filepath.Dir(target), filepath.Base(target)+".partial-*")
	if err != nil {
		return fmt.Errorf("cannot write to the folder %s: %w", filepath.Dir(target), errors.Unwrap(err))
	}
	defer os.Remove(partial.Name()) //nolint:errcheck // it is gone once it has been renamed
	defer partial.Close()

	finishSyncing := keepSynced(partial)
	if err := cmp.Or(fill(partial.Name()), finishSyncing()); err != nil {
		return err
	}
	if err := partial.Close(); err != nil {
		return err
	}
	if err := os.Rename(partial.Name(), target); err != nil {
		return err
	}
	// The name is on disk only once its folder is. Not every system can sync one.
	if parent, err := os.Open(filepath.Dir(target)); err == nil {
		_ = parent.Sync()
		parent.Close()
	}
	return nil
}

// keepSynced flushes a file as it grows, and once more on finishing. A move's own sync would queue behind gigabytes flushed at once.
func keepSynced(file *os.File) (finish func() error) {
	stop, result := make(chan struct{}), make(chan error, 1)
	go func() {
		for last := false; ; {
			select {
			case <-stop:
				last = true
			case <-time.After(50 * time.Millisecond):
			}
			if err := file.Sync(); err != nil || last {
				result <- err
				return
			}
		}
	}()
	return func() error {
		close(stop)
		return <-result
	}
}
