package site

import (
	"crypto/rand"
	"encoding/hex"
	"encoding/json"

	"github.com/a-h/templ"
	"github.com/gofiber/fiber/v2"
	"github.com/valyala/fasthttp"

	"tenthousand/app/play"
	"tenthousand/engine"
	"tenthousand/views/parts"
)

const contentSecurityPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; " +
	"connect-src 'self'; manifest-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"

// Render answers with HTML, under whatever status has been set.
func (r *Request) Render(parts ...templ.Component) error {
	r.Response().ResetBody()
	for _, part := range parts {
		if err := part.Render(r.Context, r.Response().BodyWriter()); err != nil {
			return err
		}
	}
	r.Finish(fiber.MIMETextHTMLCharsetUTF8)
	return nil
}

// SendJSON answers with a document.
func SendJSON[Document any](r *Request, document Document) error {
	if err := json.NewEncoder(r.Ctx).Encode(document); err != nil {
		return err
	}
	r.Finish(fiber.MIMEApplicationJSON)
	return nil
}

// RenderWith is [Request.Render] with a status.
func (r *Request) RenderWith(status int, parts ...templ.Component) error {
	r.Status(status)
	return r.Render(parts...)
}

// Finish sets the headers of an answer that is made for one visitor. It leaves
// a move's reply uncompressed: that fits in a packet or two, and is the hot path.
func (r *Request) Finish(contentType string) {
	c := r.Ctx
	header := &c.Response().Header
	header.SetContentType(contentType)
	header.Set(fiber.HeaderXContentTypeOptions, "nosniff")
	header.Set(fiber.HeaderContentLanguage, string(r.Words.Language()))
	// The answer to a script's post is never a document, since no link or form can add the script's header, and no cache keeps it.
	if c.Method() != fiber.MethodPost || !r.FromHtmx() {
		header.Set(fiber.HeaderContentSecurityPolicy, contentSecurityPolicy)
		header.Set(fiber.HeaderCacheControl, "no-store")
		header.Set(fiber.HeaderReferrerPolicy, "same-origin")
		header.Set(fiber.HeaderVary, "Accept-Language, Cookie, Accept-Encoding")
	}
	body := c.Response().Body()
	if len(body) >= largeAnswer { // or every connection that has had one would keep a buffer of that size
		c.Response().ReleaseBody(0)
		c.Response().SetBodyRaw(body)
	}
	if c.Method() == fiber.MethodGet && AcceptsGzip(c) {
		c.Response().SetBodyRaw(fasthttp.AppendGzipBytesLevel(nil, body, fasthttp.CompressDefaultCompression))
		header.SetContentEncoding("gzip")
	}
}

func AcceptsGzip(c *fiber.Ctx) bool {
	return c.Get(fiber.HeaderAcceptEncoding) != "" && c.AcceptsEncodings("gzip") != ""
}

// Page begins a full page, and renews the visitor's cookies.
func (r *Request) Page(section parts.Section) parts.Page {
	r.renewCookie()
	r.renewLanguage()
	r.Set("Visitor", string(r.Me.ID)) // by which the service worker drops the pages that it kept for anyone else
	page := parts.Page{Section: section, Origin: r.Origin(), Address: r.address(), Known: !r.Me.New, Once: rand.Text()}
	if r.signedOut() {
		page.Notice = r.Say(errNowSignedOut)
	}
	summons, err := r.Summons()
	if err != nil { // the page is of use without it
		r.site.Log.Warn("a page goes without its summons", "error", err)
	}
	page.Summons = summons
	return page
}

// Origin is where this visitor reaches the server.
func (r *Request) Origin() string { return r.site.origin(r.client) }

// GamePage is a page about one game, from which Rules leads to that game's own.
func (r *Request) GamePage(g play.Game) parts.Page {
	page := r.Page("")
	page.Game, page.Private = &parts.PageGame{ID: g.ID, Setup: g.Setup}, true
	return page
}

// SeedText is empty while a game's seed is secret.
func SeedText(seed *engine.Seed) string {
	if seed != nil {
		return hex.EncodeToString(seed[:])
	}
	return ""
}
