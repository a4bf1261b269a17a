package cli

import (
	"context"
	"fmt"
	"path"

	"tenthousand/app/internal/node"
	"tenthousand/app/player"
	"tenthousand/engine"
	"tenthousand/views"
)

type resetNameCmd struct {
	Player string `arg:"" help:"The player's id, or the link to their page."`
	node.StoreSettings
}

func (c resetNameCmd) Run(ctx context.Context, console Console) error {
	store, err := node.OpenExistingStore(ctx, c.StoreSettings)
	if err != nil {
		return err
	}
	defer store.Close()
	players := player.NewDirectory(store)
	profile, err := players.Profile(ctx, engine.PlayerID(path.Base(c.Player)))
	if err != nil {
		return fmt.Errorf("%s: %w", profile.ID, err)
	}
	english := views.In(ctx)
	offensive := english.Name(views.Name(profile.Called()))
	profile.Chosen = ""
	if err := players.Update(profile.ID, player.Change{Name: &profile.Chosen}); err != nil {
		return err
	}
	fmt.Fprintf(console.Out, "%q is now called %q\n", offensive, english.Name(views.Name(profile.Called())))
	return nil
}
