// Package processtest builds the real program and runs it as processes.
//
// Deprecated: it is the project's own test support, which now lies with the suites in app/internal/e2e.
package processtest

import (
	"os/exec"
	"testing"

	"tenthousand/app/internal/e2e/processtest"
	"tenthousand/events/storetest"
)

type Process = processtest.Process

func Main(m *testing.M) { processtest.Main(m) }

func Program(t testing.TB) string { return processtest.Program(t) }

func Command(t testing.TB, store storetest.Location, flags ...string) *exec.Cmd {
	return processtest.Command(t, store, flags...)
}

func Node(t testing.TB, store storetest.Location, flags ...string) *Process {
	return processtest.Node(t, store, flags...)
}

func Launch(t testing.TB, command *exec.Cmd) *Process { return processtest.Launch(t, command) }
