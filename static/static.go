// Package static is the styles, script, font and icons, embedded. Each is served
// under a name that holds a hash of its content, so it can be cached for ever.
package static

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"embed"
	"encoding/hex"
	"io/fs"
	"path"
	"strings"
	"sync"

	"github.com/tdewolff/minify/v2"
	"github.com/tdewolff/minify/v2/css"
	"github.com/tdewolff/minify/v2/js"
)

//go:embed css/*.css css/more/*.css css/pages/*.css js/*.js js/more/*.js scorepad/*.css scorepad/*.js tv/*.css tv/*.js worker/*.js images/*
//go:embed deal/* passkey/* placing/* manifest.json third_party/*.js third_party/*.woff2
var sources embed.FS

// Typeface is the pages' display font, in the form that pictures are drawn with. It is not served.
//
//go:embed third_party/outfit.ttf
var Typeface []byte

// Prefix begins the path of every asset.
const Prefix = "/static/"

// Asset is one file as it is served.
type Asset struct {
	Path        string
	ContentType string
	Body        []byte
	Gzipped     []byte // nil where the format is compressed already
}

// recipes are in order: an asset may name, in {{braces}}, those before it.
var recipes = []struct {
	name, contentType string
	patterns          []string
	text              bool
}{
	{"outfit.woff2", "font/woff2", []string{"third_party/outfit.woff2"}, false},
	{"icon.svg", "image/svg+xml", []string{"images/icon.svg"}, true},
	{"faces.svg", "image/svg+xml", []string{"images/faces.svg"}, true},
	{"icon-192.png", "image/png", []string{"images/icon-192.png"}, false},
	{"icon-512.png", "image/png", []string{"images/icon-512.png"}, false},
	{"preview.png", "image/png", []string{"images/preview.png"}, false},
	{"manifest.json", "application/manifest+json", []string{"manifest.json"}, true},
	{"site.css", "text/css; charset=utf-8", []string{"css/*.css"}, true},
	// What a table with dice never shows. Every other page has it.
	{"pages.css", "text/css; charset=utf-8", []string{"css/pages/*.css"}, true},
	{"more.css", "text/css; charset=utf-8", []string{"css/more/*.css"}, true},
	{"scorepad.css", "text/css; charset=utf-8", []string{"scorepad/*.css"}, true},
	{"scorepad.js", "text/javascript; charset=utf-8", []string{"scorepad/*.js"}, true},
	// One file, because the stream never connects if its extension loses a race with htmx.
	{"site.js", "text/javascript; charset=utf-8", []string{"third_party/htmx.min.js", "third_party/hx-sse.min.js", "js/*.js"}, true},
	{"more.js", "text/javascript; charset=utf-8", []string{"js/more/*.js"}, true},
	{"deal.css", "text/css; charset=utf-8", []string{"deal/*.css"}, true},
	{"placing.css", "text/css; charset=utf-8", []string{"placing/*.css"}, true},
	{"placing.js", "text/javascript; charset=utf-8", []string{"placing/*.js"}, true},
	{"offer.css", "text/css; charset=utf-8", []string{"passkey/offer.css"}, true},
	{"passkey.js", "text/javascript; charset=utf-8", []string{"passkey/*.js"}, true},
	{"tv.css", "text/css; charset=utf-8", []string{"css/0-tokens.css", "css/1-die.css", "css/faces.css", "tv/*.css"}, true},
	{"tv.js", "text/javascript; charset=utf-8", []string{"js/awake.js", "tv/*.js"}, true},
	{"worker.js", "text/javascript; charset=utf-8", []string{"worker/*.js"}, true},
}

var assets = sync.OnceValue(func() map[string]Asset {
	built := map[string]Asset{}
	for _, r := range recipes {
		a := Asset{ContentType: r.contentType, Body: join(r.patterns)}
		if r.text {
			for name, earlier := range built {
				a.Body = bytes.ReplaceAll(a.Body, []byte("{{"+name+"}}"), []byte(earlier.Path))
			}
			a.Gzipped = compress(a.Body)
		}
		sum := sha256.Sum256(a.Body)
		extension := path.Ext(r.name)
		a.Path = Prefix + strings.TrimSuffix(r.name, extension) + "." + hex.EncodeToString(sum[:5]) + extension
		built[r.name] = a
	}
	return built
})

// Path is where an asset such as "site.css" is served.
func Path(name string) string { return assets()[name].Path }

// Find returns the asset that a path names, whatever hash it holds: a page
// that was opened before an upgrade asks for its own release's files.
func Find(urlPath string) (Asset, bool) {
	stem, _, _ := strings.Cut(strings.TrimPrefix(urlPath, Prefix), ".")
	a, ok := assets()[stem+path.Ext(urlPath)]
	return a, ok
}

// join reads files in the order of the patterns, and of their names within one. Reading what is embedded cannot fail.
func join(patterns []string) []byte {
	var parts [][]byte
	for _, pattern := range patterns {
		names, _ := fs.Glob(sources, pattern)
		for _, name := range names {
			part, _ := sources.ReadFile(name)
			parts = append(parts, shrink(name, part))
		}
	}
	return bytes.Join(parts, []byte("\n"))
}

// shrink minifies our own styles and scripts. Others' come minified, with their licences.
func shrink(name string, source []byte) []byte {
	var minifier minify.Minifier
	switch {
	case path.Dir(name) == "third_party":
		return source
	case path.Ext(name) == ".css":
		minifier = &css.Minifier{}
	case path.Ext(name) == ".js":
		minifier = &js.Minifier{Version: 2020} // so that it brings in nothing newer than a television knows
	default:
		return source
	}
	var small bytes.Buffer
	if err := minifier.Minify(minify.New(), &small, bytes.NewReader(source), nil); err != nil {
		panic(name + ": " + err.Error()) // it is embedded, so any test would have met this
	}
	if path.Ext(name) == ".js" {
		small.WriteByte(';')
	}
	return small.Bytes()
}

// compress writes to memory, which cannot fail.
func compress(body []byte) []byte {
	var out bytes.Buffer
	w, _ := gzip.NewWriterLevel(&out, gzip.BestCompression)
	_, _ = w.Write(body)
	w.Close()
	return out.Bytes()
}
