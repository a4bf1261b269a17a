package web_test

import (
	"compress/gzip"
	"crypto/sha256"
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"

	"tenthousand/app/apptest"
	"tenthousand/events/storetest"
	"tenthousand/views/words"
)

func TestStaticFilesAreHashedCompressedAndCacheable(t *testing.T) {
	me := apptest.Limited(t).Visitor()
	home := me.Get("/")
	for _, path := range []string{home.Find("link[rel=stylesheet]").AttrOr("href", ""), home.Find("script[src]").AttrOr("src", "")} {
		plain := me.Get(path, "Accept-Encoding", "identity").Want(http.StatusOK)
		if sum := sha256.Sum256([]byte(plain.Body)); !strings.Contains(path, fmt.Sprintf(".%x.", sum[:5])) {
			t.Errorf("%s is not named after its content, %x", path, sum)
		}
		h := plain.Header
		if !strings.Contains(h.Get("Cache-Control"), "immutable") || h.Get("Vary") != "Accept-Encoding" || h.Get("Set-Cookie") != "" {
			t.Errorf("%s has the headers %v", path, h)
		}

		packed := me.Get(path, "Accept-Encoding", "br, gzip").Want(http.StatusOK)
		unpacker, err := gzip.NewReader(strings.NewReader(packed.Body))
		if err != nil {
			t.Fatal(err)
		}
		if unpacked, _ := io.ReadAll(unpacker); string(unpacked) != plain.Body || len(packed.Body) > len(plain.Body)/2 {
			t.Errorf("%s: %d bytes unpack to %d, of %d", path, len(packed.Body), len(unpacked), len(plain.Body))
		}
		if refused := me.Get(path, "Accept-Encoding", "gzip;q=0"); refused.Body != plain.Body {
			t.Errorf("%s was compressed for a client that refuses it", path)
		}
	}
}

func TestAnotherReleasesNameForAFileIsServedButNotCached(t *testing.T) {
	me := apptest.Limited(t).Visitor()
	me.Get("/static/site.0000000000.css").Want(http.StatusOK).WantHeader("Cache-Control", "no-store")
	me.Get("/static/other.css").Want(http.StatusNotFound)
}

func TestTheTableWithItsStylesScriptAndFontFitsIn60KBInEachLanguage(t *testing.T) {
	site := apptest.One(t)
	for _, language := range words.Offered() {
		me := site.Speaking(language)
		game := me.Create("seat=me&seat=local&dice=real")
		me.Post(game+"/roll", "version=2&faces=111111").Want(303) // the throw with the most selections
		paths := []string{game}
		for _, loaded := range me.Get(game).Find("script[src], link[rel=stylesheet], link[rel=preload]").EachIter() {
			paths = append(paths, loaded.AttrOr("src", loaded.AttrOr("href", "")))
		}
		total := 0
		for _, path := range paths {
			total += len(me.Get(path, "Accept-Encoding", "gzip").Want(200).Body)
		}
		t.Logf("%s: %d bytes in %d files", language, total, len(paths))
		if len(paths) != 4 || total > 60_000 {
			t.Errorf("%s: %d bytes in %v", language, total, paths)
		}
	}
}

func TestEveryPageHasAStrictPolicyAndNothingInline(t *testing.T) {
	storetest.Sequential(t)
	site := apptest.One(t)
	me := site.Visitor()
	game := me.Create("seat=me&seat=easy&target=1000")
	apptest.PlayOut(game, me)
	ownTranslation := `[rel="alternate"][hreflang][href^="` + site.URL + `/"]` // which search engines want in full
	for _, path := range []string{
		"/", game, game + "/replay", game + "/review", game + "/dice", "/me", "/watch", "/daily", "/new", "/rules", "/odds", "/none",
	} {
		page := me.Get(path)
		policy := page.Header.Get("Content-Security-Policy")
		if !strings.HasPrefix(policy, "default-src 'none'") || strings.Contains(policy, "unsafe") {
			t.Errorf("%s has the policy %q", path, policy)
		}
		if n := page.Find(`[style], style, script:not([src^="/"]), link:not([href^="/"])`).Not(ownTranslation).Length(); n > 0 {
			t.Errorf("%s has %d inline or foreign resources", path, n)
		}
	}
}
