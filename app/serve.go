package app

import (
	"context"
	"fmt"
	"log/slog"
)

type serveCmd struct{ Settings }

func (c serveCmd) Run(ctx context.Context, console Console) error {
	log := slog.New(slog.NewJSONHandler(console.Err, &slog.HandlerOptions{Level: c.LogLevel}))
	node, err := Open(ctx, c.Settings, log)
	if err != nil {
		return err
	}
	fmt.Fprintf(console.Out, "Ten Thousand is at %s\n", node.URL())
	if host := node.config.HomeHost; host != "" && c.PublicURL == "" {
		fmt.Fprintf(console.Out, "Friends on your network can open http://%s\n", host)
	}
	if metrics := node.MetricsURL(); metrics != "" {
		fmt.Fprintf(console.Out, "Metrics are at %s\n", metrics)
	}
	return node.Run(ctx)
}
