package store

import (
	"context"
	"io/fs"

	"github.com/jmoiron/sqlx"
	"github.com/pressly/goose/v3"

	"tenthousand/events/migrations"
)

// migrate brings a store up to this release's schema, and returns that.
func migrate(ctx context.Context, dialect goose.Dialect, db *sqlx.DB, files fs.FS, options ...goose.ProviderOption) (schema, error) {
	provider, err := goose.NewProvider(dialect, db.DB, files, append(options, goose.WithGoMigrations(migrations.InGo()...))...)
	if err != nil {
		return 0, err
	}
	// This takes no lock, so a start with nothing to migrate works through a pooler that has no sessions.
	stored, known, err := provider.GetVersions(ctx)
	if err != nil {
		return 0, err
	}
	if err := schema(known).refuse(schema(stored)); err != nil {
		return 0, err
	}
	_, err = provider.Up(ctx)
	return schema(known), err
}
