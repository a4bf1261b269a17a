package store

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/jmoiron/sqlx"
)

const (
	scrubEvery = 15 * time.Second
	// A wipe of the whole file that writes kept disturbing is left for a quieter hour.
	wipeAgainAfter = time.Hour
	// Writes wait while the log is being emptied, so that waits for readers only briefly at first.
	leastPatience, mostPatience = 25 * time.Millisecond, 1600 * time.Millisecond
)

// scrubber takes erased names out of a SQLite store's files. secure_delete zeroes a row where it
// lies, but neither the copies that it left behind when pages were rebalanced, nor those in the log.
// VACUUM would clear them, but stops all writes for as long as it takes to copy the store.
//
// It is told of no deletion, and so cannot miss one that another process made, or that a kill cut short.
type scrubber struct {
	reads, writes *sqlx.DB
	schema        schema
	finish        func() error // stops it, after a last scrub

	scrubbed changes
	nextWipe time.Time
}

// changes differs after any write, by this connection or another.
type changes struct{ Own, Others int64 }

func startScrubber(reads, writes *sqlx.DB, known schema, background func(*scrubber, context.Context)) *scrubber {
	s := &scrubber{reads: reads, writes: writes, schema: known}
	ctx, stop := context.WithCancel(context.Background())
	var running sync.WaitGroup
	running.Go(func() { background(s, ctx) })
	s.finish = sync.OnceValue(func() error {
		stop()
		running.Wait()
		last, cancel := context.WithTimeout(context.Background(), timeout)
		defer cancel()
		// What there is no time for is done by a node that has the store open, or by the next.
		err := s.scrub(last)
		if err != nil && last.Err() == nil && !errors.Is(err, ErrNewerStore) {
			return fmt.Errorf("erased names may still be in the store's files: %w", withCause(err))
		}
		return nil
	})
	return s
}

func (s *scrubber) run(ctx context.Context) {
	due := time.NewTicker(scrubEvery)
	defer due.Stop()
	for {
		_ = s.scrub(ctx) // a failure is the store's, which others report
		select {
		case <-ctx.Done():
			return
		case <-due.C:
		}
	}
}

// scrub clears the copies of the names that were erased before it began.
func (s *scrubber) scrub(ctx context.Context) error {
	var now changes
	err := s.writes.GetContext(ctx, &now, `SELECT total_changes() AS own, data_version AS others FROM pragma_data_version`)
	if err != nil || now == s.scrubbed {
		return err
	}
	// If this is not sure, the writes that disturbed it also make the next scrub due.
	if _, err := s.wipeLeftovers(ctx, nameTrees); err != nil {
		return err
	}
	if err := s.emptyLog(ctx); err != nil {
		return err
	}
	if err := s.wipeOnce(ctx); err != nil {
		return err
	}
	s.scrubbed = now
	return nil
}

// wipeOnce is for a file that was written without secure_delete, in which
// any page may once have held names. Its user_version is 0 until that is done.
func (s *scrubber) wipeOnce(ctx context.Context) error {
	var done bool
	err := s.reads.GetContext(ctx, &done, `SELECT user_version > 0 FROM pragma_user_version`)
	if err != nil || done || time.Now().Before(s.nextWipe) {
		return err
	}
	if err := s.write(ctx, wipeFreePages); err != nil {
		return err
	}
	sure, err := s.wipeLeftovers(ctx, everyTree)
	if err != nil {
		return err
	}
	if !sure {
		s.nextWipe = time.Now().Add(wipeAgainAfter)
		return s.emptyLog(ctx)
	}
	err = s.write(ctx, func(tx *sqlx.Tx) error {
		_, err := tx.Exec(`PRAGMA user_version = 1`)
		return err
	})
	if err != nil {
		return err
	}
	return s.emptyLog(ctx)
}

func (s *scrubber) write(ctx context.Context, work func(*sqlx.Tx) error) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	ctx = context.WithoutCancel(ctx) // or the pool would drop the connection, which moves use too
	tx, err := s.writes.BeginTxx(ctx, nil)
	if err != nil {
		return err
	}
	defer tx.Rollback() //nolint:errcheck // after a commit there is nothing to roll back
	if err := s.schema.check(ctx, tx); err != nil {
		return err
	}
	if err := work(tx); err != nil {
		return err
	}
	return tx.Commit()
}

// emptyLog needs a moment at which nobody is reading from the log. It waits longer each time for readers
// that come and go, but not for one that stays, such as a backup: that would only hold up moves.
func (s *scrubber) emptyLog(ctx context.Context) error {
	for patience, copied := leastPatience, 0; ; {
		c, err := s.checkpoint(patience)
		switch {
		case err != nil || !c.Busy:
			return err
		case c.Checkpointed == copied:
			patience = leastPatience
		default:
			patience, copied = min(2*patience, mostPatience), c.Checkpointed
		}
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(2 * max(patience, time.Second/2)):
		}
	}
}

type checkpoint struct {
	Busy              bool
	Log, Checkpointed int
}

func (s *scrubber) checkpoint(patience time.Duration) (c checkpoint, err error) {
	ctx := context.Background()
	conn, err := s.writes.Connx(ctx)
	if err != nil {
		return c, err
	}
	defer conn.Close()
	wait := func(longest time.Duration) error {
		_, err := conn.ExecContext(ctx, fmt.Sprintf(`PRAGMA busy_timeout = %d`, longest.Milliseconds()))
		return err
	}
	if err := wait(patience); err != nil {
		return c, err
	}
	err = conn.GetContext(ctx, &c, `PRAGMA wal_checkpoint(TRUNCATE)`)
	return c, errors.Join(err, wait(timeout))
}
