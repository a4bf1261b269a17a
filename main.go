// Command tenthousand serves the dice game Ten Thousand.
package main

import (
	"context"
	"os"
	"os/signal"
	"syscall"

	"tenthousand/app/cli"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	code := cli.Run(ctx, os.Args[1:], cli.Console{In: os.Stdin, Out: os.Stdout, Err: os.Stderr})
	stop()
	os.Exit(code)
}
