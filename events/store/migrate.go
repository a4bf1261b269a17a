package store

import (
	"context"
	"crypto/sha256"
	"database/sql"
	"encoding/hex"
	"io/fs"

	"github.com/jmoiron/sqlx"
	"github.com/pressly/goose/v3"

	"tenthousand/events/migrations"
)

// migrate brings a store up to this release's schema, and returns that.
func migrate(ctx context.Context, dialect goose.Dialect, db *sqlx.DB, files fs.FS, options ...goose.ProviderOption) (schema, error) {
	provider, err := newProvider(dialect, db, files, options...)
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

func newProvider(dialect goose.Dialect, db *sqlx.DB, files fs.FS, options ...goose.ProviderOption) (*goose.Provider, error) {
	return goose.NewProvider(dialect, db.DB, files, append(options, goose.WithGoMigrations(migrations.InGo()...))...)
}

// Upgrade is a SQLite store that was behind this release's schema on opening. A new store is at schema 0.
type Upgrade struct {
	db    *sqlx.DB
	Known int64 // this release's schema
}

// Migrate takes the steps that are left. Each is a transaction, so a failure leaves those before it done.
func (u Upgrade) Migrate(ctx context.Context) error {
	_, err := migrateSQLite(ctx, u.db, migrations.Files)
	return err
}

// Describe reads the store as it is now, which another process may have migrated meanwhile.
func (u Upgrade) Describe(ctx context.Context) (Description, error) { return describe(ctx, u.db) }

// Digest reads the whole store, and is the same for as long as no change to it is committed.
func (u Upgrade) Digest(ctx context.Context) (string, error) {
	rows, err := u.db.QueryContext(ctx, `SELECT data FROM sqlite_dbpage`)
	if err != nil {
		return "", err
	}
	defer rows.Close()
	sum := sha256.New()
	for rows.Next() {
		var data sql.RawBytes
		if err := rows.Scan(&data); err != nil {
			return "", err
		}
		sum.Write(data)
	}
	return hex.EncodeToString(sum.Sum(nil)), rows.Err()
}
