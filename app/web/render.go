package web

import (
	"context"
	"crypto/rand"

	"github.com/a-h/templ"
	"github.com/gofiber/fiber/v2"
	"github.com/valyala/fasthttp"

	"tenthousand/views"
)

const contentSecurityPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; " +
	"connect-src 'self'; manifest-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"

// render answers with HTML, under whatever status has been set.
func render(c *fiber.Ctx, parts ...templ.Component) error {
	c.Response().ResetBody()
	for _, part := range parts {
		if err := part.Render(context.Background(), c.Response().BodyWriter()); err != nil {
			return err
		}
	}
	finish(c, fiber.MIMETextHTMLCharsetUTF8)
	return nil
}

// finish sets the headers of an answer that is made for one visitor. It leaves
// a move's reply uncompressed: that fits in a few packets, and is the hot path.
func finish(c *fiber.Ctx, contentType string) {
	header := &c.Response().Header
	header.SetContentType(contentType)
	header.Set(fiber.HeaderContentSecurityPolicy, contentSecurityPolicy)
	header.Set(fiber.HeaderXContentTypeOptions, "nosniff")
	header.Set(fiber.HeaderReferrerPolicy, "same-origin")
	header.Set(fiber.HeaderCacheControl, "no-store")
	if c.Method() == fiber.MethodGet && acceptsGzip(c) {
		c.Response().SetBodyRaw(fasthttp.AppendGzipBytesLevel(nil, c.Response().Body(), fasthttp.CompressBestSpeed))
		header.SetContentEncoding("gzip")
	}
}

func acceptsGzip(c *fiber.Ctx) bool {
	return c.Get(fiber.HeaderAcceptEncoding) != "" && c.AcceptsEncodings("gzip") != ""
}

// page begins a full page, and renews the visitor's cookie.
func (s *Server) page(r *request, title string, section views.Section) views.Page {
	s.renewCookie(r)
	return views.Page{Title: title, Section: section, Origin: s.origin(r.client), Known: !r.me.New, Once: rand.Text()}
}
