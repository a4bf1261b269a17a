package packaging

import (
	"regexp"
	"strings"
	"testing"
)

const (
	commitAll = `git add -A; git -c user.name=Test -c user.email=test@example.org commit -q --allow-empty -m Change; `
	goBuild   = `go build .; ./tenthousand`
	worktree  = `git worktree add -q ../linked; cd ../linked; `
)

// imageBuild keeps of .git what .dockerignore does, and builds with the Dockerfile's flags.
func imageBuild(t *testing.T) string {
	var kept []string
	for _, found := range regexp.MustCompile(`(?m)^!(\.git/.*)$`).FindAllStringSubmatch(read(t, repository+"/.dockerignore"), -1) {
		kept = append(kept, found[1])
	}
	flags := regexp.MustCompile(`-ldflags=".*"`).FindString(read(t, repository+"/Dockerfile"))
	return `mkdir ../context; cp -R .ci app go.mod main.go ../context
		for kept in ` + strings.Join(kept, " ") + `; do
			if [ -e $kept ]; then mkdir -p ../context/$(dirname $kept); cp -R $kept ../context/$kept; fi
		done
		cd ../context; go build -buildvcs=false ` + flags + ` .; ./tenthousand`
}

func TestABuildNamesItsCommit(t *testing.T) {
	need(t, "git")
	need(t, "make")
	for _, c := range []struct{ name, script, want string }{
		{"go build", goBuild, "HASH"},
		{"go install", `GOBIN=$PWD go install .; ./tenthousand`, "HASH"},
		{"at a tag", `git tag v1.0.0; ` + goBuild, "HASH"},
		{"with changes", `echo >>main.go; ` + goBuild, "HASH+dirty"},
		{"make build in a linked worktree", worktree + `echo >>main.go; make -s build; ./tenthousand`, "HASH+dirty"},
		{"an image", imageBuild(t), "HASH"},
		{"an image with packed references", `git pack-refs --all; ` + imageBuild(t), "HASH"},
		{"an image with no branch", `git checkout -q --detach; ` + imageBuild(t), "HASH"},
		{"an image that is told", worktree + `TENTHOUSAND_COMMIT=$(.ci/commit); ` + imageBuild(t), "HASH"},
		{"but never a later one", `go build -buildvcs=false .; ` + commitAll + `./tenthousand`, "unknown"},
		{"nor that of a checkout that it lies in", `mkdir unpacked; git archive HEAD | tar -x -C unpacked; cd unpacked
			go build -buildvcs=false .; ./tenthousand; .ci/commit`, "unknown"},
	} {
		t.Run(c.name, func(t *testing.T) {
			p := newProject(t, "app/build/build.go", ".ci/commit", "Makefile", ".gitignore")
			p.write("go.mod", "module tenthousand\ngo 1.26.0\n")
			p.write("main.go", `package main; import "tenthousand/app/build"; func main() { println(build.Commit()) }`)
			hash := p.run(`git init -q; ` + commitAll + `git rev-parse HEAD`)

			got, want := p.run(c.script), strings.ReplaceAll(c.want, "HASH", hash[:12])
			if got != want {
				t.Errorf("got %q, want %q", got, want)
			}
		})
	}
}
