package web_test

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"tenthousand/app/apptest"
	"tenthousand/app/audit"
	"tenthousand/engine"
	"tenthousand/events"
	"tenthousand/events/store"
	"tenthousand/events/storetest"
)

// testdata/released holds what a release wrote: finished games of every kind as
// they were downloaded, and the SQLite store that they came from. Add a folder
// for each release that changes either form, and never edit one.
func released(t *testing.T, pattern string) []string {
	t.Helper()
	paths, _ := filepath.Glob("testdata/released/*/" + pattern)
	if len(paths) == 0 {
		t.Fatalf("no release has %s", pattern)
	}
	return paths
}

func read(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestReleasedGamesReplayToTheSameResultForEver(t *testing.T) {
	t.Parallel()
	for _, path := range released(t, "*.json") {
		var saved events.Document
		if err := json.Unmarshal(read(t, path), &saved); err != nil {
			t.Fatalf("%s: %v", path, err)
		}
		s, err := engine.Fold(engine.State{}, events.Unwrap(saved.Events)...)
		got, _ := json.Marshal([]any{s.Status, s.Scores(), s.Result.Winner, s.Result.ResultPoints})
		want, _ := json.Marshal([]any{engine.Over, saved.Scores, saved.Winner, saved.ResultPoints})
		if err != nil || !bytes.Equal(got, want) {
			t.Errorf("%s replays to %s (%v), want %s", path, got, err, want)
		}
		if report, err := audit.Check(bytes.NewReader(read(t, path))); err != nil || report.DiceChecked != (saved.Seed != nil) {
			t.Errorf("%s no longer verifies: %v", path, err)
		}
	}
}

func TestAReleasedStoreOpensWhole(t *testing.T) {
	t.Parallel()
	for _, path := range released(t, store.SQLiteFile) {
		db := storetest.SQLite(t)
		if err := os.WriteFile(filepath.Join(db.Folder, store.SQLiteFile), read(t, path), 0o600); err != nil {
			t.Fatal(err)
		}
		site := apptest.Start(t, db)
		site.Clock.Set(engine.Day("2027-06-01").Start())
		games, _ := filepath.Glob(filepath.Join(filepath.Dir(path), "*.json"))
		for _, file := range games {
			var saved events.Document
			if err := json.Unmarshal(read(t, file), &saved); err != nil {
				t.Fatal(err)
			}
			game := "/games/" + string(saved.ID)
			// Both go through today's Document, so that a field added since is no difference.
			got, _ := json.Marshal(site.Visitor().Game(game).Document)
			if want, _ := json.Marshal(saved); !bytes.Equal(got, want) {
				t.Errorf("%s now reads\n%s", file, got)
			}
			site.Visitor().Get(game).Want(200, "Game over")
		}
		cookie := "tenthousand=" + strings.TrimSpace(string(read(t, filepath.Join(filepath.Dir(path), "cookie.txt"))))
		site.Visitor().Get("/me", "Cookie", cookie).Want(200, "Zoë", "Gran", "Standard rules", "Daily, 14 March")
		site.Visitor().Get("/daily/2027-03-14").Want(200, "Zoë")
	}
}

func TestTheSecondReleasesClubsRatingsAndFormerPlayersOpen(t *testing.T) {
	t.Parallel()
	const folder = "testdata/released/2/"
	db := storetest.SQLite(t)
	if err := os.WriteFile(filepath.Join(db.Folder, store.SQLiteFile), read(t, folder+store.SQLiteFile), 0o600); err != nil {
		t.Fatal(err)
	}
	site := apptest.Start(t, db)
	zoe := site.Visitor()
	zoe.Get("/me", "Cookie", "tenthousand="+strings.TrimSpace(string(read(t, folder+"cookie.txt")))).Want(200, "A former player", "rating-now")
	family{zoe.Get("/").Find("a[href^='/clubs/']:contains('The Smiths')").AttrOr("href", ""), zoe}.stands("Bob 0/0, Gran 1/1, Zoë 0/1")
	zoe.Get("/me.json").Want(200, `"language":"fr"`, `"solved":1`, `"name":"Bob"`)
	zoe.Get("/leaders").Want(200, ">339<") // the week's three wins: 125, 110 and 104
}
