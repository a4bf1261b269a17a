package migrations

import (
	"context"
	"database/sql"
	"fmt"
	"io/fs"
	"maps"
	"slices"

	"github.com/pressly/goose/v3"
	"github.com/pressly/goose/v3/database"
)

// Apply gives a database that has none of the tables the schema of another, whose steps these are, and records them as goose does.
// It is for a copy, which must be one transaction: goose gives every step its own.
func Apply(ctx context.Context, tx *sql.Tx, dialect goose.Dialect, steps []int64) error {
	record, err := database.NewStore(dialect, goose.DefaultTablename)
	if err != nil {
		return err
	}
	if err := record.CreateVersionTable(ctx, tx); err != nil {
		return err
	}
	for _, step := range steps {
		if err := apply(ctx, tx, step); err != nil {
			return fmt.Errorf("migration %d: %w", step, err)
		}
		if err := record.Insert(ctx, tx, database.InsertRequest{Version: step}); err != nil {
			return err
		}
	}
	return nil
}

func apply(ctx context.Context, tx *sql.Tx, step int64) error {
	if step == 0 { // goose's own first row
		return nil
	}
	for _, m := range InGo() {
		if m.Version == step {
			return m.UpFnContext(ctx, tx)
		}
	}
	name, known := fileNames()[step]
	if !known {
		return fs.ErrNotExist
	}
	script, err := Files.ReadFile(name) // it has no steps down
	if err == nil {
		_, err = tx.ExecContext(ctx, string(script))
	}
	return err
}

// Latest is the number of this release's last step.
func Latest() int64 {
	steps := slices.Collect(maps.Keys(fileNames()))
	for _, m := range InGo() {
		steps = append(steps, m.Version)
	}
	return slices.Max(steps)
}

func fileNames() map[int64]string {
	entries, _ := Files.ReadDir(".") // they are embedded
	names := map[int64]string{}
	for _, entry := range entries {
		step, _ := goose.NumericComponent(entry.Name()) // goose refuses a name that has no number
		names[step] = entry.Name()
	}
	return names
}
