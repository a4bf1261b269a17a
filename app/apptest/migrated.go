package apptest

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"sync"

	"tenthousand/events/store"
)

// migrated is the file of an empty SQLite store. Migrating one takes longer than most tests do.
var migrated = sync.OnceValues(func() ([]byte, error) {
	folder, err := os.MkdirTemp("", "tenthousand")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(folder) }()
	db, err := store.OpenSQLite(context.Background(), folder)
	if err != nil {
		return nil, err
	}
	db.Close()
	return os.ReadFile(filepath.Join(folder, store.SQLiteFile))
})

// layStore puts an empty store into a folder that has none.
func layStore(folder string) error {
	path := filepath.Join(folder, store.SQLiteFile)
	if _, err := os.Stat(path); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	file, err := migrated()
	if err != nil {
		return err
	}
	return errors.Join(os.MkdirAll(folder, 0o700), os.WriteFile(path, file, 0o600))
}
