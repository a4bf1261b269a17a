package cli

import (
	"context"
	"fmt"

	"tenthousand/app/figures"
	"tenthousand/app/node"
	"tenthousand/views/words"
)

type rebuildCmd struct{ node.StoreSettings }

func (c rebuildCmd) Run(ctx context.Context, console Console) error {
	db, err := node.OpenExistingStore(ctx, c.StoreSettings)
	if err != nil {
		return err
	}
	defer db.Close()
	progress := console.progress("Rebuilding")
	rebuilt, err := figures.Rebuild(ctx, db, progress.show)
	progress.clear()
	if err != nil {
		return err
	}
	fmt.Fprintf(console.Out, "Games rebuilt from their events: %s\n", words.In(words.English).Number(rebuilt.Games))
	for _, damaged := range rebuilt.Damaged {
		fmt.Fprintf(console.Err, "Left out: %v\n", damaged)
	}
	return nil
}
