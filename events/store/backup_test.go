package store_test

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"tenthousand/events/store"
	"tenthousand/events/storetest"
)

func TestABackupRemovesWhatKilledBackupsLeftButNotWhileAnotherRuns(t *testing.T) {
	t.Parallel()
	at, folder := storetest.MigratedSQLite(t), t.TempDir()
	at.Open(t)
	backUp := func(name string, left ...string) {
		t.Helper()
		want(t, store.BackUpSQLite(t.Context(), at.Folder, filepath.Join(folder, name)), nil)
		entries, err := os.ReadDir(folder)
		want(t, err, nil)
		var names []string
		for _, entry := range entries {
			names = append(names, entry.Name())
		}
		if !slices.Equal(names, left) {
			t.Fatalf("the folder has %q, want %q", names, left)
		}
	}

	running := store.ClaimForBackup(t.Context(), folder)
	for name, content := range map[string]string{
		"a.db.partial-1": "", "b.db.partial-2": "SQLite format 3\x00…", "b.db.partial-2-journal": "…", "c.db.partial-3": string(make([]byte, 4096)),
		"film.partial-4": "another program's",
	} {
		want(t, os.WriteFile(filepath.Join(folder, name), []byte(content), 0o600), nil)
	}
	backUp("x.db", "a.db.partial-1", "b.db.partial-2", "b.db.partial-2-journal", "c.db.partial-3", "film.partial-4", "x.db")
	want(t, running.Close(), nil)
	backUp("y.db", "film.partial-4", "x.db", "y.db")
}
