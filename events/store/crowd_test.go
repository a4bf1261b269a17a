package store_test

import (
	"bytes"
	"database/sql"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"tenthousand/events/store"
	"tenthousand/events/storetest"
)

// crowd is enough players for their pages to be split and rebalanced many times.
const crowd = 3000

// Every other player's name is to be erased.
func nameOf(player int) string {
	return fmt.Sprintf("%s%04d", []string{"Gone", "Kept"}[player%2], player)
}

// comings has players arrive and take seats, and their rows grow and shrink.
func comings() (statements []store.Statement) {
	random := rand.New(rand.NewPCG(1, 2))
	for player := range crowd {
		statements = append(statements,
			store.SQL(`INSERT INTO players (id, name) VALUES ($1, $2)`, fmt.Sprint(player), nameOf(player)),
			store.SQL(`INSERT INTO seat_names (game, slot, name, author) VALUES ($1, 0, $2, $1)`, fmt.Sprint(player), nameOf(player)))
	}
	for range 2 * crowd {
		player := random.IntN(crowd)
		length := random.IntN(20)
		if random.IntN(20) == 0 { // some overflow their page
			length = random.IntN(800)
		}
		form := strings.Repeat("name="+nameOf(player), length)
		statements = append(statements, store.SQL(`UPDATE players SET last_table = $2 WHERE id = $1`, fmt.Sprint(player), form))
	}
	return statements
}

var goings = []store.Statement{
	store.SQL(`UPDATE players SET name = '', last_table = '' WHERE name LIKE 'Gone%'`),
	store.SQL(`DELETE FROM seat_names WHERE name LIKE 'Gone%'`),
}

var crowdedFile struct {
	once    sync.Once
	content []byte
}

// crowded is a closed store after the comings, and never scrubbed since. Those are slow, so every test has a copy of one file.
func crowded(t *testing.T) storetest.Location {
	t.Helper()
	at := storetest.SQLite(t)
	path := filepath.Join(at.Folder, store.SQLiteFile)
	crowdedFile.once.Do(func() {
		s := unscrubbed(t, at)
		want(t, s.Scrub(t.Context()), nil) // which marks the file as one of this release
		want(t, s.Write(comings()...), nil)
		want(t, s.CloseUnscrubbed(), nil)
		content, err := os.ReadFile(path)
		want(t, err, nil)
		crowdedFile.content = content
	})
	want(t, os.WriteFile(path, crowdedFile.content, 0o600), nil)
	return at
}

func unscrubbed(t *testing.T, at storetest.Location) *store.DB {
	t.Helper()
	s, err := store.OpenUnscrubbed(t.Context(), at.Folder)
	want(t, err, nil)
	t.Cleanup(func() { _ = s.CloseUnscrubbed() })
	return s
}

// growth has a row grow, so that pages change between being searched and being wiped.
func growth(n int) store.Statement {
	return store.SQL(`UPDATE players SET last_gathering = hex(zeroblob($2)) WHERE id = $1`, fmt.Sprint(n*37%crowd), n*61%3000)
}

// copyOf is a store's files as a kill would leave them. Closing a file drops
// this process's locks on it, which matters only to other processes.
func copyOf(t *testing.T, at storetest.Location) storetest.Location {
	t.Helper()
	to := storetest.SQLite(t)
	want(t, os.CopyFS(to.Folder, os.DirFS(at.Folder)), nil)
	return to
}

// onDisk counts the different names in a store's files.
func onDisk(t *testing.T, at storetest.Location) (gone, kept int) {
	t.Helper()
	files, err := filepath.Glob(filepath.Join(at.Folder, "*"))
	want(t, err, nil)
	names := map[string]map[string]bool{"Gone": {}, "Kept": {}}
	for _, file := range files {
		content, err := os.ReadFile(file)
		want(t, err, nil)
		for prefix, found := range names {
			for _, rest := range bytes.Split(content, []byte(prefix))[1:] {
				if len(rest) >= 4 && len(bytes.Trim(rest[:4], "0123456789")) == 0 {
					found[string(rest[:4])] = true
				}
			}
		}
	}
	return len(names["Gone"]), len(names["Kept"])
}

func wantScrubbed(t *testing.T, at storetest.Location) {
	t.Helper()
	if gone, kept := onDisk(t, at); gone != 0 || kept != crowd/2 {
		t.Errorf("the files have %d erased names, and %d of the %d others", gone, kept, crowd/2)
	}
}

// soundRows checks that a file is sound, and returns its rows.
func soundRows(t *testing.T, db *sql.DB) []byte {
	t.Helper()
	var verdict string
	var rows []byte
	want(t, db.QueryRow(`PRAGMA integrity_check`).Scan(&verdict), nil)
	if verdict != "ok" {
		t.Fatal(verdict)
	}
	want(t, db.QueryRow(`SELECT concat((SELECT group_concat(id || name || last_table) FROM players),
		(SELECT group_concat(game || name) FROM seat_names), (SELECT group_concat(hex(data)) FROM odds_tables))`).Scan(&rows), nil)
	return rows
}
