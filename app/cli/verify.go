package cli

import (
	"fmt"
	"os"

	"tenthousand/app/audit"
)

type verifyCmd struct {
	File string `arg:"" help:"A game saved from /games/{id}.json, or - for standard input."`
}

func (c verifyCmd) Run(console Console) error {
	saved := console.In
	if c.File != "-" {
		file, err := os.Open(c.File)
		if err != nil {
			return err
		}
		defer file.Close()
		saved = file
	}
	report, err := audit.Check(saved)
	if err != nil {
		return err
	}
	_, err = fmt.Fprintln(console.Out, report)
	return err
}
