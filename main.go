// Command tenthousand serves the dice game Ten Thousand.
package main

import (
	"context"
	"os"
	"os/signal"
	"syscall"

	"tenthousand/app"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	code := app.Main(ctx, os.Args[1:], app.Console{In: os.Stdin, Out: os.Stdout, Err: os.Stderr})
	stop()
	os.Exit(code)
}
