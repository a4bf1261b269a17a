// Package store is SQL for everyone, on SQLite or PostgreSQL: connections, the one writer,
// migrations and backups. It knows nothing of the game.
package store

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"time"

	"github.com/jmoiron/sqlx"
)

// The ways in which the store fails.
var (
	// ErrConflict means that another write took the same key first.
	ErrConflict = errors.New("another write came first")
	// ErrUnavailable wraps any failure to read or write. Nothing was half-written.
	ErrUnavailable = errors.New("the store is unavailable")
	// ErrReadOnly comes with ErrUnavailable where waiting will not help.
	ErrReadOnly = errors.New("the store is read-only")
)

// timeout is how long one read or one commit may take before the store counts as away.
const timeout = 3 * time.Second

// DB is the SQL database, on SQLite or PostgreSQL. Reads go straight to a
// pool; writes queue for one writer, which commits them in groups.
type DB struct {
	reads   *sqlx.DB
	writes  *sqlx.DB
	dialect dialect
	schema  schema
	writer  *writer
	probe   probe
}

// dialect is all that differs between SQLite and PostgreSQL.
type dialect interface {
	// read is sqlx's Select.
	read(ctx context.Context, rows any, query string, args []any) error
	// commit runs a group of writes as one durable transaction, unless a newer release has migrated the store.
	commit(writes [][]Statement) error
	// faultOf says why a commit failed.
	faultOf(err error) fault
	// excludeWriters keeps every node from appending or migrating until tx ends.
	excludeWriters(ctx context.Context, tx *sqlx.Tx) error
	// moved reports whether the store is no longer where it was opened.
	moved() bool
	// finish ends what the dialect does in the background, once the last write is made.
	finish() error
}

type fault int

const (
	storeAway  fault = iota
	keyTaken         // by an earlier write
	badValue         // one statement holds something that the database will not take
	deadlocked       // or about to be, with another node's writes, which go ahead
)

func newStore(reads, writes *sqlx.DB, known schema, d dialect) *DB {
	return &DB{reads: reads, writes: writes, dialect: d, schema: known, writer: startWriter(d)}
}

// Close finishes the writes that are queued, then closes the database.
func (s *DB) Close() error {
	s.writer.stop()
	return errors.Join(s.dialect.finish(), s.reads.Close(), s.writes.Close())
}

// Statement is SQL with its arguments, in the dialect that both stores share.
type Statement struct {
	query  string
	args   []any
	merged string // see [Statement.MergedAs]
}

// SQL makes a statement. Its placeholders are $1, $2 and so on.
func SQL(query string, args ...any) Statement { return Statement{query: query, args: args} }

// Unless makes the write that it is part of fail with [ErrConflict] where a
// condition holds. On PostgreSQL, a write on another node can still slip in
// between, unless both begin by writing the same row.
func Unless(condition string, args ...any) Statement {
	return SQL(`INSERT INTO tripwire (id) SELECT 1 WHERE `+condition, args...)
}

// Write runs the statements all or not at all, and returns once they are on
// disk. It takes no context: a caller that gave up could not know the outcome.
func (s *DB) Write(statements ...Statement) error { return s.writer.write(0, statements) }

// WriteSpaced is [DB.Write] for a caller who is in no hurry. It lets some time pass between the last commit and its own, a few
// milliseconds at most, so that others can join it: a commit costs several times as much as one more write in it. On a quiet node that
// time has passed already.
func (s *DB) WriteSpaced(spacing time.Duration, statements ...Statement) error {
	return s.writer.write(spacing, statements)
}

// Limit is the clause for a constant of the program. With a parameter in its place, PostgreSQL
// would plan a query of a large table anew each time, which takes longer than running it.
func Limit(rows int) string { return " LIMIT " + strconv.Itoa(rows) }

// Select reads rows into structs by their db tags, or one column into values.
func Select[Row any](ctx context.Context, s *DB, query string, args ...any) ([]Row, error) {
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	var rows []Row
	if err := s.dialect.read(ctx, &rows, query, args); err != nil {
		return nil, unavailable(err)
	}
	return rows, nil
}

// SelectIn is [Select] for a query with one "IN (?)", which keys fill.
func SelectIn[Row any, Key ~string](ctx context.Context, s *DB, query string, keys []Key) ([]Row, error) {
	if len(keys) == 0 {
		return nil, nil
	}
	query, args, err := sqlx.In(query, keys)
	if err != nil {
		return nil, err
	}
	return Select[Row](ctx, s, sqlx.Rebind(sqlx.DOLLAR, query), args...)
}

// SelectInChunks is [SelectIn] for any number of keys, which must be distinct. It makes a query for every 200.
func SelectInChunks[Row any, Key ~string](ctx context.Context, s *DB, query string, keys []Key) ([]Row, error) {
	var rows []Row
	for chunk := range slices.Chunk(keys, 200) {
		more, err := SelectIn[Row](ctx, s, query, chunk)
		if err != nil {
			return nil, err
		}
		rows = append(rows, more...)
	}
	return rows, nil
}

// Find reads the first row of a query, and reports whether there is one.
func Find[Row any](ctx context.Context, s *DB, query string, args ...any) (row Row, found bool, err error) {
	rows, err := Select[Row](ctx, s, query, args...)
	if len(rows) == 0 {
		return row, false, err
	}
	return rows[0], true, nil
}

// Exclusively runs work as one long transaction, during which no node can
// append. Reads through the store see it as it was before.
func (s *DB) Exclusively(ctx context.Context, work func(run func(...Statement) error) error) error {
	tx, err := s.writes.BeginTxx(ctx, nil)
	if err != nil {
		return unavailable(err)
	}
	defer tx.Rollback() //nolint:errcheck // after a commit there is nothing to roll back
	if err := s.dialect.excludeWriters(ctx, tx); err != nil {
		return unavailable(err)
	}
	if err := s.schema.check(ctx, tx); err != nil {
		return unavailable(err)
	}
	prepared := statementCache{}
	err = work(func(statements ...Statement) error { return prepared.run(statements, tx.Preparex) })
	if err != nil {
		return err
	}
	return tx.Commit()
}

func unavailable(err error) error { return fmt.Errorf("%w: %w", ErrUnavailable, withCause(err)) }
