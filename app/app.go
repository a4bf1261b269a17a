// Package app is the program. Its commands are in internal/cli, and the wiring
// and ordered shutdown of a server in internal/node.
package app

import (
	"context"
	"log/slog"

	"tenthousand/app/internal/cli"
	"tenthousand/app/internal/node"
)

// version is set by the linker in release archives.
var version string

type (
	// Console is where a command reads and writes.
	Console = cli.Console
	// Node is one running copy of the product.
	Node = node.Node
	// Settings are those of a node. Each flag is also a variable.
	Settings = node.Settings
	// StoreSettings say where the store is.
	StoreSettings = node.StoreSettings
)

// Main runs the command that args name, and returns the exit code.
func Main(ctx context.Context, args []string, console Console) int {
	return cli.Run(ctx, version, args, console)
}

// Open takes hold of all that a node needs. The caller must then call its Run.
func Open(ctx context.Context, settings Settings, log *slog.Logger) (*Node, error) {
	return node.Open(ctx, settings, log)
}
