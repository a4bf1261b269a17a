// Package app is the program: its command line, its settings, and the wiring
// and ordered shutdown of a node.
package app

import (
	"context"
	"fmt"

	"github.com/alecthomas/kong"
)

type commandLine struct {
	Serve     serveCmd     `cmd:"" default:"withargs" help:"Serve the game. This is the default."`
	Odds      oddsCmd      `cmd:"" help:"Solve a rule set for two players, and say when to bank."`
	Simulate  simulateCmd  `cmd:"" help:"Play computers against each other."`
	Verify    verifyCmd    `cmd:"" help:"Check a saved game's dice and rules."`
	Backup    backupCmd    `cmd:"" help:"Copy a SQLite store, even while it is in use."`
	Rebuild   rebuildCmd   `cmd:"" help:"Recreate every list, figure and leaderboard from the events."`
	ResetName resetNameCmd `cmd:"" help:"Give a player their generated name back."`
	Version   versionCmd   `cmd:"" help:"Print the build."`
}

// Main runs the command that args name, and returns the exit code.
func Main(ctx context.Context, args []string, console Console) int {
	return execute(ctx, &commandLine{}, args, console)
}

// execute parses args into a kong grammar and calls the chosen command's Run.
func execute[Grammar any](ctx context.Context, grammar *Grammar, args []string, console Console) int {
	const failed, misused = 1, 2
	helped := false
	parser := kong.Must(grammar,
		kong.Name("tenthousand"),
		kong.Description("Ten Thousand: the six-dice game of pushing your luck, in the browser."),
		kong.Writers(console.Out, console.Err),
		kong.Exit(func(int) { helped = true }),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}),
		kong.BindTo(ctx, (*context.Context)(nil)),
	)
	command, err := parser.Parse(args)
	switch {
	case helped:
		return 0
	case err != nil:
		fmt.Fprintf(console.Err, "tenthousand: %v (see tenthousand --help)\n", err)
		return misused
	}
	if err := command.Run(console); err != nil {
		fmt.Fprintf(console.Err, "tenthousand: %v\n", err)
		return failed
	}
	return 0
}
