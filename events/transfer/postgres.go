package transfer

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/jmoiron/sqlx"
	"github.com/pressly/goose/v3"
	"github.com/pressly/goose/v3/lock"

	"tenthousand/events/store"
)

// session is one transaction on PostgreSQL.
type session struct {
	*sqlx.Tx
	conn *sqlx.Conn
}

func inPostgres(ctx context.Context, url string, options *sql.TxOptions, work func(session) error) error {
	db, err := store.ConnectPostgres(url)
	if err != nil {
		return err
	}
	defer db.Close()
	conn, err := db.Connx(ctx)
	if err != nil {
		return err
	}
	defer conn.Close()
	tx, err := conn.BeginTxx(ctx, options)
	if err != nil {
		return err
	}
	defer tx.Rollback() //nolint:errcheck // after a commit there is nothing to roll back
	// A host's limits are meant for a site's short queries.
	if _, err := tx.ExecContext(ctx, `SET LOCAL statement_timeout = 0; SET LOCAL idle_in_transaction_session_timeout = 0`); err != nil {
		return err
	}
	if err := work(session{tx, conn}); err != nil {
		return err
	}
	return tx.Commit()
}

func backUpPostgres(ctx context.Context, from Place, partial string) (report Report, err error) {
	err = inPostgres(ctx, from.URL, &sql.TxOptions{Isolation: sql.LevelRepeatableRead, ReadOnly: true}, func(pg session) error {
		c, err := readSource(ctx, pg)
		if err != nil {
			return err
		}
		// A table that a migration rewrote would look empty to this snapshot. Moves do not wait for these locks.
		if _, err := pg.ExecContext(ctx, `LOCK TABLE `+quoted(c.tables)+` IN ACCESS SHARE MODE`); err != nil {
			return err
		}
		report, err = writeFile(ctx, pg, c, partial)
		return err
	})
	return report, err
}

func writeFile(ctx context.Context, pg session, c catalogue, path string) (Report, error) {
	// A file that fails is thrown away, so it needs no journal. Indexes grow in no order, and so need some cache.
	db, err := store.ConnectSQLite(path, "_pragma=journal_mode(OFF)&_pragma=cache_size(-24000)")
	if err != nil {
		return Report{}, err
	}
	defer db.Close()
	file, err := db.BeginTxx(ctx, nil)
	if err != nil {
		return Report{}, err
	}
	defer file.Rollback() //nolint:errcheck // after a commit there is nothing to roll back
	report, err := c.copyTables(ctx, pg.Tx, file, goose.DialectSQLite3, func(r *rows) error { return insert(ctx, file, r) })
	if err != nil {
		return report, err
	}
	return report, file.Commit()
}

func insert(ctx context.Context, file *sqlx.Tx, r *rows) error {
	marks := strings.Repeat(", ?", len(r.columns))[1:]
	add, err := file.PrepareContext(ctx, `INSERT INTO `+store.Quote(r.table)+` (`+quoted(r.columns)+`) VALUES (`+marks+`)`)
	if err != nil {
		return err
	}
	defer add.Close()
	for r.Next() {
		values, err := r.Values()
		if err != nil {
			return err
		}
		// With a context, the driver would start a goroutine for each row. The reading stops when it ends.
		if _, err := add.Exec(values...); err != nil {
			return err
		}
	}
	return r.Err()
}

func restorePostgres(ctx context.Context, b backup, to Place) (report Report, err error) {
	err = inPostgres(ctx, to.URL, &sql.TxOptions{Isolation: sql.LevelReadCommitted}, func(pg session) error {
		// A site that is in use is refused at once, and before any lock could hold it up.
		if _, err := pg.emptyStore(ctx); err != nil {
			return err
		}
		if err := b.refuseDamage(ctx); err != nil {
			return err
		}
		if err := pg.vacate(ctx); err != nil {
			return err
		}
		file, err := b.db.BeginTxx(ctx, nil)
		if err != nil {
			return err
		}
		defer file.Rollback() //nolint:errcheck // it only reads
		report, err = b.copyTables(ctx, file, pg.Tx, goose.DialectPostgres, func(r *rows) error { return pg.load(ctx, r) })
		if err != nil {
			return err
		}
		// Until autovacuum came by, queries would be planned for empty tables.
		_, err = pg.ExecContext(ctx, `ANALYSE `+quoted(b.tables))
		return err
	})
	return report, err
}

func (pg session) load(ctx context.Context, r *rows) error {
	return pg.conn.Raw(func(raw any) error {
		_, err := raw.(*stdlib.Conn).Conn().CopyFrom(ctx, pgx.Identifier{r.table}, r.columns, r)
		return err
	})
}

// vacate drops the tables of an empty store, if there is one, and keeps nodes from making any until the transaction ends.
func (pg session) vacate(ctx context.Context) error {
	// Migrations take this lock, and every write shares it. It also waits out a restore that was killed.
	if _, err := pg.ExecContext(ctx, `SELECT pg_advisory_xact_lock($1)`, lock.DefaultLockID); err != nil {
		return err
	}
	tables, err := pg.emptyStore(ctx)
	if err != nil || len(tables) == 0 {
		return err
	}
	if _, err := pg.ExecContext(ctx, `DROP TABLE `+quoted(tables)); err != nil {
		return err
	}
	return pg.refuseNodes(ctx)
}

// emptyStore lists the store's tables, which are none in a new database.
func (pg session) emptyStore(ctx context.Context) ([]string, error) {
	c, err := readCatalogue(ctx, pg)
	if errors.Is(err, errNoStore) {
		return nil, nil
	} else if err != nil {
		return nil, fmt.Errorf("that database is not empty (%w). Name a new one", err)
	}
	err = c.refuseUnlessEmpty(ctx, pg)
	if errors.Is(err, errNotEmpty) {
		return nil, fmt.Errorf("%w. Name a new database", err)
	}
	return append(c.tables, goose.DefaultTablename), err
}

// refuseNodes is needed because a node remembers what it has read, such as the keys for alerts.
// It waits a moment, since the connections of one that has just stopped outlast it.
func (pg session) refuseNodes(ctx context.Context) error {
	for giveUp := time.Now().Add(2 * time.Second); time.Now().Before(giveUp); time.Sleep(50 * time.Millisecond) {
		if _, err := pg.ExecContext(ctx, `SELECT pg_stat_clear_snapshot()`); err != nil {
			return err
		}
		var connected bool
		err := pg.GetContext(ctx, &connected, `SELECT EXISTS (SELECT 1 FROM pg_stat_activity
			WHERE datname = current_database() AND pid <> pg_backend_pid() AND application_name = current_setting('application_name'))`)
		if err != nil || !connected {
			return err
		}
	}
	return errInUse
}
