package cli

import (
	"fmt"
	"runtime"

	"tenthousand/app/build"
)

type versionCmd struct{}

func (versionCmd) Run(console Console) error {
	_, err := fmt.Fprintf(console.Out, "tenthousand %s %s %s/%s commit %s\n",
		build.Version(), runtime.Version(), runtime.GOOS, runtime.GOARCH, build.Commit())
	return err
}
