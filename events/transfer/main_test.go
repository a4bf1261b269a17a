package transfer_test

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/jmoiron/sqlx"

	"tenthousand/events/store"
	"tenthousand/events/storetest"
	"tenthousand/events/transfer"
)

func TestMain(m *testing.M) { storetest.Main(m) }

const releases = "../../app/web/testdata/released/"

// sample is a backup with players and games.
const sample = releases + "2/" + store.SQLiteFile

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantRefusal(t *testing.T, err error, cause string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), cause) || strings.Contains(err.Error(), storetest.Password) {
		t.Errorf("got %v, want %q", err, cause)
	}
}

func execute(t *testing.T, at storetest.Location, statement string, args ...any) {
	t.Helper()
	db := at.SQL(t)
	defer db.Close()
	_, err := db.Exec(statement, args...)
	check(t, err)
}

func read(t *testing.T, path string) []byte {
	t.Helper()
	content, err := os.ReadFile(path)
	check(t, err)
	return content
}

func fileOf(at storetest.Location) string { return filepath.Join(at.Folder, store.SQLiteFile) }

// holding is a folder whose store's file has this content.
func holding(t *testing.T, content []byte) storetest.Location {
	t.Helper()
	at := storetest.SQLite(t)
	check(t, os.WriteFile(fileOf(at), content, 0o600))
	return at
}

// backUp returns a folder that has the backup as its store.
func backUp(t *testing.T, from storetest.Location) (storetest.Location, transfer.Report) {
	t.Helper()
	to := storetest.SQLite(t)
	report, err := transfer.BackUp(t.Context(), transfer.Place(from), fileOf(to))
	check(t, err)
	return to, report
}

func restore(t *testing.T, file string, to storetest.Location) transfer.Report {
	t.Helper()
	report, err := transfer.Restore(t.Context(), file, transfer.Place(to))
	check(t, err)
	return report
}

func tryRestore(t *testing.T, file string, to storetest.Location) error {
	_, err := transfer.Restore(t.Context(), file, transfer.Place(to))
	return err
}

func tablesOf(t *testing.T, at storetest.Location) (names []string) {
	t.Helper()
	db, query := at.SQL(t), `SELECT name FROM sqlite_master WHERE type = 'table' AND name <> 'sqlite_sequence'`
	defer db.Close()
	if at.URL != "" {
		query = `SELECT table_name FROM information_schema.tables WHERE table_schema = 'public'`
	}
	check(t, sqlx.NewDb(db, "").Select(&names, query))
	return names
}

// contents is every value of every table, with its type, in a form that does not depend on the store.
func contents(t *testing.T, at storetest.Location) map[string][]string {
	t.Helper()
	all := map[string][]string{}
	for _, table := range tablesOf(t, at) {
		all[table] = rowsOf(t, at, table)
	}
	return all
}

func rowsOf(t *testing.T, at storetest.Location, table string) (all []string) {
	t.Helper()
	db, columns := sqlx.NewDb(at.SQL(t), ""), "*"
	defer db.Close()
	if table == "goose_db_version" {
		columns = "version_id, is_applied"
	}
	rows, err := db.Query(`SELECT ` + columns + ` FROM ` + table)
	check(t, err)
	defer rows.Close()
	for rows.Next() {
		values, err := sqlx.SliceScan(rows)
		check(t, err)
		var row strings.Builder
		for _, value := range values {
			switch v := value.(type) {
			case bool:
				value = map[bool]int64{true: 1}[v]
			case []byte:
				value = sha256.Sum256(v)
			}
			fmt.Fprintf(&row, "%T(%v) ", value, value)
		}
		all = append(all, row.String())
	}
	check(t, rows.Err())
	slices.Sort(all)
	return all
}

func wantContents(t *testing.T, at storetest.Location, want map[string][]string) {
	t.Helper()
	got := contents(t, at)
	if !slices.Equal(slices.Sorted(maps.Keys(got)), slices.Sorted(maps.Keys(want))) {
		t.Fatalf("the tables are %v, want %v", slices.Sorted(maps.Keys(got)), slices.Sorted(maps.Keys(want)))
	}
	for table, rows := range want {
		if !slices.Equal(got[table], rows) {
			t.Errorf("%s has\n%.600q, want\n%.600q", table, got[table], rows)
		}
	}
}

// filesIn is the digest of each file in a folder.
func filesIn(t *testing.T, folder string) map[string][sha256.Size]byte {
	t.Helper()
	entries, err := os.ReadDir(folder)
	check(t, err)
	files := map[string][sha256.Size]byte{}
	for _, entry := range entries {
		files[entry.Name()] = sha256.Sum256(read(t, filepath.Join(folder, entry.Name())))
	}
	return files
}
