package cli

import (
	"context"
	"fmt"
	"log/slog"
	"strings"

	"tenthousand/app/node"
)

type serveCmd struct{ node.Settings }

func (c serveCmd) Run(ctx context.Context, console Console) error {
	tuneRuntime()
	log := slog.New(slog.NewJSONHandler(console.Err, &slog.HandlerOptions{Level: c.LogLevel}))
	found := c.Survey(ctx)
	server, err := node.Open(ctx, c.Settings, log)
	if err != nil {
		return err
	}
	var greeting strings.Builder
	fmt.Fprintf(&greeting, "Ten Thousand is at %s\n", server.URL())
	if host := server.HomeHost(); host != "" && c.PublicURL == "" {
		fmt.Fprintf(&greeting, "Friends on your network can open http://%s\n", host)
	}
	if metrics := server.MetricsURL(); metrics != "" {
		fmt.Fprintf(&greeting, "Metrics are at %s\n", metrics)
	}
	printStore(&greeting, found.WithGames(ctx, server))
	fmt.Fprint(console.Out, &greeting) // at once, for whoever reads it as soon as the first line is there
	return server.Run(ctx)
}
