package events

import (
	"context"
	"embed"
	"errors"
	"fmt"
	"io/fs"

	"github.com/jmoiron/sqlx"
	"github.com/pressly/goose/v3"
)

// A released migration is never edited: a change is a new file.
//
//go:embed migrations/*.sql
var migrations embed.FS

// ErrNewerStore refuses a store that a later release has migrated.
var ErrNewerStore = errors.New("it was written by a newer release of tenthousand, and has been left untouched")

func migrate(ctx context.Context, dialect goose.Dialect, db *sqlx.DB, options ...goose.ProviderOption) error {
	files, err := fs.Sub(migrations, "migrations")
	if err != nil {
		return err
	}
	provider, err := goose.NewProvider(dialect, db.DB, files, options...)
	if err != nil {
		return err
	}
	// This takes no lock, so a start with nothing to migrate works through a pooler that has no sessions.
	stored, known, err := provider.GetVersions(ctx)
	if err != nil {
		return err
	}
	if stored > known {
		return fmt.Errorf("%w (schema %d; this release knows up to %d)", ErrNewerStore, stored, known)
	}
	_, err = provider.Up(ctx)
	return err
}
