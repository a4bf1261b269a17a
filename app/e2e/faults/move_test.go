package faults

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"tenthousand/app/apptest"
	"tenthousand/app/e2e/processtest"
	"tenthousand/events/store"
	"tenthousand/events/storetest"
	"tenthousand/events/transfer"
)

func onStore(t *testing.T, at storetest.Location, args ...string) *exec.Cmd {
	return exec.Command(processtest.Program(t), append(args, "--data="+at.Folder, "--database-url="+at.URL)...)
}

func wantSaid(t *testing.T, command *exec.Cmd, words string) {
	t.Helper()
	if said, err := command.CombinedOutput(); err != nil || !strings.Contains(string(said), words) {
		t.Fatalf("%s: %v: %s", command.Args[1], err, said)
	}
}

// killWhen asks far more often than apptest.Await, which could miss the moment.
func killWhen(t *testing.T, command *exec.Cmd, due func() bool) {
	t.Helper()
	process := processtest.Launch(t, command)
	for process.Log() == "" && !due() {
		<-time.After(2 * time.Millisecond)
	}
	process.Kill()
	if process.Log() != "" {
		t.Fatalf("it had ended: %s", process.Log())
	}
}

// isWriting reports whether a folder has an unfinished copy with rows in it.
func isWriting(folder string) bool {
	partials, _ := filepath.Glob(filepath.Join(folder, "*.partial-*"))
	for _, path := range partials {
		if info, err := os.Stat(path); err == nil && info.Size() > 1<<20 {
			return true
		}
	}
	return false
}

func wantNoPartials(t *testing.T, folder string) {
	t.Helper()
	if left, _ := filepath.Glob(filepath.Join(folder, "*.partial-*")); len(left) > 0 {
		t.Errorf("%q are left", left)
	}
}

func TestARestoreOrABackupThatIsKilledChangesNothingAndCanBeRunAgain(t *testing.T) {
	slow(t)
	storetest.EachOwned(t, func(t *testing.T, at storetest.Location) {
		large := storetest.MigratedSQLite(t)
		execute(t, large, `WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 200000)
			INSERT INTO events SELECT 'game', i, hex(zeroblob(100)) FROM n`)
		backup := filepath.Join(large.Folder, store.SQLiteFile)
		killRestore := func() {
			t.Helper()
			watcher := at.SQL(t)
			defer watcher.Close()
			killWhen(t, onStore(t, at, "restore", backup), func() (writing bool) {
				if at.URL == "" {
					return isWriting(at.Folder)
				}
				check(t, watcher.QueryRow(`SELECT EXISTS (SELECT 1 FROM pg_stat_progress_copy
					WHERE datname = current_database() AND tuples_processed > 1000)`).Scan(&writing))
				return writing
			})
		}

		killRestore()
		if !transfer.Place(at).IsVacant(t.Context()) {
			t.Fatal("it left a store")
		}
		node := processtest.Node(t, at)
		key := apptest.NewClient(t, node.URL).Get("/me/alerts/key").Want(200).Body
		node.Terminate()
		wantNoPartials(t, at.Folder)

		killRestore()
		db := at.SQL(t)
		var kept bool
		check(t, db.QueryRow(`SELECT public_key = $1 AND NOT EXISTS (SELECT 1 FROM events) FROM push_keys`, key).Scan(&kept))
		check(t, db.Close())
		if !kept {
			t.Fatal("the empty store has changed")
		}
		wantSaid(t, onStore(t, at, "restore", backup), "200,000 events")
		wantNoPartials(t, at.Folder)

		again := filepath.Join(t.TempDir(), "again.db")
		killWhen(t, onStore(t, at, "backup", again), func() bool { return isWriting(filepath.Dir(again)) })
		wantSaid(t, onStore(t, at, "backup", again), "200,000 events")
		wantNoPartials(t, filepath.Dir(again))
	})
}

func TestANodeNamesItsStoreAndItsGamesAndWhatMayHaveBeenMeantInstead(t *testing.T) {
	slow(t)
	storetest.EachOwned(t, func(t *testing.T, at storetest.Location) {
		name, both := filepath.Join(at.Folder, store.SQLiteFile), at
		if at.URL != "" {
			name, both.Folder = "the PostgreSQL database test", t.TempDir()
		}
		content, err := os.ReadFile("../../web/testdata/released/2/" + store.SQLiteFile)
		check(t, err)
		misnamed, copied := filepath.Join(both.Folder, "site.bak"), filepath.Join(both.Folder, "backups", "old.db")
		check(t, os.Mkdir(filepath.Dir(copied), 0o700))
		check(t, os.WriteFile(misnamed, content, 0o600))
		check(t, os.WriteFile(copied, content, 0o600))
		check(t, os.WriteFile(filepath.Join(both.Folder, "notes.txt"), []byte("no store"), 0o600))
		start := func(line, others string) *processtest.Process {
			t.Helper()
			node := processtest.Node(t, both)
			said := node.Log()
			if !strings.Contains(said, line+name) || strings.Contains(said, storetest.Password) ||
				!strings.Contains(said, others) || strings.Contains(said, "tenthousand restore") != (others != "") ||
				strings.Contains(said, both.Folder+" is not used") != (at.URL != "") {
				t.Errorf("it says %s", said)
			}
			return node
		}

		node := start("Its store is new: ", "games of "+misnamed+", "+copied+":")
		if said, err := onStore(t, at, "restore", misnamed).CombinedOutput(); err == nil || !strings.Contains(string(said), "stop it first") {
			t.Errorf("a restore under a running server: %v: %s", err, said)
		}
		node.Terminate()
		start("Its store has 0 games: ", "games of "+misnamed+":").Kill()
		wantSaid(t, onStore(t, at, "restore", misnamed), "earlier release")
		start("Its store has 9 games: ", "")
	})
}
