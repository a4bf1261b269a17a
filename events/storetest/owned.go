package storetest

import (
	"strings"
	"testing"
)

// Password is in the URL of an [OwnedPostgres], and must reach no output.
const Password = "hunter2"

// OwnedPostgres is [Postgres] as a host provides it: for an ordinary role, which owns the database and nothing else.
func OwnedPostgres(t testing.TB) Location {
	t.Helper()
	name := newName()
	at := sharedServer(t).Database(t, name)
	db := at.SQL(t)
	defer db.Close()
	if _, err := db.ExecContext(t.Context(), `CREATE ROLE `+name+` LOGIN; ALTER DATABASE `+name+` OWNER TO `+name); err != nil {
		t.Fatal(err)
	}
	return Location{URL: strings.Replace(at.URL, "postgres@", name+":"+Password+"@", 1)}
}

// EachOwned is [Each] with an [OwnedPostgres].
func EachOwned(t *testing.T, test func(*testing.T, Location)) {
	t.Parallel()
	t.Run("sqlite", func(t *testing.T) { test(t, SQLite(t)) })
	t.Run("postgres", func(t *testing.T) { test(t, OwnedPostgres(t)) })
}
