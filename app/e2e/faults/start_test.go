package faults

import (
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"tenthousand/app/apptest"
	"tenthousand/app/e2e/processtest"
	"tenthousand/events/store"
	"tenthousand/events/storetest"
)

func TestWhatStopsANodeFromStartingIsOneClearLineWithoutAPassword(t *testing.T) {
	slow(t)
	t.Parallel()
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	check(t, err)
	defer taken.Close()
	junk, newer, down := t.TempDir(), storetest.MigratedSQLite(t), storetest.FreePort(t)
	file := filepath.Join(junk, store.SQLiteFile)
	check(t, os.WriteFile(file, []byte(strings.Repeat("not a store ", 100)), 0o600))
	execute(t, newer, `UPDATE goose_db_version SET version_id = 999 WHERE version_id = 3`)

	for _, c := range []struct{ flags, words string }{
		{"--addr=" + taken.Addr().String(), "address already in use (choose another address with --addr)"},
		{"--metrics-addr=" + taken.Addr().String(), "with --metrics-addr"},
		{"--data=" + filepath.Join(file, "below"), "cannot write to the data folder"},
		{"--data=" + junk, "a copy in backups/ beside it: "},
		{"--data=" + junk, "not a database"},
		{"--data=" + newer.Folder, "newer release"},
		{
			"--database-url=postgres://ann:hunter2@127.0.0.1:port/dice",
			"the database URL is not valid: it should look like postgres://user:password@",
		},
		{fmt.Sprintf("--database-url=postgres://ann:hunter2@127.0.0.1:%d/dice", down), "cannot open the PostgreSQL store at 127.0.0.1"},
		{"--nats-url=http://ann:hunter2@127.0.0.1", "the NATS URL is not valid"},
		{"--public-url=https://ann:hunter2@127.0.0.1", "--public-url must be"},
		{"postgres://ann:hunter2@127.0.0.1/dice", "unexpected argument"},
		{"--trusted-proxies=everyone", "--trusted-proxies takes"},
		{"--backups=-1", "--backups is how many daily copies to keep"},
		{"--daily-storage=0", "--daily-storage must be at least 1"},
	} {
		output, err := processtest.Command(t, storetest.MigratedSQLite(t), c.flags).CombinedOutput()
		said := string(output)
		if err == nil || strings.Count(said, "\n") != 1 || !strings.Contains(said, c.words) || strings.Contains(said, "hunter2") {
			t.Errorf("%s: %v: %s", c.flags, err, said)
		}
	}
}

func TestTheHealthCheckFailsUnlessTheNodeIsReady(t *testing.T) {
	slow(t)
	t.Parallel()
	db := storetest.MigratedSQLite(t)
	node := processtest.Node(t, db)
	if strings.Contains(node.Log(), "Metrics") {
		t.Errorf("metrics are on by default:\n%s", node.Log())
	}
	expect := func(healthy bool, words string) {
		t.Helper()
		command := exec.Command(processtest.Program(t), "ready")
		command.Env = append(os.Environ(), "TENTHOUSAND_ADDR="+strings.Replace(node.URL, "http://127.0.0.1", "0.0.0.0", 1))
		if output, err := command.CombinedOutput(); (err == nil) != healthy || !strings.Contains(string(output), words) {
			t.Fatalf("%v: %s", err, output)
		}
	}
	expect(true, "ready")
	execute(t, db, `DROP TABLE readiness`)
	expect(false, "not taking writes")
}

func TestAStoreThatIsReadOnlyStopsANodeFromStarting(t *testing.T) {
	slow(t)
	storetest.EachMigrated(t, func(t *testing.T, db storetest.Location) {
		if db.URL != "" {
			db.URL += "&default_transaction_read_only=on"
		} else {
			// SQLite only reads a file of a later "write version". Permissions would not stop root.
			const writeVersion = 18
			file, err := os.OpenFile(filepath.Join(db.Folder, store.SQLiteFile), os.O_WRONLY, 0)
			check(t, err)
			_, err = file.WriteAt([]byte{3}, writeVersion)
			check(t, errors.Join(err, file.Close()))
		}
		node := processtest.Launch(t, processtest.Command(t, db))
		apptest.Await(t, "it says something", func() bool { return node.Log() != "" })
		code := node.Terminate()
		if code == 0 || !strings.Contains(node.Log(), "the store is read-only") {
			t.Errorf("exit %d: %s", code, node.Log())
		}
	})
}

func TestAnEmptyVariableIsTheDefault(t *testing.T) {
	slow(t)
	t.Parallel()
	command := exec.Command(processtest.Program(t), "--addr=127.0.0.1:0", "--solve-presets=false")
	command.Dir = t.TempDir()
	command.Env = append(os.Environ(), "TENTHOUSAND_DATA=", "TENTHOUSAND_PACE=", "TENTHOUSAND_RATE_LIMIT=", "TENTHOUSAND_LOG_LEVEL=")

	processtest.Launch(t, command).Await().Terminate()

	if _, err := os.Stat(filepath.Join(command.Dir, "tenthousand-data", store.SQLiteFile)); err != nil {
		t.Error(err)
	}
}
