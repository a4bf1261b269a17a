package store

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
)

// BackUpSQLite writes a consistent copy of a folder's store to a new file,
// while a node goes on using it. The copy has its name only once it is whole.
func BackUpSQLite(ctx context.Context, folder, target string) error {
	source := filepath.Join(folder, SQLiteFile)
	if _, err := os.Stat(source); err != nil {
		return fmt.Errorf("there is no store to back up: %w", err)
	}
	if _, err := os.Lstat(target); err == nil {
		return fmt.Errorf("%s already exists: name a new file", target)
	}
	defer claimForBackup(ctx, filepath.Dir(target)).Close()
	partial, err := os.CreateTemp(filepath.Dir(target), filepath.Base(target)+".partial-*")
	if err != nil {
		return fmt.Errorf("cannot write the backup: %w", err)
	}
	defer os.Remove(partial.Name()) //nolint:errcheck // it is gone once it has been renamed
	defer partial.Close()

	db, err := connectSQLite(source, 1, "mode=ro")
	if err != nil {
		return err
	}
	defer db.Close()
	if _, err := db.ExecContext(ctx, `VACUUM INTO $1`, partial.Name()); err != nil {
		return fmt.Errorf("cannot copy %s: %w", source, withCause(err))
	}
	if err := partial.Sync(); err != nil {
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
