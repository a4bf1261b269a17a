// Package build says which source the program was built from.
package build

import (
	"cmp"
	"runtime/debug"
)

// The linker sets these: version in release archives, and commit (from .ci/commit) for
// builds that Go cannot stamp, in a linked worktree and in an image.
var version, commit string

// Version is the release's name, or Go's for the source: a tag, or one made up from the commit.
func Version() string {
	info, _ := debug.ReadBuildInfo()
	return cmp.Or(version, info.Main.Version, "(devel)")
}

// Commit is the start of the commit's hash, with "+dirty" if the tree had changes, or "unknown".
func Commit() string { return cmp.Or(commit, stamped(), "unknown") }

func stamped() string {
	info, _ := debug.ReadBuildInfo()
	var hash, changes string
	for _, s := range info.Settings {
		switch {
		case s.Key == "vcs.revision":
			hash = s.Value[:min(len(s.Value), 12)]
		case s.Key == "vcs.modified" && s.Value == "true":
			changes = "+dirty"
		}
	}
	return hash + changes
}
