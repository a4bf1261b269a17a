package transfer

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/jmoiron/sqlx"
	"github.com/pressly/goose/v3"

	"tenthousand/events/migrations"
	"tenthousand/events/store"
)

var (
	errNoStore  = errors.New("it holds no store of tenthousand")
	errNewer    = errors.New("a newer release of tenthousand made that store, so use that release")
	errNotEmpty = errors.New("that store is not empty: it has players or games")
	errInUse    = errors.New("a server is using that store: stop it first")
)

// catalogue is what a database holds, by its own account.
type catalogue struct {
	steps   []int64  // the migrations that it has had
	tables  []string // which those made
	foreign []string // the rest, apart from goose's
}

func (c catalogue) schema() int64 { return slices.Max(c.steps) }

func tablesIn(ctx context.Context, db sqlx.ExtContext) (names []string, err error) {
	query := `SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT GLOB 'sqlite_*' ORDER BY name`
	if db.DriverName() == "pgx" {
		query = `SELECT tablename FROM pg_tables WHERE schemaname = current_schema() ORDER BY tablename`
	}
	err = sqlx.SelectContext(ctx, db, &names, query)
	return names, err
}

// readCatalogue returns errNoStore for a database that goose has never seen, and refuses one that lacks a table of its schema.
func readCatalogue(ctx context.Context, db sqlx.ExtContext) (c catalogue, err error) {
	all, err := tablesIn(ctx, db)
	if err != nil {
		return c, err
	}
	if !slices.Contains(all, goose.DefaultTablename) {
		return catalogue{foreign: all}, errNoStore
	}
	err = sqlx.SelectContext(ctx, db, &c.steps, `SELECT version_id FROM `+goose.DefaultTablename+` UNION SELECT 0 ORDER BY 1`)
	if err != nil {
		return c, err
	}
	if c.schema() > 0 && !slices.Contains(all, "seeds") {
		return c, errors.New("it is another program's database")
	}
	if latest := migrations.Latest(); c.schema() > latest {
		return c, fmt.Errorf("%w (schema %d; this release knows up to %d)", errNewer, c.schema(), latest)
	}
	c.tables, err = tablesMadeBy(ctx, c.steps)
	for _, table := range c.tables {
		if !slices.Contains(all, table) {
			return c, fmt.Errorf("it is damaged: the table %s is missing", table)
		}
	}
	c.foreign = slices.DeleteFunc(all, func(table string) bool { return table == goose.DefaultTablename || slices.Contains(c.tables, table) })
	return c, err
}

// readSource is readCatalogue for a database that is to be copied, which must have had a migration.
func readSource(ctx context.Context, db sqlx.ExtContext) (catalogue, error) {
	c, err := readCatalogue(ctx, db)
	if err == nil && c.schema() == 0 {
		return c, errNoStore
	}
	return c, err
}

// tablesMadeBy finds out by taking the steps, in memory.
func tablesMadeBy(ctx context.Context, steps []int64) ([]string, error) {
	db, err := sqlx.Open("sqlite", ":memory:")
	if err != nil {
		return nil, err
	}
	defer db.Close()
	tx, err := db.BeginTxx(ctx, nil)
	if err != nil {
		return nil, err
	}
	defer tx.Rollback() //nolint:errcheck // it is thrown away
	if err := migrations.Apply(ctx, tx.Tx, goose.DialectSQLite3, steps); err != nil {
		return nil, err
	}
	tables, err := tablesIn(ctx, tx)
	return slices.DeleteFunc(tables, func(table string) bool { return table == goose.DefaultTablename }), err
}

// refuseUnlessEmpty passes what a node stores by itself, such as its keys and solved odds.
func (c catalogue) refuseUnlessEmpty(ctx context.Context, db sqlx.QueryerContext) error {
	for _, table := range []string{"players", "games", "events"} {
		if !slices.Contains(c.tables, table) {
			continue
		}
		var hasRows bool
		if err := sqlx.GetContext(ctx, db, &hasRows, `SELECT EXISTS (SELECT 1 FROM `+store.Quote(table)+`)`); err != nil {
			return err
		}
		if hasRows {
			return errNotEmpty
		}
	}
	return nil
}
