package events

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/jmoiron/sqlx"
	"github.com/pressly/goose/v3"
	"github.com/pressly/goose/v3/lock"
)

// OpenPostgres opens the store at a PostgreSQL URL and migrates it. Nodes that
// start together take turns, by an advisory lock. Errors never hold the password.
func OpenPostgres(ctx context.Context, address string) (*Store, error) {
	config, err := pgx.ParseConfig(address)
	if err != nil {
		// The driver's message quotes the URL, and can hide a password only in one that parses.
		return nil, errors.New("the database URL is not valid: it should look like postgres://user:password@host:5432/database")
	}
	if config.ConnectTimeout == 0 {
		config.ConnectTimeout = timeout
	}
	reads, writes := connectPostgres(config, 8), connectPostgres(config, 2)
	if err := migratePostgres(ctx, writes); err != nil {
		reads.Close()
		writes.Close()
		return nil, fmt.Errorf("cannot open the PostgreSQL store at %s:%d: %w", config.Host, config.Port, withCause(err))
	}
	return newStore(reads, writes, postgresDialect{reads, writes}), nil
}

func connectPostgres(config *pgx.ConnConfig, connections int) *sqlx.DB {
	db := sqlx.NewDb(stdlib.OpenDB(*config), "pgx")
	db.SetMaxOpenConns(connections)
	db.SetMaxIdleConns(connections)
	return db
}

func migratePostgres(ctx context.Context, db *sqlx.DB) error {
	if err := db.PingContext(ctx); err != nil {
		return err
	}
	locker, err := lock.NewPostgresSessionLocker(lock.WithLockTimeout(1, 300))
	if err != nil {
		return err
	}
	return migrate(ctx, goose.DialectPostgres, db, goose.WithSessionLocker(locker))
}

type postgresDialect struct{ reads, writes *sqlx.DB }

// The driver keeps prepared statements itself.
func (d postgresDialect) read(ctx context.Context, rows any, query string, args []any) error {
	return d.reads.SelectContext(ctx, rows, query, args...)
}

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
	for _, s := range merge(writes) {
		batch.Queue(s.query, s.args...)
	}
	return conn.Raw(func(raw any) error {
		pg := raw.(*stdlib.Conn).Conn()
		err := pg.SendBatch(ctx, &batch).Close()
		if err != nil && d.faultOf(err) == storeAway {
			// After a failover this connection may lead to a server that is read-only for good.
			pg.Close(ctx)
		}
		return err
	})
}

func (postgresDialect) faultOf(err error) fault {
	const uniqueViolation, deadlock, dataClass, constraintClass = "23505", "40P01", "22", "23"
	switch e, ok := errors.AsType[*pgconn.PgError](err); {
	case !ok:
		return storeAway
	case e.Code == uniqueViolation:
		return keyTaken
	case e.Code == deadlock:
		return deadlocked
	case strings.HasPrefix(e.Code, dataClass), strings.HasPrefix(e.Code, constraintClass):
		return badValue
	}
	return storeAway
}

func (postgresDialect) excludeWriters(ctx context.Context, tx *sqlx.Tx) error {
	_, err := tx.ExecContext(ctx, `LOCK TABLE events IN EXCLUSIVE MODE`)
	return err
}
