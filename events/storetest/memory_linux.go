package storetest

import "syscall"

// inMemory is a folder in which a sync waits for no disk, or "". A container's is often too small.
func inMemory() string {
	const folder, enough = "/dev/shm", 2 << 30
	var system syscall.Statfs_t
	if syscall.Statfs(folder, &system) != nil || system.Bavail*uint64(system.Bsize) < enough {
		return ""
	}
	return folder
}
