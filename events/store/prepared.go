package store

import (
	"context"
	"sync"

	"github.com/jmoiron/sqlx"
)

// statementCache holds prepared statements by their text. Only constant SQL is
// written, so the program bounds it. They close with their database or transaction.
type statementCache map[string]*sqlx.Stmt

type preparer func(query string) (*sqlx.Stmt, error)

func (c statementCache) learn(statements []Statement, prepare preparer) (err error) {
	for _, s := range statements {
		if c[s.query] != nil {
			continue
		}
		c[s.query], err = prepare(s.query) //nolint:sqlclosecheck // it is kept
		if err != nil {
			return err
		}
	}
	return nil
}

func (c statementCache) run(statements []Statement, prepare preparer) error {
	if err := c.learn(statements, prepare); err != nil {
		return err
	}
	for _, s := range statements {
		if _, err := c[s.query].Exec(s.args...); err != nil {
			return err
		}
	}
	return nil
}

// reader prepares each query once, since SQLite takes longer to compile most of them than to run them.
type reader struct {
	db       *sqlx.DB
	prepared sync.Map // of *sqlx.Stmt, by text
}

// mostPreparedArgs bounds the texts that lists of keys can make.
const mostPreparedArgs = 24

func (r *reader) read(ctx context.Context, rows any, query string, args []any) error {
	if len(args) > mostPreparedArgs {
		return r.db.SelectContext(ctx, rows, query, args...)
	}
	known, ok := r.prepared.Load(query)
	if !ok {
		prepared, err := r.db.PreparexContext(ctx, query)
		if err != nil {
			return err
		}
		known, ok = r.prepared.LoadOrStore(query, prepared)
		if ok {
			defer prepared.Close()
		}
	}
	return known.(*sqlx.Stmt).SelectContext(ctx, rows, args...)
}
