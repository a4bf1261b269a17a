package store

import (
	"errors"
	"path/filepath"
	"strings"
	"testing"
)

func TestSQLiteSyncsFullyAndItsFaultsNameTheirCause(t *testing.T) {
	folder := t.TempDir()
	store, err := OpenSQLite(t.Context(), folder)
	if err != nil {
		t.Fatal(err)
	}
	defer store.Close()
	var full bool
	if err := store.writes.Get(&full, `PRAGMA fullfsync`); err != nil || !full {
		t.Errorf("fullfsync is %t (%v)", full, err)
	}

	store.writes.MustExec(`PRAGMA max_page_count = 1`)
	err = store.Write(SQL(`INSERT INTO seeds (owner, seed) VALUES ('a', $1)`, make([]byte, 1<<20)))
	if !errors.Is(err, ErrUnavailable) || !strings.Contains(err.Error(), "the disk is full") {
		t.Errorf("without room: %v", err)
	}

	// Permissions would not stop root.
	readOnly, err := connectSQLite(filepath.Join(folder, SQLiteFile), 1, "mode=ro")
	if err != nil {
		t.Fatal(err)
	}
	defer readOnly.Close()
	if _, err := readOnly.Exec(`DELETE FROM readiness`); !errors.Is(unavailable(err), ErrReadOnly) {
		t.Errorf("read-only: %v", unavailable(err))
	}
}
