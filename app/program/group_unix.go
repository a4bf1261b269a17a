//go:build unix

package program

import (
	"os/exec"
	"syscall"
)

// inOwnGroup returns what kills a command together with its children, such as the program behind a script or "go run".
func inOwnGroup(cmd *exec.Cmd) (killAll func() error) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	return func() error { return syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }
}
