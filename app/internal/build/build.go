// Package build says which source the program was built from.
package build

import (
	"cmp"
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"runtime/debug"
	"strings"
)

// commit is set by the linker, from .ci/commit, for builds that Go cannot
// stamp: in a linked worktree, and in an image.
var commit string

// Version is Go's name for the source: a tag, or one made up from the commit.
func Version() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}

// Commit is the start of the commit's hash, with "+dirty" if the tree had changes, or "unknown".
func Commit(ctx context.Context) string {
	if known := cmp.Or(commit, stamped()); known != "" {
		return known
	}
	return cmp.Or(beingRun(ctx), "unknown")
}

func stamped() string {
	settings := map[string]string{}
	if info, ok := debug.ReadBuildInfo(); ok {
		for _, s := range info.Settings {
			settings[s.Key] = s.Value
		}
	}
	return name(settings["vcs.revision"], settings["vcs.modified"] == "true")
}

// goRunFolder matches where go run puts a program: in its work folder, or in the build cache.
var goRunFolder = regexp.MustCompile(`/go-build\d+/b\d+/exe$|/[0-9a-f]{64}-d$`)

// beingRun asks git on behalf of go run, which stamps nothing but has only just read the
// source. For any other binary the checkout may have moved on, and its answer would be wrong.
func beingRun(ctx context.Context) string {
	program, err := os.Executable()
	_, source, _, _ := runtime.Caller(0)
	if err != nil || !goRunFolder.MatchString(filepath.ToSlash(filepath.Dir(program))) || !filepath.IsAbs(source) {
		return ""
	}
	git := func(args ...string) (string, bool) {
		output, err := exec.CommandContext(ctx, "git", append([]string{"-C", filepath.Dir(source)}, args...)...).Output()
		return strings.TrimSpace(string(output)), err == nil
	}
	// The source may be an unpacked archive that merely lies within some other checkout.
	if _, tracked := git("ls-files", "--error-unmatch", filepath.Base(source)); !tracked {
		return ""
	}
	hash, named := git("rev-parse", "HEAD")
	changes, compared := git("status", "--porcelain")
	if !named || !compared {
		return ""
	}
	return name(hash, changes != "")
}

func name(hash string, dirty bool) string {
	short := hash[:min(len(hash), 12)]
	if dirty && short != "" {
		return short + "+dirty"
	}
	return short
}
