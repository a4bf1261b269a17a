package migrations_test

import (
	"go/scanner"
	"go/token"
	"io/fs"
	"maps"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"tenthousand/events/store"
	"tenthousand/events/storetest"
)

// directReads are the packages that read a table without going through its owner.
var directReads = map[string]string{
	"players": "events/projection", // which is below the owner, and cannot import it
}

func TestEachTableIsWrittenByOnePackageAndReadOnlyThroughIt(t *testing.T) {
	t.Parallel()
	tables, err := store.Select[string](t.Context(), storetest.SQLite(t).Open(t),
		`SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT IN ('goose_db_version', 'sqlite_sequence')`)
	if err != nil || len(tables) == 0 {
		t.Fatalf("%d tables (%v)", len(tables), err)
	}
	texts := stringsByPackage(t)
	for _, table := range tables {
		writers := packagesWith(texts, `(INSERT INTO|UPDATE|DELETE FROM)\s+`+table+`\b`)
		if len(writers) != 1 {
			t.Errorf("%s is written by %v", table, writers)
		}
		for _, reader := range packagesWith(texts, `(FROM|JOIN)\s+`+table+`\b`) {
			if !slices.Contains(writers, reader) && reader != directReads[table] {
				t.Errorf("%s reads %s, which belongs to %v", reader, table, writers)
			}
		}
	}
}

func packagesWith(texts map[string]string, pattern string) []string {
	sql := regexp.MustCompile(pattern)
	return slices.DeleteFunc(slices.Sorted(maps.Keys(texts)), func(name string) bool { return !sql.MatchString(texts[name]) })
}

// stringsByPackage joins the string literals of each package of the product that can reach the store. Migrations may touch any table.
func stringsByPackage(t *testing.T) map[string]string {
	module, texts := os.DirFS("../.."), map[string]string{}
	visit := func(name string, _ fs.DirEntry, err error) error {
		folder := path.Dir(name)
		forTests := strings.HasSuffix(name, "_test.go") || strings.HasSuffix(folder, "test")
		if err != nil || path.Ext(name) != ".go" || forTests || folder == "events/migrations" {
			return err
		}
		source, err := fs.ReadFile(module, name)
		texts[folder] += literals(source)
		return err
	}
	for _, root := range []string{"app", "events"} {
		if err := fs.WalkDir(module, root, visit); err != nil {
			t.Fatal(err)
		}
	}
	return texts
}

func literals(source []byte) string {
	var all strings.Builder
	var tokens scanner.Scanner
	tokens.Init(token.NewFileSet().AddFile("", -1, len(source)), source, nil, 0)
	for {
		_, kind, text := tokens.Scan()
		if kind == token.EOF {
			return all.String()
		}
		if kind == token.STRING {
			all.WriteString(text)
		}
	}
}
