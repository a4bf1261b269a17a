//go:build unix

package crossbrowser

import (
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"tenthousand/events/storetest"
)

// installed is the path of a program, by the first of its names that is found.
func installed(t *testing.T, names ...string) string {
	t.Helper()
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	storetest.Missing(t, names[0])
	return ""
}

// keeper runs a command, and ends its own process group when its input closes.
// That happens even if the test is interrupted or times out, when no cleanup runs.
const keeper = `"$@" & read -r _; kill -s KILL 0`

// launch runs a program, with all that it starts, until the test ends. It has a
// home of its own, and none of the user's settings. Its output is in the file returned.
func launch(t *testing.T, environment []string, args ...string) (output string) {
	t.Helper()
	home := t.TempDir()
	log, err := os.Create(filepath.Join(home, "output"))
	must(t, err)
	reader, writer, err := os.Pipe()
	must(t, err)
	defer writer.Close()

	command := exec.Command("sh", append([]string{"-c", keeper, "keeper"}, args...)...)
	command.Env = append([]string{
		"PATH=" + os.Getenv("PATH"), "LANG=C.UTF-8", "HOME=" + home, "TMPDIR=" + home, "XDG_RUNTIME_DIR=" + home,
	}, environment...)
	command.Stdout, command.Stderr = writer, writer
	command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	input, err := command.StdinPipe()
	must(t, err)
	must(t, command.Start())

	// Every descendant holds the pipe, so it ends only when they all have.
	ended := make(chan error, 1)
	go func() {
		_, err := io.Copy(log, reader)
		ended <- err
	}()
	t.Cleanup(func() {
		defer log.Close()
		defer reader.Close()
		input.Close()
		_ = command.Wait() // it has killed itself
		_ = reader.SetReadDeadline(time.Now().Add(30 * time.Second))
		if err := <-ended; err != nil {
			t.Errorf("%s left a process behind: %v", args[0], err)
		}
		if t.Failed() {
			t.Logf("%s wrote:\n%s", args[0], read(log.Name()))
		}
	})
	return log.Name()
}

func read(file string) string {
	text, _ := os.ReadFile(file) // an unreadable file shows as an empty one
	return string(text)
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
