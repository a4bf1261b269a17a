package faults

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"tenthousand/app/apptest"
	"tenthousand/app/e2e/processtest"
	"tenthousand/events/store"
	"tenthousand/events/storetest"
)

func TestANodeExitsOnceItsFileIsMovedAwayAndWhatItStoredIsThere(t *testing.T) {
	slow(t)
	t.Parallel()
	if runtime.GOOS == "windows" {
		t.Skip("Windows moves no file that is open")
	}
	at := storetest.MigratedSQLite(t)
	aside := storetest.Location{Folder: filepath.Join(at.Folder, "aside")} // on the same disk, so that the files are not copied
	check(t, os.Mkdir(aside.Folder, 0o700))
	node := processtest.Node(t, at)
	game := apptest.NewClient(t, node.URL).Create(longGame)

	files, _ := filepath.Glob(filepath.Join(at.Folder, store.SQLiteFile+"*"))
	for _, file := range files {
		check(t, os.Rename(file, filepath.Join(aside.Folder, filepath.Base(file))))
	}
	apptest.Await(t, "it says why it stops", func() bool { return strings.Contains(node.Log(), "stopped serving: the store's file has been moved") })
	if code := node.Terminate(); code == 0 {
		t.Errorf("exit %d: %s", code, node.Log())
	}
	apptest.NewClient(t, processtest.Node(t, aside).URL).Get(game).Want(200)
}
