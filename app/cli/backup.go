package cli

import (
	"context"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"tenthousand/app/node"
	"tenthousand/events/migrations"
	"tenthousand/events/transfer"
)

type backupCmd struct {
	File string `arg:"" help:"New file to write. It is a SQLite store, whichever kind is copied."`
	node.StoreSettings
}

func (c backupCmd) Run(ctx context.Context, console Console) error {
	report, err := transfer.BackUp(ctx, c.Place(), c.File)
	if err != nil {
		return err
	}
	printCopied(console.Out, report, c.Place().String(), c.File)
	return nil
}

type restoreCmd struct {
	File string `arg:"" help:"A backup, or a SQLite store, of this release or an earlier one. It is only read."`
	node.StoreSettings
}

func (c restoreCmd) Run(ctx context.Context, console Console) error {
	report, err := transfer.Restore(ctx, c.File, c.Place())
	if err != nil {
		return err
	}
	printCopied(console.Out, report, c.File, c.Place().String())
	if report.Schema < migrations.Latest() {
		fmt.Fprintf(console.Out, "It is an earlier release's store (schema %d), which this release migrates at its first start.\n", report.Schema)
	}
	return nil
}

func printCopied(out io.Writer, report transfer.Report, from, to string) {
	var rows int64
	for _, count := range report.Counts {
		rows += count
	}
	fmt.Fprintf(out, "Copied %s, %s and %s from %s to %s\n",
		counted(report.Counts["games"], "game"), counted(report.Counts["players"], "player"), counted(report.Counts["events"], "event"), from, to)
	fmt.Fprintf(out, "The counts agree in all %d tables: %s.\n", len(report.Counts), counted(rows, "row"))
	if len(report.Foreign) > 0 {
		fmt.Fprintf(out, "Left out, since tenthousand did not make them: the tables %s\n", strings.Join(report.Foreign, ", "))
	}
	for _, column := range slices.Sorted(maps.Keys(report.Mended)) {
		fmt.Fprintf(out, "In %s of %s, U+FFFD replaces bytes that are not text to PostgreSQL.\n", counted(report.Mended[column], "value"), column)
	}
}
