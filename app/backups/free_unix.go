//go:build unix

package backups

import "golang.org/x/sys/unix"

// freeBytes leaves out what only root may use.
func freeBytes(folder string) (int64, error) {
	var disk unix.Statfs_t
	err := unix.Statfs(folder, &disk)
	return int64(disk.Bavail) * int64(disk.Bsize), err //nolint:unconvert // the types differ between systems
}
