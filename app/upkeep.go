package app

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"

	"tenthousand/app/player"
	"tenthousand/engine"
	"tenthousand/events"
	"tenthousand/events/projection"
)

// openExisting is for commands that would only mislead by making an empty store.
func (s StoreSettings) openExisting(ctx context.Context) (*events.Store, error) {
	if _, err := os.Stat(filepath.Join(s.folder(), events.SQLiteFile)); err != nil && s.DatabaseURL == "" {
		return nil, fmt.Errorf("there is no store in %s: name its folder with --data", s.folder())
	}
	return s.open(ctx)
}

type backupCmd struct {
	File string `arg:"" help:"New file to write. To restore it, put it in an empty data folder as tenthousand.db."`
	StoreSettings
}

func (c backupCmd) Run(ctx context.Context, console Console) error {
	if c.DatabaseURL != "" {
		return errors.New("backup copies a SQLite store: for PostgreSQL, use pg_dump")
	}
	if err := events.BackUpSQLite(ctx, c.folder(), c.File); err != nil {
		return err
	}
	fmt.Fprintf(console.Out, "Copied the store to %s\n", c.File)
	return nil
}

type rebuildCmd struct{ StoreSettings }

func (c rebuildCmd) Run(ctx context.Context, console Console) error {
	store, err := c.openExisting(ctx)
	if err != nil {
		return err
	}
	defer store.Close()
	progress := console.progress("Rebuilding")
	rebuilt, err := projection.Rebuild(ctx, store, progress.show)
	progress.clear()
	if err != nil {
		return err
	}
	fmt.Fprintf(console.Out, "Games rebuilt from their events: %s\n", engine.Thousands(rebuilt.Games))
	for _, damaged := range rebuilt.Damaged {
		fmt.Fprintf(console.Err, "Left out: %v\n", damaged)
	}
	return nil
}

type resetNameCmd struct {
	Player string `arg:"" help:"The player's id, or the link to their page."`
	StoreSettings
}

func (c resetNameCmd) Run(ctx context.Context, console Console) error {
	store, err := c.openExisting(ctx)
	if err != nil {
		return err
	}
	defer store.Close()
	players := player.NewDirectory(store)
	profile, err := players.Profile(ctx, engine.PlayerID(path.Base(c.Player)))
	if err != nil {
		return fmt.Errorf("%s: %w", profile.ID, err)
	}
	offensive := profile.Name()
	profile.Chosen = ""
	if err := players.Update(profile.ID, player.Change{Name: &profile.Chosen}); err != nil {
		return err
	}
	fmt.Fprintf(console.Out, "%q is now called %q\n", offensive, profile.Name())
	return nil
}
