package store

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/jmoiron/sqlx"
	"github.com/pressly/goose/v3"
	"github.com/pressly/goose/v3/lock"

	"tenthousand/events/migrations"
)

// OpenPostgres opens the store at a PostgreSQL URL and migrates it. Nodes that
// start together take turns, by an advisory lock. Errors never hold the password.
func OpenPostgres(ctx context.Context, address string) (*DB, error) {
	config, err := parsePostgres(address)
	if err != nil {
		return nil, err
	}
	reads, writes := connectPostgres(config, 8), connectPostgres(config, 2)
	known, err := migratePostgres(ctx, writes)
	if err != nil {
		reads.Close()
		writes.Close()
		return nil, fmt.Errorf("cannot open the PostgreSQL store at %s:%d: %w", config.Host, config.Port, withCause(err))
	}
	return newStore(reads, writes, known, postgresDialect{reads, writes, known}), nil
}

func parsePostgres(address string) (*pgx.ConnConfig, error) {
	config, err := pgx.ParseConfig(address)
	if err != nil {
		// The driver's message quotes the URL, and can hide a password only in one that parses.
		return nil, errors.New("the database URL is not valid: it should look like postgres://user:password@host:5432/database")
	}
	config.ConnectTimeout = cmp.Or(config.ConnectTimeout, timeout)
	// By this name a restore knows that a node is connected.
	config.RuntimeParams["application_name"] = cmp.Or(config.RuntimeParams["application_name"], "tenthousand")
	return config, nil
}

func connectPostgres(config *pgx.ConnConfig, connections int) *sqlx.DB {
	db := sqlx.NewDb(stdlib.OpenDB(*config), "pgx")
	db.SetMaxOpenConns(connections)
	db.SetMaxIdleConns(connections)
	return db
}

func migratePostgres(ctx context.Context, db *sqlx.DB) (schema, error) {
	if err := db.PingContext(ctx); err != nil {
		return 0, err
	}
	return migrate(ctx, goose.DialectPostgres, db, migrations.Files, goose.WithSessionLocker(migrationLock{}))
}

// migrationLock is held alone by a migration, and shared by every write, so that no write straddles a migration.
// It has the key of goose's own lock. That one only tries now and then, and might never find a gap between writes.
type migrationLock struct{}

var shareMigrationLock = fmt.Sprintf(`SELECT pg_advisory_xact_lock_shared(%d)`, lock.DefaultLockID)

func (migrationLock) SessionLock(ctx context.Context, conn *sql.Conn) error {
	_, err := conn.ExecContext(ctx, `SELECT pg_advisory_lock($1)`, lock.DefaultLockID)
	return err
}

func (migrationLock) SessionUnlock(ctx context.Context, conn *sql.Conn) error {
	_, err := conn.ExecContext(ctx, `SELECT pg_advisory_unlock($1)`, lock.DefaultLockID)
	return err
}

type postgresDialect struct {
	reads, writes *sqlx.DB
	schema        schema
}

// The driver keeps prepared statements itself.
func (d postgresDialect) read(ctx context.Context, rows any, query string, args []any) error {
	return d.reads.SelectContext(ctx, rows, query, args...)
}

// impatient has a group give way when it has to wait for a lock, and so be halved. Groups take their locks in any order, so those
// of two nodes can each wait for the other. PostgreSQL takes a second to notice, and only a superuser may shorten that.
const impatient = `SELECT set_config('lock_timeout', '50ms', TRUE)`

// commit sends the whole group as one pipeline, which PostgreSQL runs as one
// transaction: a single round trip, however many moves it holds.
func (d postgresDialect) commit(writes [][]Statement) error {
	ctx, cancel := context.WithTimeout(context.Background(), timeout)
	defer cancel()
	conn, err := d.writes.Connx(ctx)
	if err != nil {
		return err
	}
	defer conn.Close()
	var batch pgx.Batch
	// These are two statements, because one sees only what was committed before it began to wait.
	batch.Queue(shareMigrationLock)
	guard, current := d.schema.guard(), false
	batch.Queue(guard.query, guard.args...).Exec(func(pgconn.CommandTag) error {
		current = true
		return nil
	})
	if len(writes) > 1 {
		batch.Queue(impatient)
	}
	for _, s := range merge(writes) {
		batch.Queue(s.query, s.args...)
	}
	return conn.Raw(func(raw any) error {
		pg := raw.(*stdlib.Conn).Conn()
		err := pg.SendBatch(ctx, &batch).Close()
		switch {
		case err == nil:
		case !current && d.faultOf(err) == keyTaken:
			return ErrNewerStore
		case d.faultOf(err) == storeAway:
			// After a failover this connection may lead to a server that is read-only for good.
			pg.Close(ctx)
		}
		return err
	})
}

func (postgresDialect) faultOf(err error) fault {
	const uniqueViolation, deadlock, lockTimeout, dataClass, constraintClass = "23505", "40P01", "55P03", "22", "23"
	switch e, ok := errors.AsType[*pgconn.PgError](err); {
	case !ok:
		return storeAway
	case e.Code == uniqueViolation:
		return keyTaken
	case e.Code == deadlock, e.Code == lockTimeout:
		return deadlocked
	case strings.HasPrefix(e.Code, dataClass), strings.HasPrefix(e.Code, constraintClass):
		return badValue
	}
	return storeAway
}

func (postgresDialect) excludeWriters(ctx context.Context, tx *sqlx.Tx) error {
	_, err := tx.ExecContext(ctx, shareMigrationLock+`; LOCK TABLE events IN EXCLUSIVE MODE`)
	return err
}

func (postgresDialect) finish() error { return nil }
