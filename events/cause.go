package events

import (
	"errors"
	"fmt"

	"github.com/jackc/pgx/v5/pgconn"
	sqlite3 "modernc.org/sqlite/lib"
)

// withCause puts what an operator has to mend before a driver's own message.
func withCause(err error) error {
	const readOnlyTransaction, notPermitted = "25006", "42501"
	if e, ok := errors.AsType[*pgconn.PgError](err); ok && (e.Code == readOnlyTransaction || e.Code == notPermitted) {
		return fmt.Errorf("%w: connect to the primary server, as a user who may write: %w", ErrReadOnly, err)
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
