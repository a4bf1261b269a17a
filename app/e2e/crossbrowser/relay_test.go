//go:build unix

package crossbrowser

import (
	_ "embed"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"tenthousand/app/apptest"
	"tenthousand/static"
)

//go:embed testdata/witness.js
var witness string

// relay stands between a browser and the site. WebDriver can neither read the
// console nor run a script before a page's own, so the relay adds one that reports errors, and the finger.
type relay struct {
	url   string
	asked atomic.Bool // for /slow/part

	mu         sync.Mutex
	prelude    string
	complaints []string
}

func newRelay(t *testing.T, site *apptest.Site) *relay {
	t.Helper()
	target, err := url.Parse(site.URL)
	must(t, err)
	onward := httputil.NewSingleHostReverseProxy(target)
	onward.ErrorLog = log.New(io.Discard, "", 0) // every page that is left cuts off its stream

	finger, err := os.ReadFile("../browser/testdata/finger.js")
	must(t, err)

	r, routes := &relay{prelude: witness + string(finger)}, http.NewServeMux()
	routes.Handle("/", onward)
	routes.HandleFunc("GET "+static.Path("site.js"), r.script)
	routes.HandleFunc("POST /complaints", r.complain)
	routes.HandleFunc("GET /blank", func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, "<!doctype html>") })
	// A slow link: the one is never answered, and the other only once the first has been given up.
	cutOff := make(chan struct{})
	routes.HandleFunc("GET /slow/part", func(_ http.ResponseWriter, request *http.Request) {
		r.asked.Store(true)
		<-request.Context().Done()
		close(cutOff)
	})
	routes.HandleFunc("GET /slow/page", func(w http.ResponseWriter, request *http.Request) {
		select {
		case <-cutOff:
		case <-request.Context().Done():
		}
		http.Redirect(w, request, "/", http.StatusSeeOther)
	})
	// A table that has no stream polls, which would hide that the stream is broken.
	routes.HandleFunc("GET /games/{id}", func(w http.ResponseWriter, request *http.Request) {
		if request.Header.Get("HX-Request") != "" {
			w.WriteHeader(http.StatusNoContent)
			return
		}
		onward.ServeHTTP(w, request)
	})

	server := httptest.NewServer(routes)
	t.Cleanup(func() {
		// Close would wait for the browser's streams, which it opens again as they are cut.
		server.Config.Close()
	})
	r.url = server.URL
	return r
}

// runFirst has a script run before that of every page. It must be called before the first is opened.
func (r *relay) runFirst(script string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.prelude += script + ";\n"
}

func (r *relay) script(w http.ResponseWriter, request *http.Request) {
	asset, _ := static.Find(request.URL.Path)
	r.mu.Lock()
	script := r.prelude + string(asset.Body)
	r.mu.Unlock()
	w.Header().Set("Content-Type", asset.ContentType)
	_, _ = io.WriteString(w, script) // the page may have been left
}

func (r *relay) complain(_ http.ResponseWriter, request *http.Request) {
	var text strings.Builder
	_, _ = io.Copy(&text, request.Body) // part of a complaint is still one
	r.mu.Lock()
	defer r.mu.Unlock()
	r.complaints = append(r.complaints, text.String())
}

func (r *relay) heard() []string {
	r.mu.Lock()
	defer r.mu.Unlock()
	return slices.Clone(r.complaints)
}
