package transfer

import (
	"context"
	"database/sql"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/jmoiron/sqlx"
	"github.com/pressly/goose/v3"

	"tenthousand/events/migrations"
	"tenthousand/events/store"
)

// copyTables makes the catalogue's schema in a database of the other kind, and has write fill each table.
func (c catalogue) copyTables(ctx context.Context, from, to *sqlx.Tx, dialect goose.Dialect, write func(*rows) error) (Report, error) {
	report := Report{Counts: store.Counts{}, Schema: c.schema(), Foreign: c.foreign, Mended: store.Counts{}}
	if err := migrations.Apply(ctx, to.Tx, dialect, c.steps); err != nil {
		return report, err
	}
	for _, table := range c.tables {
		// Migrations put a first row into some.
		if _, err := to.ExecContext(ctx, `DELETE FROM `+store.Quote(table)); err != nil {
			return report, err
		}
		if err := readTable(ctx, from, table, report.Mended, write); err != nil {
			return report, fmt.Errorf("the table %s: %w", table, err)
		}
		if err := report.Check(ctx, table, store.Tables{In: from}, store.Tables{In: to}); err != nil {
			return report, err
		}
	}
	return report, nil
}

// rows is a table that is being read, a row at a time, as values that either store takes.
type rows struct {
	*sql.Rows
	table   string
	columns []string
	types   []string
	mended  store.Counts

	values, places []any
}

func readTable(ctx context.Context, from *sqlx.Tx, table string, mended store.Counts, write func(*rows) error) error {
	result, err := from.QueryContext(ctx, `SELECT * FROM `+store.Quote(table))
	if err != nil {
		return err
	}
	defer result.Close()
	columns, err := result.ColumnTypes()
	if err != nil {
		return err
	}
	r := &rows{Rows: result, table: table, mended: mended, values: make([]any, len(columns))}
	for i, column := range columns {
		r.columns, r.types = append(r.columns, column.Name()), append(r.types, column.DatabaseTypeName())
		r.places = append(r.places, &r.values[i])
	}
	if err := write(r); err != nil {
		return err
	}
	return result.Err()
}

// Values holds until the next row.
func (r *rows) Values() ([]any, error) {
	if err := r.Scan(r.places...); err != nil {
		return nil, err
	}
	for i, value := range r.values {
		r.values[i] = r.convert(i, value)
	}
	return r.values, nil
}

// convert goes by a column's declared type. SQLite keeps a boolean as a number, and lets any column hold text or bytes.
func (r *rows) convert(column int, value any) any {
	switch v := value.(type) {
	case int64:
		if r.types[column] == "BOOLEAN" {
			return v != 0
		}
	case string:
		if r.types[column] == "BYTEA" {
			return []byte(v)
		}
		if !utf8.ValidString(v) || strings.ContainsRune(v, 0) {
			r.mended[r.table+"."+r.columns[column]]++
			return strings.ReplaceAll(strings.ToValidUTF8(v, "\uFFFD"), "\x00", "\uFFFD")
		}
	case []byte:
		if r.types[column] == "TEXT" {
			return r.convert(column, string(v))
		}
		if v == nil { // which would be stored as NULL
			return []byte{}
		}
	}
	return value
}

func quoted(names []string) string {
	all := make([]string, len(names))
	for i, name := range names {
		all[i] = store.Quote(name)
	}
	return strings.Join(all, ", ")
}
