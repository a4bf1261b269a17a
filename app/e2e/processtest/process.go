// Package processtest builds the real program and runs it as processes that a
// test can signal, kill and measure.
package processtest

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"sync"
	"syscall"
	"testing"

	"tenthousand/app/apptest"
	"tenthousand/events/storetest"
)

var built struct {
	once   sync.Once
	folder string
	output []byte
	err    error
}

// Main is [apptest.Main], and then removes the program.
func Main(m *testing.M) {
	apptest.Main(m)
	_ = os.RemoveAll(built.folder)
}

// Program is the path of the binary, which is built on first use.
func Program(t testing.TB) string {
	t.Helper()
	built.once.Do(func() {
		built.folder, built.err = os.MkdirTemp("", "tenthousand") //nolint:usetesting // it outlives the first test
		if built.err == nil {
			build := exec.Command("go", "build", "-buildvcs=false", "-ldflags=-w", "-o", built.folder, "tenthousand")
			built.output, built.err = build.CombinedOutput()
		}
	})
	if built.err != nil {
		t.Fatalf("building the program: %v\n%s", built.err, built.output)
	}
	return filepath.Join(built.folder, "tenthousand")
}

// Process is a server, which is killed when the test ends.
type Process struct {
	URL string // known after [Process.Await]

	t       testing.TB
	command *exec.Cmd
	log     string
	ended   chan struct{}
}

// Command is the program serving a store on a free port, without pauses or
// rate limits. Later flags replace earlier ones.
func Command(t testing.TB, store storetest.Location, flags ...string) *exec.Cmd {
	t.Helper()
	return exec.Command(Program(t), append([]string{
		"serve", "--addr=127.0.0.1:0", "--data=" + store.Folder, "--database-url=" + store.URL,
		"--pace=0s", "--rate-limit=false", "--solve-presets=false",
	}, flags...)...)
}

// Node runs [Command], and returns once it is listening.
func Node(t testing.TB, store storetest.Location, flags ...string) *Process {
	t.Helper()
	return Launch(t, Command(t, store, flags...)).Await()
}

// Launch starts a command without waiting for it.
func Launch(t testing.TB, command *exec.Cmd) *Process {
	t.Helper()
	log, err := os.OpenFile(filepath.Join(t.TempDir(), "log"), os.O_CREATE|os.O_WRONLY|os.O_APPEND, 0o600)
	if err != nil {
		t.Fatal(err)
	}
	defer log.Close()
	command.Stdout, command.Stderr = log, log
	if err := command.Start(); err != nil {
		t.Fatal(err)
	}
	p := &Process{t: t, command: command, log: log.Name(), ended: make(chan struct{})}
	go func() {
		defer close(p.ended)
		_ = command.Wait() // Terminate reports the exit code
	}()
	t.Cleanup(p.Kill)
	return p
}

var announcement = regexp.MustCompile(`is at (http://\S+)\n`)

// Await returns once the process has said where it is.
func (p *Process) Await() *Process {
	p.t.Helper()
	apptest.Await(p.t, "the server says where it is", func() bool {
		if p.hasEnded() {
			p.t.Fatalf("the server ended:\n%s", p.Log())
		}
		if found := announcement.FindStringSubmatch(p.Log()); found != nil {
			p.URL = found[1]
		}
		return p.URL != ""
	})
	return p
}

// Log is all that the process has written.
func (p *Process) Log() string {
	text, _ := os.ReadFile(p.log) // an unreadable log shows as an empty one
	return string(text)
}

// PID is the process's id.
func (p *Process) PID() int { return p.command.Process.Pid }

// Kill is kill -9.
func (p *Process) Kill() {
	_ = p.command.Process.Kill() // it may have ended already
	<-p.ended
}

// Terminate sends SIGTERM, and returns the exit code.
func (p *Process) Terminate() int {
	p.t.Helper()
	_ = p.command.Process.Signal(syscall.SIGTERM) // it may have ended already
	apptest.Await(p.t, "the process ends", p.hasEnded)
	return p.command.ProcessState.ExitCode()
}

func (p *Process) hasEnded() bool {
	select {
	case <-p.ended:
		return true
	default:
		return false
	}
}
