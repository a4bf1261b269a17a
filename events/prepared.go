package events

import "github.com/jmoiron/sqlx"

// statementCache holds prepared statements by their text. Only constant SQL is
// written, so the program bounds it. They close with their database or transaction.
type statementCache map[string]*sqlx.Stmt

type preparer func(query string) (*sqlx.Stmt, error)

func (c statementCache) get(query string, prepare preparer) (*sqlx.Stmt, error) {
	if c[query] == nil {
		prepared, err := prepare(query)
		if err != nil {
			return nil, err
		}
		c[query] = prepared
	}
	return c[query], nil
}

func (c statementCache) run(statements []Statement, prepare preparer) error {
	for _, s := range statements {
		prepared, err := c.get(s.query, prepare)
		if err != nil {
			return err
		}
		if _, err := prepared.Exec(s.args...); err != nil {
			return err
		}
	}
	return nil
}
