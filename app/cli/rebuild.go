package cli

import (
	"context"
	"fmt"

	"tenthousand/app/figures"
	"tenthousand/app/node"
	"tenthousand/engine"
)

type rebuildCmd struct{ node.StoreSettings }

func (c rebuildCmd) Run(ctx context.Context, console Console) error {
	store, err := node.OpenExistingStore(ctx, c.StoreSettings)
	if err != nil {
		return err
	}
	defer store.Close()
	progress := console.progress("Rebuilding")
	rebuilt, err := figures.Rebuild(ctx, store, progress.show)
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
