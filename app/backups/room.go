package backups

import (
	"context"
	"fmt"
	"sync"
	"time"
)

// reserve is the room that a copy leaves for a store of some size to go on in: for its log, and for days of play.
func reserve(bytes int64) int64 { return 100e6 + bytes/4 }

// withRoomFor begins a copy only if it fits with the reserve to spare, and stops it if something else uses up half of that.
func (f *Folder) withRoomFor(ctx context.Context, bytes int64, write func(context.Context) error) error {
	folder := f.path("")
	free, err := f.free(folder)
	if err != nil {
		return fmt.Errorf("cannot tell how much room %s has: %w", folder, err)
	}
	if free < bytes+reserve(bytes) {
		return fmt.Errorf("the disk is too full: %s has %d MB free, and needs %d MB for the copy and %d MB to spare",
			folder, free/1e6, bytes/1e6+1, reserve(bytes)/1e6)
	}

	var watching sync.WaitGroup
	defer watching.Wait()
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	watching.Go(func() {
		for pause(ctx, 100*time.Millisecond) {
			if free, err := f.free(folder); err == nil && free < reserve(bytes)/2 {
				stop(fmt.Errorf("the disk is too full: %s came down to %d MB free during the copy", folder, free/1e6))
			}
		}
	})
	err = write(ctx)
	if err != nil && ctx.Err() != nil {
		return context.Cause(ctx)
	}
	return err
}

// pause reports false if ctx ends first.
func pause(ctx context.Context, length time.Duration) bool {
	select {
	case <-ctx.Done():
		return false
	case <-time.After(length):
		return true
	}
}
