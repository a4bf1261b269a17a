package web_test

import (
	"compress/gzip"
	"crypto/sha256"
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"
)

func TestStaticFilesAreHashedCompressedAndCacheable(t *testing.T) {
	me := limitedSite(t).Visitor()
	home := me.Get("/")
	for _, path := range []string{home.Find("link[rel=stylesheet]").AttrOr("href", ""), home.Find("script[src]").AttrOr("src", "")} {
		plain := me.Get(path, "Accept-Encoding", "identity").Want(http.StatusOK)
		if sum := sha256.Sum256([]byte(plain.Body)); !strings.Contains(path, fmt.Sprintf(".%x.", sum[:5])) {
			t.Errorf("%s is not named after its content, %x", path, sum)
		}
		if h := plain.Header; !strings.Contains(h.Get("Cache-Control"), "immutable") || h.Get("Vary") != "Accept-Encoding" || h.Get("Set-Cookie") != "" {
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
	me := limitedSite(t).Visitor()
	if cache := me.Get("/static/site.0000000000.css").Want(http.StatusOK).Header.Get("Cache-Control"); cache != "no-store" {
		t.Errorf("Cache-Control is %q", cache)
	}
	me.Get("/static/other.css").Want(http.StatusNotFound)
}
