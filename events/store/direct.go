package store

import (
	"cmp"
	"fmt"

	"github.com/jmoiron/sqlx"
)

// ConnectSQLite reaches a file by one connection, with options in the form of a URL's query. It migrates nothing.
func ConnectSQLite(path, options string) (*sqlx.DB, error) { return connectSQLite(path, 1, options) }

// ConnectPostgres reaches a database by one connection. It migrates nothing.
func ConnectPostgres(address string) (*sqlx.DB, error) {
	config, err := parsePostgres(address)
	if err != nil {
		return nil, err
	}
	return connectPostgres(config, 1), nil
}

// PostgresName says which database a URL leads to, without its password.
func PostgresName(address string) string {
	config, err := parsePostgres(address)
	if err != nil {
		return "PostgreSQL"
	}
	return fmt.Sprintf("the PostgreSQL database %s at %s:%d", cmp.Or(config.Database, config.User), config.Host, config.Port)
}

// Explain puts what an operator has to mend before the message of a failure on such a connection.
func Explain(err error) error { return withCause(err) }
