package cli

import (
	"cmp"
	"fmt"
	"runtime"
	"runtime/debug"
)

type versionCmd struct{ linked string }

func (c versionCmd) Run(console Console) error {
	stamped := ""
	if build, ok := debug.ReadBuildInfo(); ok {
		stamped = build.Main.Version
	}
	_, err := fmt.Fprintf(console.Out, "tenthousand %s %s %s/%s\n",
		cmp.Or(c.linked, stamped, "(devel)"), runtime.Version(), runtime.GOOS, runtime.GOARCH)
	return err
}
