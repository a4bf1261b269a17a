package transfer

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/pressly/goose/v3"

	"tenthousand/events/store"
)

// Place is where a store is: in PostgreSQL if there is a URL, and otherwise in a folder.
type Place struct{ Folder, URL string }

func (p Place) file() string { return filepath.Join(p.Folder, store.SQLiteFile) }

// String never holds a password.
func (p Place) String() string {
	if p.URL != "" {
		return store.PostgresName(p.URL)
	}
	if whole, err := filepath.Abs(p.file()); err == nil {
		return whole
	}
	return p.file()
}

// IsVacant reports whether opening a store here would make a new one. It is false where it cannot tell.
func (p Place) IsVacant(ctx context.Context) bool {
	if p.URL == "" {
		info, err := os.Stat(p.file())
		return errors.Is(err, fs.ErrNotExist) || err == nil && info.Size() == 0
	}
	db, err := store.ConnectPostgres(p.URL)
	if err != nil {
		return false
	}
	defer db.Close()
	tables, err := tablesIn(ctx, db)
	return err == nil && !slices.Contains(tables, goose.DefaultTablename)
}

// FilesIn lists the SQLite files in a folder, whatever their names, apart from unfinished copies and one to skip.
func FilesIn(folder, skip string) (paths []string) {
	entries, _ := os.ReadDir(folder) // a folder that cannot be read shows none
	for _, entry := range entries {
		path := filepath.Join(folder, entry.Name())
		if entry.Name() != skip && !entry.IsDir() && !store.IsPartial(path) && refuseByHeader(path) == nil {
			paths = append(paths, path)
		}
	}
	return paths
}
