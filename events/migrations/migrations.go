// Package migrations is the schema of both stores, step by step.
// A released migration is never edited: a change is a new file.
package migrations

import "embed"

// Files holds them all.
//
//go:embed *.sql
var Files embed.FS
