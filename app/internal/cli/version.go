package cli

import (
	"cmp"
	"context"
	"fmt"
	"runtime"

	"tenthousand/app/internal/build"
)

type versionCmd struct{ linked string }

func (c versionCmd) Run(ctx context.Context, console Console) error {
	_, err := fmt.Fprintf(console.Out, "tenthousand %s %s %s/%s commit %s\n",
		cmp.Or(c.linked, build.Version()), runtime.Version(), runtime.GOOS, runtime.GOARCH, build.Commit(ctx))
	return err
}
