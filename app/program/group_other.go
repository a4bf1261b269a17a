//go:build !unix

package program

import "os/exec"

// inOwnGroup returns what kills a command. Its children see their input end.
func inOwnGroup(cmd *exec.Cmd) (killAll func() error) {
	return func() error { return cmd.Process.Kill() }
}
