package transfer_test

import (
	"bytes"
	"fmt"
	"maps"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/jmoiron/sqlx"

	"tenthousand/events/store"
	"tenthousand/events/storetest"
	"tenthousand/events/transfer"
)

// awkward has three values of each type. A column of any other type needs a line here.
var awkward = map[string][3]any{
	"TEXT":             {"", "007", "Zoë 🎲 \"it's\"\t\\N\r\n"},
	"INTEGER":          {math.MinInt32, 7, math.MaxInt32},
	"BIGINT":           {math.MinInt64, 1<<53 + 1, math.MaxInt64},
	"BOOLEAN":          {false, true, true},
	"DOUBLE PRECISION": {math.SmallestNonzeroFloat64, 3.0, math.Nextafter(0.3, 1)},
	"BYTEA":            {[]byte{}, []byte("12"), bytes.Repeat([]byte{0, 0xff, '\\', 'x'}, 1<<18)},
}

// plant gives every table that the database lists three rows. The first has NULL wherever it may.
func plant(t *testing.T, at storetest.Location) {
	db := sqlx.NewDb(at.SQL(t), "")
	defer db.Close()
	for _, table := range slices.DeleteFunc(tablesOf(t, at), func(name string) bool { return name == "goose_db_version" }) {
		var columns []struct {
			Type     string
			Nullable bool
		}
		check(t, db.Select(&columns, `SELECT type, NOT "notnull" AND pk = 0 AS nullable FROM pragma_table_info($1)`, table))
		for row := range 3 {
			var values []any
			for i, column := range columns {
				some, known := awkward[column.Type]
				if !known {
					t.Fatalf("%s has a column of the type %s", table, column.Type)
				}
				values = append(values, some[(row+i)%3]) // so that neighbours differ
				if row == 0 && column.Nullable {
					values[i] = nil
				}
			}
			_, err := db.Exec(`INSERT INTO `+table+` VALUES (`+strings.Repeat(", ?", len(values))[1:]+`)`, values...)
			check(t, err)
		}
	}
}

func TestEveryValueOfEveryTableGoesThereAndBack(t *testing.T) {
	storetest.EachOwned(t, func(t *testing.T, there storetest.Location) {
		home, back := storetest.MigratedSQLite(t), storetest.Location{Folder: filepath.Join(t.TempDir(), "new", "folder")}
		plant(t, home)
		want := contents(t, home)
		counts := store.Counts{}
		for table, rows := range want {
			counts[table] = int64(len(rows))
		}
		delete(counts, "goose_db_version")

		first, firstBackup := backUp(t, home)
		firstRestore := restore(t, fileOf(first), there)
		wantContents(t, there, want)
		second, secondBackup := backUp(t, there)
		secondRestore := restore(t, fileOf(second), back)
		wantContents(t, back, want)

		for i, report := range []transfer.Report{firstBackup, firstRestore, secondBackup, secondRestore} {
			if !maps.Equal(report.Counts, counts) || len(report.Foreign)+len(report.Mended) > 0 {
				t.Errorf("step %d reports %+v", i+1, report)
			}
		}
		for _, at := range []storetest.Location{first, second, back} {
			if got, want := definitions(t, at), definitions(t, home); !slices.Equal(got, want) {
				t.Errorf("a copy has %q, want %q", got, want)
			}
			info, err := os.Stat(fileOf(at))
			check(t, err)
			if files := len(filesIn(t, at.Folder)); info.Mode().Perm() != 0o600 || files != 1 {
				t.Errorf("the file is %v, among %d", info.Mode(), files)
			}
		}
	})
}

func definitions(t *testing.T, at storetest.Location) (all []string) {
	db := sqlx.NewDb(at.SQL(t), "")
	defer db.Close()
	check(t, db.Select(&all, `SELECT name || ' ' || COALESCE(sql, '') FROM sqlite_schema ORDER BY name`))
	return all
}

func TestEveryReleasesBackupKeepsItsSchemaUntilANodeOpensIt(t *testing.T) {
	t.Parallel()
	files, _ := filepath.Glob(releases + "*/" + store.SQLiteFile)
	if len(files) < 2 {
		t.Fatalf("the releases are %q", files)
	}
	for _, file := range files {
		t.Run(filepath.Base(filepath.Dir(file)), func(t *testing.T) {
			storetest.EachOwned(t, func(t *testing.T, at storetest.Location) {
				inPlace := holding(t, read(t, file))
				asReleased := contents(t, inPlace)
				restore(t, file, at)
				again, _ := backUp(t, at)
				wantContents(t, at, asReleased)
				wantContents(t, again, asReleased)

				check(t, inPlace.Open(t).Close())
				for _, copied := range []storetest.Location{at, again} {
					check(t, copied.Open(t).Close())
					wantContents(t, copied, contents(t, inPlace))
				}
			})
		})
	}
}

func TestABackupIsOneMomentOfAStoreThatIsBeingWritten(t *testing.T) {
	storetest.EachMigrated(t, func(t *testing.T, at storetest.Location) {
		db, done := at.Open(t), make(chan struct{})
		write := func(n int) error {
			id := fmt.Sprint(n)
			return db.Write(store.SQL(`INSERT INTO blocks VALUES ($1, 'b')`, id), store.SQL(`INSERT INTO seeds VALUES ($1, '')`, id))
		}
		check(t, write(0))
		var writing sync.WaitGroup
		defer writing.Wait()
		defer close(done)
		writing.Go(func() {
			for n := 1; ; n++ {
				select {
				case <-done:
					return
				default:
				}
				if err := write(n); err != nil {
					t.Error(err)
				}
			}
		})
		for range 3 {
			copied, report := backUp(t, at)
			blocks, seeds := len(rowsOf(t, copied, "blocks")), len(rowsOf(t, copied, "seeds"))
			if blocks == 0 || blocks != seeds || report.Counts["seeds"] != int64(seeds) {
				t.Errorf("%d blocks and %d seeds, reported as %d", blocks, seeds, report.Counts["seeds"])
			}
		}
	})
}

func TestABackupOfNoStoreMakesNeitherAStoreNorAFile(t *testing.T) {
	storetest.EachOwned(t, func(t *testing.T, at storetest.Location) {
		folder := t.TempDir()
		_, err := transfer.BackUp(t.Context(), transfer.Place(at), filepath.Join(folder, "a.db"))
		wantRefusal(t, err, "no store")
		if len(filesIn(t, folder)) > 0 || !transfer.Place(at).IsVacant(t.Context()) {
			t.Error("it left something")
		}
		execute(t, at, `CREATE TABLE recipes (name TEXT)`)
		_, err = transfer.BackUp(t.Context(), transfer.Place(at), filepath.Join(folder, "a.db"))
		wantRefusal(t, err, "no store")
	})
}

func TestWhatPostgreSQLCannotHoldIsReported(t *testing.T) {
	t.Parallel()
	from, to := storetest.MigratedSQLite(t), storetest.OwnedPostgres(t)
	execute(t, from, `INSERT INTO players (id, name) VALUES ('a', $1), ('b', $2), ('c', $3)`, "A\x00nn", "B\xffob", []byte("Cy"))
	execute(t, from, `CREATE TABLE notes (text TEXT); INSERT INTO keepers VALUES ('g', 'a', FALSE, FALSE, 'noon')`)
	execute(t, to, `CREATE TABLE recipes (name TEXT)`)

	wantRefusal(t, tryRestore(t, fileOf(from), to), "the table keepers")
	wantContents(t, to, map[string][]string{"recipes": nil})

	execute(t, from, `DELETE FROM keepers`)
	report := restore(t, fileOf(from), to)
	if !maps.Equal(report.Mended, store.Counts{"players.name": 2}) || !slices.Equal(report.Foreign, []string{"notes"}) {
		t.Errorf("it reports %v and %v", report.Mended, report.Foreign)
	}
	var names string
	check(t, to.SQL(t).QueryRow(`SELECT string_agg(name, ' ' ORDER BY id) FROM players`).Scan(&names))
	if names != "A\uFFFDnn B\uFFFDob Cy" {
		t.Errorf("the names are %q", names)
	}
	var planned int
	check(t, to.SQL(t).QueryRow(`SELECT reltuples FROM pg_class WHERE relname = 'players'`).Scan(&planned))
	if planned != 3 {
		t.Errorf("the planner reckons with %d players", planned)
	}
	if _, report := backUp(t, to); !slices.Equal(report.Foreign, []string{"recipes"}) {
		t.Errorf("a backup leaves out %v", report.Foreign)
	}
}

func TestACopyThatLacksARowFailsItsCount(t *testing.T) {
	t.Parallel()
	tables := func(at storetest.Location) store.Tables {
		tx, err := sqlx.NewDb(at.SQL(t), "").BeginTxx(t.Context(), nil)
		check(t, err)
		return store.Tables{In: tx}
	}
	err := store.Counts{}.Check(t.Context(), "games", tables(holding(t, read(t, sample))), tables(storetest.MigratedSQLite(t)))
	wantRefusal(t, err, "the table games has 9 rows, but its copy has 0")
}
