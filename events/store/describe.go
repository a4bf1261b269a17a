package store

import (
	"context"

	"github.com/jmoiron/sqlx"
)

// Description is what it takes to plan a copy of a SQLite store.
type Description struct {
	Schema int64
	Born   string // when it was made, which tells it and its copies from a store that takes its place
	Bytes  int64  // in use, which a copy does not exceed by much
}

// DescribeSQLite is for a SQLite store alone.
func (s *DB) DescribeSQLite(ctx context.Context) (Description, error) { return describe(ctx, s.reads) }

func describe(ctx context.Context, db sqlx.QueryerContext) (d Description, err error) {
	err = sqlx.GetContext(ctx, db, &d, `SELECT (`+storedSchema+`) AS schema,
		(SELECT CAST(tstamp AS TEXT) FROM goose_db_version ORDER BY id LIMIT 1) AS born,
		(page_count - freelist_count) * page_size AS bytes FROM pragma_page_count, pragma_freelist_count, pragma_page_size`)
	return d, err
}
