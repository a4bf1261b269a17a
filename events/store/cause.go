package store

import (
	"errors"
	"fmt"

	"github.com/jackc/pgx/v5/pgconn"
	sqlite3 "modernc.org/sqlite/lib"
)

// withCause puts what an operator has to mend before a driver's own message.
func withCause(err error) error {
	const readOnlyTransaction, notPermitted, statementExists, noSuchStatement = "25006", "42501", "42P05", "26000"
	if e, ok := errors.AsType[*pgconn.PgError](err); ok {
		switch e.Code {
		case readOnlyTransaction, notPermitted:
			return fmt.Errorf("%w: connect to the primary server, as a user who may write: %w", ErrReadOnly, err)
		case statementExists, noSuchStatement:
			return fmt.Errorf("behind PgBouncer, add default_query_exec_mode=exec to the database URL: %w", err)
		}
	}
	switch code := sqliteCode(err); {
	case code&0xff == sqlite3.SQLITE_READONLY:
		return fmt.Errorf("%w: this user must be able to write to the data folder and to every file in it: %w", ErrReadOnly, err)
	case code == sqlite3.SQLITE_FULL, code == sqlite3.SQLITE_IOERR_SHMSIZE:
		return fmt.Errorf("the disk is full: %w", err)
	case code == sqlite3.SQLITE_IOERR_WRITE:
		return fmt.Errorf("the disk is full, over its quota or failing: %w", err)
	}
	return err
}
