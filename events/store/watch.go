package store

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"time"
)

// ErrMoved means that writes would go to a file which no later start will find.
var ErrMoved = errors.New("the store's file has been moved, deleted or replaced")

// AwaitLoss returns [ErrNewerStore] or [ErrMoved] within a second of the store's ceasing to be this process's to use, or nil when ctx ends.
func (s *DB) AwaitLoss(ctx context.Context) error {
	for {
		select {
		case <-ctx.Done():
			return nil
		case <-time.After(time.Second):
		}
		if s.dialect.moved() {
			return ErrMoved
		}
		stored, _, _ := Find[schema](ctx, s, storedSchema) // a store that is away is asked again
		if err := s.schema.refuse(stored); err != nil {
			return err
		}
	}
}

// openedFile is a SQLite store's, as it was found on opening.
type openedFile struct {
	path string
	info fs.FileInfo
}

func (f openedFile) moved() bool {
	now, err := os.Stat(f.path)
	return errors.Is(err, fs.ErrNotExist) || err == nil && !os.SameFile(now, f.info)
}

func (postgresDialect) moved() bool { return false }
