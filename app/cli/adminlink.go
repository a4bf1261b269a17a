package cli

import (
	"context"
	"errors"
	"fmt"
	"time"

	"tenthousand/app/node"
)

const longestAdminLink = 30 * 24 * time.Hour

type adminLinkCmd struct {
	For       time.Duration `default:"1h" help:"How long the link works, up to 720h."`
	PublicURL string        `name:"public-url" env:"TENTHOUSAND_PUBLIC_URL" placeholder:"URL" help:"Address at which the site is reached."`
	Addr      string        `default:"127.0.0.1:8080" env:"TENTHOUSAND_ADDR" help:"Address that the node listens on, for a site with no public one."`
	node.StoreSettings
}

// Run prints the link alone on standard output, so that a script can take it.
func (c adminLinkCmd) Run(ctx context.Context, console Console) error {
	if c.For <= 0 || c.For > longestAdminLink {
		return errors.New("--for must be above 0 and at most 720h")
	}
	origin, err := node.Origin(node.Settings{Addr: c.Addr, PublicURL: c.PublicURL})
	if err != nil {
		return err
	}
	services, err := node.OpenServices(ctx, c.StoreSettings)
	if err != nil {
		return err
	}
	defer services.Close()
	until := time.Now().Add(c.For)
	token, err := services.Moderator.NewLink(until)
	if err != nil {
		return err
	}
	fmt.Fprintf(console.Out, "%s/admin/%s\n", origin, token)
	fmt.Fprintf(console.Err, "It works until %s, for whoever has it. Any earlier link has ended.\n", until.UTC().Format("2 Jan 15:04 UTC"))
	return nil
}
