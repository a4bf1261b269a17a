package store

import (
	"context"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/jmoiron/sqlx"
)

// Counts is the number of rows in each table of a copy.
type Counts map[string]int64

// Check counts a table's rows in a source and in its copy, and notes the number if they agree.
func (c Counts) Check(ctx context.Context, table string, source, copied Tables) error {
	var want, got int64
	if err := sqlx.GetContext(ctx, source.In, &want, `SELECT COUNT(*) FROM `+source.Name(table)); err != nil {
		return err
	}
	if err := sqlx.GetContext(ctx, copied.In, &got, `SELECT COUNT(*) FROM `+copied.Name(table)); err != nil {
		return err
	}
	if got != want {
		return fmt.Errorf("the table %s has %d rows, but its copy has %d", table, want, got)
	}
	c[table] = got
	return nil
}

// Tables is those of one database, as a transaction sees them.
type Tables struct {
	In     *sqlx.Tx
	prefix string // of an attached database
}

// Name is a table's name as SQL writes it.
func (t Tables) Name(table string) string { return t.prefix + Quote(table) }

// Quote is a name from a database's catalogue as SQL writes it.
func Quote(name string) string { return `"` + strings.ReplaceAll(name, `"`, `""`) + `"` }

// object is a table, an index, a view or a trigger.
type object struct{ Type, Name, SQL string }

// CopySQLite copies one snapshot of a SQLite database into an empty file, without its free pages, and so without what
// was erased. It does what VACUUM INTO does, which cannot run in a transaction, and so cannot be held to the snapshot's counts.
func CopySQLite(ctx context.Context, from *sqlx.DB, to string) (Counts, error) {
	to, err := filepath.Abs(to)
	if err != nil {
		return nil, err
	}
	tx, err := from.BeginTxx(ctx, nil)
	if err != nil {
		return nil, err
	}
	defer tx.Rollback() //nolint:errcheck // after a commit there is nothing to roll back
	var objects []object
	err = tx.SelectContext(ctx, &objects, `SELECT type, name, sql FROM sqlite_schema WHERE name NOT GLOB 'sqlite_*' ORDER BY rowid`)
	if err != nil {
		return nil, err
	}
	if err := createObjects(ctx, tx, objects, to); err != nil {
		return nil, err
	}
	// A copy that fails is thrown away, so it needs no journal. For secure_delete, see [scrubber].
	if _, err := tx.ExecContext(ctx, `ATTACH $1 AS copy; PRAGMA copy.journal_mode = OFF; PRAGMA copy.secure_delete = 1`, to); err != nil {
		return nil, err
	}
	counts, source, copied := Counts{}, Tables{tx, "main."}, Tables{tx, "copy."}
	for _, o := range objects {
		if o.Type != "table" {
			continue
		}
		// In just this form, SQLite copies the records of the table and its indexes as they are, and sorts nothing.
		if _, err := tx.ExecContext(ctx, `INSERT INTO `+copied.Name(o.Name)+` SELECT * FROM `+source.Name(o.Name)); err != nil {
			return nil, err
		}
		if err := counts.Check(ctx, o.Name, source, copied); err != nil {
			return nil, err
		}
	}
	if err := tx.Commit(); err != nil {
		return nil, err
	}
	_, err = from.ExecContext(ctx, `DETACH copy`)
	return counts, err
}

// createObjects has a connection of its own, since a definition names no database.
func createObjects(ctx context.Context, source *sqlx.Tx, objects []object, path string) error {
	var version int
	if err := source.GetContext(ctx, &version, `PRAGMA user_version`); err != nil {
		return err
	}
	db, err := ConnectSQLite(path, "_pragma=journal_mode(OFF)&_pragma=synchronous(OFF)")
	if err != nil {
		return err
	}
	defer db.Close()
	for _, o := range objects {
		if _, err := db.ExecContext(ctx, o.SQL); err != nil {
			return err
		}
	}
	_, err = db.ExecContext(ctx, fmt.Sprintf(`PRAGMA user_version = %d`, version))
	return err
}
