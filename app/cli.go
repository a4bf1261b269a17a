// Package app is the program: its command line, its settings, and the wiring
// and ordered shutdown of a node.
package app

import (
	"context"
	"fmt"

	"github.com/alecthomas/kong"
)

type commandLine struct {
	Version versionCmd `cmd:"" help:"Print the build."`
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
