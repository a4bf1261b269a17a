package packaging

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"tenthousand/events/storetest"
)

const repository = "../../.."

// project is a tiny module with some of this repository's files, which builds in a moment.
type project struct {
	t      *testing.T
	folder string
}

func newProject(t *testing.T, borrowed ...string) project {
	if testing.Short() {
		t.Skip("skipped: it runs the go command")
	}
	t.Parallel()
	p := project{t, t.TempDir()}
	for _, name := range borrowed {
		p.write(name, read(t, filepath.Join(repository, name)))
	}
	return p
}

func need(t *testing.T, program string) {
	if _, err := exec.LookPath(program); err != nil {
		storetest.Missing(t, program)
	}
}

func read(t *testing.T, file string) string {
	t.Helper()
	text, err := os.ReadFile(file)
	check(t, err)
	return string(text)
}

func (p project) write(name, text string) {
	file := filepath.Join(p.folder, name)
	check(p.t, os.MkdirAll(filepath.Dir(file), 0o700))
	// A child that another test forks meanwhile would hold the file open, and running it would fail as "text file busy".
	syscall.ForkLock.RLock()
	defer syscall.ForkLock.RUnlock()
	check(p.t, os.WriteFile(file, []byte(text), 0o700))
}

// try runs a shell command in the project, untouched by the settings of whoever runs the test.
func (p project) try(script string) (string, error) {
	command := exec.CommandContext(p.t.Context(), "sh", "-ec", script)
	command.Dir = p.folder
	for _, variable := range command.Environ() {
		if !strings.HasPrefix(variable, "GIT_") { // in a hook, these would name the real repository
			command.Env = append(command.Env, variable)
		}
	}
	command.Env = append(command.Env, "GOFLAGS=-buildvcs=auto", "GOWORK=off", "GOPROXY=off",
		"GIT_CONFIG_GLOBAL="+os.DevNull, "GIT_CONFIG_NOSYSTEM=1")
	output, err := command.CombinedOutput()
	return strings.TrimSpace(string(output)), err
}

func (p project) run(script string) string {
	p.t.Helper()
	output, err := p.try(script)
	if err != nil {
		p.t.Fatalf("%s: %v\n%s", script, err, output)
	}
	return output
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
