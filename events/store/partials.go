package store

import (
	"bytes"
	"context"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"time"

	"github.com/gofrs/flock"
)

// claimForBackup removes the partial copies that killed backups have left in a folder, and keeps other
// backups from removing any until it is closed. Running backups share a lock on the folder, which a kill releases.
// Where the folder cannot be locked, as on some network drives, the backup goes ahead and nothing is removed.
func claimForBackup(ctx context.Context, folder string) io.Closer {
	lock := flock.New(folder, flock.SetFlag(os.O_RDONLY))
	// Windows locks no folder, but neither does it remove a file that is open.
	alone, _ := lock.TryLock()
	if alone || runtime.GOOS == "windows" {
		removePartials(folder)
		_ = lock.Unlock()
	}
	ctx, cancel := context.WithTimeout(ctx, time.Minute)
	defer cancel()
	_, _ = lock.TryRLockContext(ctx, 10*time.Millisecond)
	return lock
}

// RemovePartials removes what killed backups and restores have left in a folder, unless one is running there.
func RemovePartials(ctx context.Context, folder string) { claimForBackup(ctx, folder).Close() }

var partialName = regexp.MustCompile(`\.partial-\d+$`)

// IsPartial reports whether a file is named as a copy that is not whole yet.
func IsPartial(path string) bool { return partialName.MatchString(path) }

// removePartials passes over what it cannot remove, which must not stop a backup.
func removePartials(folder string) {
	entries, _ := os.ReadDir(folder)
	for _, entry := range entries {
		path := filepath.Join(folder, entry.Name())
		if !entry.Type().IsRegular() || !IsPartial(path) || !isUnfinishedStore(path) {
			continue
		}
		if err := os.Remove(path); err == nil {
			_ = os.Remove(path + "-journal")
		}
	}
}

// isUnfinishedStore tells a partial copy from another program's file of such a name. SQLite may write the header last.
func isUnfinishedStore(path string) bool {
	const header = "SQLite format 3\x00"
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	begins, err := io.ReadAll(io.LimitReader(file, int64(len(header))))
	return err == nil && (string(begins) == header || len(bytes.Trim(begins, "\x00")) == 0)
}
