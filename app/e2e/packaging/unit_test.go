package packaging

import (
	"os"
	"regexp"
	"strings"
	"testing"
)

func TestSystemdFindsNoFaultInTheUnitInTheDocs(t *testing.T) {
	const checker = "systemd-analyze" //nolint:misspell // its name
	need(t, checker)
	p := newProject(t)
	unit := regexp.MustCompile("(?s)```ini\n(.*?)```").FindStringSubmatch(read(t, repository+"/docs/hosting.md"))
	if unit == nil {
		t.Fatal("docs/hosting.md has no unit")
	}
	standIn, err := os.Executable() // systemd wants the program to be there
	check(t, err)
	p.write("tenthousand.service", strings.ReplaceAll(unit[1], "/usr/local/bin/tenthousand", standIn))

	// A misspelt setting is only a warning, and other units of the machine may get their own.
	output := p.run(`chmod 644 tenthousand.service; ` + checker + ` verify ./tenthousand.service`)
	if strings.Contains(output, "tenthousand.service") {
		t.Error(output)
	}
}
