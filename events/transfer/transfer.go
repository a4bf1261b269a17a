// Package transfer copies a whole store to a backup and back, and so from either kind of store to the other.
// A backup is a SQLite store. Nothing here migrates: a copy has the schema of its source, whichever release made that.
package transfer

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"tenthousand/events/store"
)

// Report says what was copied.
type Report struct {
	// Counts were the same in the source and in the copy.
	store.Counts
	// Schema is the number of the latest migration in both.
	Schema int64
	// Foreign is the tables that no migration made, which are not taken from one kind of store to the other.
	Foreign []string
	// Mended counts, by table and column, the texts in which U+FFFD replaces what PostgreSQL refuses.
	Mended store.Counts
}

// BackUp writes one snapshot of a store to a new file, while nodes go on using it.
func BackUp(ctx context.Context, from Place, file string) (report Report, err error) {
	if err := refuseName(file); err != nil {
		return report, err
	}
	backUp := backUpSQLite
	if from.URL != "" {
		backUp = backUpPostgres
	}
	err = store.WriteBackup(ctx, file, func(partial string) error {
		if err := refuseStrayLog(file); err != nil {
			return err
		}
		report, err = backUp(ctx, from, partial)
		return err
	})
	if err != nil {
		return Report{}, fmt.Errorf("cannot back up %s: %w", from, explain(ctx, err))
	}
	return report, nil
}

// Restore puts a backup in the place of a store that has no player and no game, or where there is none.
// The file is only read. If it fails or is killed, the place is as it was.
func Restore(ctx context.Context, file string, to Place) (Report, error) {
	if err := refuseName(file); err != nil {
		return Report{}, err
	}
	b, err := openBackup(ctx, file)
	if err != nil {
		return Report{}, fmt.Errorf("cannot restore %s: %w", file, explain(ctx, err))
	}
	defer b.db.Close()
	restore := restoreSQLite
	if to.URL != "" {
		restore = restorePostgres
	}
	report, err := restore(ctx, b, to)
	if err != nil {
		return Report{}, fmt.Errorf("cannot restore %s to %s: %w", file, to, explain(ctx, err))
	}
	return report, nil
}

// refuseName does not quote a URL, which may hold a password.
func refuseName(file string) error {
	switch {
	case strings.Contains(file, "://"):
		return errors.New("a backup is a file, not a URL: name a PostgreSQL store with --database-url")
	case file == "-" || file == "":
		return errors.New("a backup is a file with a name, and cannot go through a pipe")
	}
	return nil
}

func explain(ctx context.Context, err error) error {
	if ctx.Err() != nil {
		return errors.New("it was interrupted")
	}
	return store.Explain(err)
}
