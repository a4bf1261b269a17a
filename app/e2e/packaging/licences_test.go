package packaging

import (
	"path/filepath"
	"strings"
	"testing"
)

// withDependency links one package of a module that holds parts of two others.
func withDependency(t *testing.T) project {
	p := newProject(t, ".ci/licences")
	for name, text := range map[string]string{
		"go.mod":                      "module tenthousand\ngo 1.26.0\nrequire example.org/dep v1.2.3\nreplace example.org/dep => ./dep\n",
		"main.go":                     `package main; import _ "example.org/dep/borrowed/part"; func main() {}`,
		"dep/go.mod":                  "module example.org/dep\n",
		"dep/LICENSE.md":              "the module's",
		"dep/NOTICE":                  "its notice",
		"dep/borrowed/COPYING":        "the borrowed part's",
		"dep/borrowed/part/part.go":   "package part",
		"dep/unused/LICENSE":          "of a part that is not linked",
		"static/third_party/font.ttf": "a font", "static/third_party/font-LICENSE.txt": "the font's",
		"static/third_party/README.md": "| `font.ttf` | a foundry | `font-LICENSE.txt` |",
	} {
		p.write(name, text)
	}
	return p
}

func TestTheLicencesOfAllThatIsLinkedOrEmbeddedAreGathered(t *testing.T) {
	p := withDependency(t)

	p.run(`.ci/licences out; test ! -e out/example.org/dep/unused`)

	for file, want := range map[string]string{
		"example.org/dep/LICENSE.md": "the module's", "example.org/dep/NOTICE": "its notice",
		"example.org/dep/borrowed/COPYING": "the borrowed part's", "static/font-LICENSE.txt": "the font's",
		"go/LICENSE": "The Go Authors", "README.txt": "example.org/dep v1.2.3",
	} {
		if got := read(t, filepath.Join(p.folder, "out", file)); !strings.Contains(got, want) {
			t.Errorf("%s lacks %q:\n%s", file, want, got)
		}
	}
}

func TestWhatOnlyOnePlatformLinksIsGatheredForThatPlatform(t *testing.T) {
	p := withDependency(t)
	p.write("main_windows.go", `package main; import _ "example.org/dep/unused"`)
	p.write("dep/unused/unused.go", "package unused")

	p.run(`.ci/licences one linux/amd64; test ! -e one/example.org/dep/unused`)
	p.run(`.ci/licences both linux/amd64 windows/amd64; test -e both/example.org/dep/unused/LICENSE`)
}

func TestAMissingOrEmptyLicenceStopsARelease(t *testing.T) {
	for _, c := range []struct{ name, change, want string }{
		{"a module's", `rm dep/LICENSE.md`, "example.org/dep has no licence"},
		{"an empty one", `: >dep/borrowed/COPYING`, "COPYING is empty"},
		{"a font's", `rm static/third_party/font-LICENSE.txt; echo other >static/third_party/other-LICENSE.txt`, "font.ttf has no licence"},
		{"a new script's", `echo 1 >static/third_party/new.js`, "new.js has no licence"},
	} {
		t.Run(c.name, func(t *testing.T) {
			p := withDependency(t)
			p.run(c.change)
			output, err := p.try(`.ci/licences out`)
			if err == nil || !strings.Contains(output, c.want) {
				t.Errorf("got %v: %s", err, output)
			}
		})
	}
}
