//go:build unix

package live

import (
	"net"
	"syscall"
)

// writeAtOnce writes as much as the system takes without waiting, and returns how much that was. It is
// nearly always everything, which spares each stream the waking of a goroutine at each move.
func writeAtOnce(conn net.Conn, data []byte) (n int) {
	socket, ok := conn.(syscall.Conn)
	if !ok {
		return 0
	}
	if raw, err := socket.SyscallConn(); err == nil {
		_ = raw.Write(func(fd uintptr) bool { // a failure shows when the rest is written
			n, _ = syscall.Write(int(fd), data)
			return true
		})
	}
	return max(n, 0)
}
