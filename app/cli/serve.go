package cli

import (
	"context"
	"fmt"
	"log/slog"

	"tenthousand/app/node"
)

type serveCmd struct{ node.Settings }

func (c serveCmd) Run(ctx context.Context, console Console) error {
	tuneRuntime()
	log := slog.New(slog.NewJSONHandler(console.Err, &slog.HandlerOptions{Level: c.LogLevel}))
	server, err := node.Open(ctx, c.Settings, log)
	if err != nil {
		return err
	}
	fmt.Fprintf(console.Out, "Ten Thousand is at %s\n", server.URL())
	if host := server.HomeHost(); host != "" && c.PublicURL == "" {
		fmt.Fprintf(console.Out, "Friends on your network can open http://%s\n", host)
	}
	if metrics := server.MetricsURL(); metrics != "" {
		fmt.Fprintf(console.Out, "Metrics are at %s\n", metrics)
	}
	return server.Run(ctx)
}
