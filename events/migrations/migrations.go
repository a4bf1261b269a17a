// Package migrations is the schema of both stores, step by step.
// A released migration is never edited: a change is a new file.
package migrations

import (
	"embed"

	"github.com/pressly/goose/v3"
)

// Files holds the steps that are SQL.
//
//go:embed *.sql
var Files embed.FS

// InGo is the steps that no SQL of both stores can take. They use nothing else of the program, which may change.
func InGo() []*goose.Migration {
	return []*goose.Migration{goose.NewGoMigration(16, &goose.GoFunc{RunTx: findAuthors}, nil)}
}
