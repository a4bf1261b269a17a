package app

import (
	"cmp"
	"fmt"
	"runtime"
	"runtime/debug"
)

// version is set by the linker in release archives.
var version string

type versionCmd struct{}

func (versionCmd) Run(console Console) error {
	stamped := ""
	if build, ok := debug.ReadBuildInfo(); ok {
		stamped = build.Main.Version
	}
	_, err := fmt.Fprintf(console.Out, "tenthousand %s %s %s/%s\n",
		cmp.Or(version, stamped, "(devel)"), runtime.Version(), runtime.GOOS, runtime.GOARCH)
	return err
}
