package faults

import (
	"bytes"
	"encoding/json"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"

	"tenthousand/app/apptest"
	"tenthousand/app/e2e/processtest"
	"tenthousand/events/storetest"
)

func onDisk(t *testing.T, store storetest.Location, name string) bool {
	files, err := filepath.Glob(filepath.Join(store.Folder, "*"))
	check(t, err)
	return slices.ContainsFunc(files, func(file string) bool {
		content, _ := os.ReadFile(file) // the log may just have been removed
		return bytes.Contains(content, []byte(name))
	})
}

// arrive stores a player who has typed a name for themselves and for a seat.
func arrive(t *testing.T, node *processtest.Process, name string) (_ *apptest.Client, id string) {
	c := apptest.NewClient(t, node.URL)
	c.Post("/me", "name="+name).Want(http.StatusSeeOther)
	c.Create("seat=me&seat=local&seat_name=&seat_name=" + name + "+Junior")
	var me struct{ ID string }
	check(t, json.Unmarshal([]byte(c.Get("/me.json").Body), &me))
	return c, me.ID
}

func TestACommandLeavesNoErasedNameOnDiskWithOrWithoutANode(t *testing.T) {
	slow(t)
	t.Parallel()
	store := storetest.MigratedSQLite(t)
	node := processtest.Node(t, store)
	ids := map[string]string{}
	for _, name := range []string{"Ambrose", "Barnaby", "Cordelia", "Dorothea", "Evangeline"} {
		_, ids[name] = arrive(t, node, name)
	}
	erase := func(command, name string) {
		t.Helper()
		if !onDisk(t, store, name+" Junior") {
			t.Fatalf("%s was never stored", name)
		}
		if output, err := exec.Command(processtest.Program(t), command, "--data", store.Folder, ids[name]).CombinedOutput(); err != nil {
			t.Fatalf("%v: %s", err, output)
		}
		apptest.Await(t, name+" is off the disk", func() bool { return !onDisk(t, store, name) })
	}
	erase("delete-player", "Ambrose")
	erase("reset-name", "Barnaby")
	node.Kill()
	erase("delete-player", "Cordelia")
	erase("reset-name", "Dorothea")
	if !onDisk(t, store, "Evangeline") {
		t.Error("a bystander's name has gone")
	}
}

func TestANodeTakesErasedNamesOffTheDiskByItselfAndAfterAKill(t *testing.T) {
	storetest.Longest(t)
	t.Parallel()
	store := storetest.MigratedSQLite(t)
	node := processtest.Node(t, store)
	leaver, _ := arrive(t, node, "Ambrose")
	killed, _ := arrive(t, node, "Barnaby")
	renamed := apptest.NewClient(t, node.URL)
	renamed.Post("/me", "name=Cordelia").Want(http.StatusSeeOther)
	renamed.Post("/me", "name=Dee").Want(http.StatusSeeOther)
	leaver.Post("/me/delete", "confirm=on").Want(http.StatusSeeOther)
	apptest.Await(t, "both are off the disk", func() bool { return !onDisk(t, store, "Ambrose") && !onDisk(t, store, "Cordelia") })

	party := startParty(t, node.URL) // only now, since many moves would overwrite the log anyway
	killed.Post("/me/delete", "confirm=on").Want(http.StatusSeeOther)
	node.Kill()
	node = processtest.Node(t, store)
	party.goTo(node.URL)
	apptest.Await(t, "it is off the disk", func() bool { return !onDisk(t, store, "Barnaby") })
	party.awaitMoves()
	party.account(node.URL)
}
