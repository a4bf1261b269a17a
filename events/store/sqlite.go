package store

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/jmoiron/sqlx"
	"github.com/pressly/goose/v3"
	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"

	"tenthousand/events/migrations"
)

// SQLiteFile is the name of the store within a data folder.
const SQLiteFile = "tenthousand.db"

// longestMigrationWait is how long a start that has to migrate waits for another process to let go of the store.
const longestMigrationWait = time.Minute

// OpenSQLite opens the store in a folder, making both if need be, and migrates it with no copy made first.
func OpenSQLite(ctx context.Context, folder string) (*DB, error) {
	return openSQLite(ctx, folder, nil, (*scrubber).run)
}

// OpenSQLiteUpgrading is [OpenSQLite], but gives a store that is behind to upgrade, whose error refuses it.
func OpenSQLiteUpgrading(ctx context.Context, folder string, upgrade func(Upgrade) error) (*DB, error) {
	return openSQLite(ctx, folder, upgrade, (*scrubber).run)
}

func openSQLite(ctx context.Context, folder string, upgrade func(Upgrade) error, background func(*scrubber, context.Context)) (*DB, error) {
	path := filepath.Join(folder, SQLiteFile)
	if err := makeWritable(path); err != nil {
		return nil, fmt.Errorf("cannot write to the data folder %s: %w", folder, err)
	}
	info, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	// SQLite has one writer at a time, so more connections would only fail each other.
	// On macOS a plain sync leaves the data in the drive's cache, hence fullfsync. For secure_delete, see [scrubber].
	writes, err := connectSQLite(path, 1,
		"_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)&_pragma=fullfsync(1)&_pragma=secure_delete(1)&_txlock=immediate")
	if err != nil {
		return nil, err
	}
	var known schema
	if upgrade != nil {
		err = upgradeIfBehind(ctx, writes, upgrade)
	}
	if err == nil {
		known, err = migrateSQLite(ctx, writes, migrations.Files)
	}
	if err != nil {
		writes.Close()
		if code := sqliteCode(err); code&0xff == sqlite3.SQLITE_CORRUPT || code == sqlite3.SQLITE_NOTADB {
			err = fmt.Errorf("it is damaged, so move it aside and restore a backup, such as a copy in backups/ beside it: %w", err)
		}
		return nil, fmt.Errorf("cannot open %s: %w", path, withCause(err))
	}
	reads, err := connectSQLite(path, 8, "_pragma=query_only(1)")
	if err != nil {
		writes.Close()
		return nil, err
	}
	return newStore(reads, writes, known, &sqliteDialect{
		reader: &reader{db: reads}, db: writes, prepared: statementCache{}, guard: known.guard(),
		scrubber: startScrubber(reads, writes, known, background), openedFile: openedFile{path, info},
	}), nil
}

func upgradeIfBehind(ctx context.Context, db *sqlx.DB, upgrade func(Upgrade) error) error {
	for giveUp := time.Now().Add(longestMigrationWait); ; time.Sleep(10 * time.Millisecond) {
		provider, err := newProvider(goose.DialectSQLite3, db, migrations.Files)
		if err != nil {
			return err
		}
		stored, known, err := provider.GetVersions(ctx)
		if isBusy(err) && time.Now().Before(giveUp) {
			continue
		}
		if err != nil || stored >= known {
			return err
		}
		return upgrade(Upgrade{db: db, Known: known})
	}
}

func isBusy(err error) bool { return sqliteCode(err)&0xff == sqlite3.SQLITE_BUSY }

// migrateSQLite has no lock to take turns by. Each migration is one transaction that cannot be committed
// twice, so a process that loses a race fails cleanly, and finds the work done when it looks again.
// A migration that is still to do then, and fails again, is at fault itself.
func migrateSQLite(ctx context.Context, db *sqlx.DB, from fs.FS) (schema, error) {
	var lastFailed int64
	for giveUp := time.Now().Add(longestMigrationWait); ; time.Sleep(10 * time.Millisecond) {
		known, err := migrate(ctx, goose.DialectSQLite3, db, from)
		if isBusy(err) && time.Now().Before(giveUp) {
			continue
		}
		partial, ok := errors.AsType[*goose.PartialError](err)
		if !ok || partial.Failed.Source.Version == lastFailed {
			return known, err
		}
		lastFailed = partial.Failed.Source.Version
	}
}

// makeWritable creates the file for its owner alone, since it holds the seeds.
// A file that exists is left to SQLite: closing it here would drop the locks
// of any other connection in this process.
func makeWritable(path string) error {
	err := os.MkdirAll(filepath.Dir(path), 0o700)
	if err == nil {
		var file *os.File
		file, err = os.OpenFile(path, os.O_CREATE|os.O_EXCL|os.O_WRONLY, 0o600)
		if err == nil {
			return file.Close()
		} else if errors.Is(err, fs.ErrExist) {
			return nil
		}
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}

func connectSQLite(path string, connections int, options string) (*sqlx.DB, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	address := url.URL{
		Scheme:   "file",
		Path:     "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"), // a Windows path has no slash yet
		RawQuery: fmt.Sprintf("_pragma=busy_timeout(%d)&%s", timeout.Milliseconds(), options),
	}
	db, err := sqlx.Open("sqlite", address.String())
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(connections)
	db.SetMaxIdleConns(connections)
	return db, nil
}

type sqliteDialect struct {
	*reader
	openedFile
	db       *sqlx.DB
	prepared statementCache
	guard    Statement
	scrubber *scrubber
}

func (d *sqliteDialect) commit(writes [][]Statement) error {
	guard, statements := []Statement{d.guard}, slices.Concat(writes...)
	// Preparing needs the pool's one connection, so it cannot wait for the transaction.
	if err := cmp.Or(d.prepared.learn(guard, d.db.Preparex), d.prepared.learn(statements, d.db.Preparex)); err != nil {
		return err
	}
	tx, err := d.db.Beginx()
	if err != nil {
		return err
	}
	defer tx.Rollback() //nolint:errcheck // after a commit there is nothing to roll back
	inTx := func(query string) (*sqlx.Stmt, error) { return tx.Stmtx(d.prepared[query]), nil }
	if err := (statementCache{}).run(guard, inTx); d.faultOf(err) == keyTaken {
		return ErrNewerStore
	} else if err != nil {
		return err
	}
	if err := (statementCache{}).run(statements, inTx); err != nil {
		return err
	}
	return tx.Commit()
}

func (*sqliteDialect) faultOf(err error) fault {
	switch code := sqliteCode(err); {
	case code == sqlite3.SQLITE_CONSTRAINT_PRIMARYKEY, code == sqlite3.SQLITE_CONSTRAINT_UNIQUE:
		return keyTaken
	case code&0xff == sqlite3.SQLITE_CONSTRAINT: // the low byte is the kind
		return badValue
	}
	return storeAway
}

func sqliteCode(err error) int {
	if e, ok := errors.AsType[*sqlite.Error](err); ok {
		return e.Code()
	}
	return sqlite3.SQLITE_OK
}

// Every transaction on the writing connection is immediate, which excludes others already.
func (*sqliteDialect) excludeWriters(context.Context, *sqlx.Tx) error { return nil }

func (d *sqliteDialect) finish() error { return d.scrubber.finish() }
