package node

import (
	"context"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"time"

	"tenthousand/app/backups"
	"tenthousand/events/store"
)

// StoreSettings say where the store is. Every command that uses one takes them.
type StoreSettings struct {
	Data        string `default:"tenthousand-data" env:"TENTHOUSAND_DATA" placeholder:"FOLDER" help:"Folder of the SQLite store (default: ${default})."`
	DatabaseURL string `name:"database-url" env:"TENTHOUSAND_DATABASE_URL" placeholder:"URL" help:"Use PostgreSQL instead: postgres://user:password@host/database."`
}

func (s StoreSettings) open(ctx context.Context, now func() time.Time, log *slog.Logger) (*store.DB, error) {
	if s.DatabaseURL != "" {
		return store.OpenPostgres(ctx, s.DatabaseURL)
	}
	return backups.In(s.Data, now, log).OpenStore(ctx)
}

// OpenExistingStore is for commands that would only mislead by making an empty store.
func OpenExistingStore(ctx context.Context, s StoreSettings) (*store.DB, error) {
	if _, err := os.Stat(filepath.Join(s.Data, store.SQLiteFile)); err != nil && s.DatabaseURL == "" {
		return nil, fmt.Errorf("there is no store in %s: name its folder with --data", s.Data)
	}
	return s.open(ctx, time.Now, slog.New(slog.DiscardHandler))
}
