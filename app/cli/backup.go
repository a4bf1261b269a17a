package cli

import (
	"context"
	"errors"
	"fmt"

	"tenthousand/app/node"
	"tenthousand/events/store"
)

type backupCmd struct {
	File string `arg:"" help:"New file to write. To restore it, put it in an empty data folder as tenthousand.db."`
	node.StoreSettings
}

func (c backupCmd) Run(ctx context.Context, console Console) error {
	if c.DatabaseURL != "" {
		return errors.New("backup copies a SQLite store: for PostgreSQL, use pg_dump")
	}
	if err := store.BackUpSQLite(ctx, c.Data, c.File); err != nil {
		return err
	}
	fmt.Fprintf(console.Out, "Copied the store to %s\n", c.File)
	return nil
}
