package web

import (
	"cmp"
	"encoding/json"
	"strings"

	"github.com/gofiber/fiber/v2"

	"tenthousand/app/web/site"
	"tenthousand/static"
	"tenthousand/views/words"
)

func asset(c *fiber.Ctx) error {
	a, ok := static.Find(c.Path())
	if !ok {
		return fiber.ErrNotFound
	}
	c.Set(fiber.HeaderContentType, a.ContentType)
	c.Set(fiber.HeaderXContentTypeOptions, "nosniff")
	c.Set(fiber.HeaderVary, fiber.HeaderAcceptEncoding)
	if a.Path == c.Path() {
		c.Set(fiber.HeaderCacheControl, "public, max-age=31536000, immutable")
	} else {
		c.Set(fiber.HeaderCacheControl, "no-store") // another release's name for this file
	}
	if a.Gzipped != nil && site.AcceptsGzip(c) {
		c.Set(fiber.HeaderContentEncoding, "gzip")
		return c.Send(a.Gzipped)
	}
	return c.Send(a.Body)
}

// worker is served from the root, since a service worker covers only what lies below it.
func worker(c *fiber.Ctx) error {
	a, _ := static.Find(static.Path("worker.js"))
	c.Set(fiber.HeaderContentType, a.ContentType)
	c.Set(fiber.HeaderXContentTypeOptions, "nosniff")
	c.Set(fiber.HeaderCacheControl, "no-cache")
	return c.Send(a.Body)
}

// manifest is the static one, in a language and under the site's own name.
func (s *Server) manifest(c *fiber.Ctx) error {
	a, _ := static.Find(static.Path("manifest.json"))
	language := site.LanguageOf(c)
	w, english := words.In(language), words.In(words.English)
	name, description := w.SiteName(), w.SiteAboutApp()
	quoted := func(text string) string {
		encoded, _ := json.Marshal(text) // a string cannot fail
		return string(encoded)
	}
	englishName, englishDescription := english.SiteName(), english.SiteAboutApp()
	c.Set(fiber.HeaderContentType, a.ContentType)
	c.Set(fiber.HeaderXContentTypeOptions, "nosniff")
	c.Set(fiber.HeaderCacheControl, "no-cache")
	c.Set(fiber.HeaderVary, "Accept-Language, Cookie")
	return c.SendString(strings.NewReplacer(
		quoted(englishName), quoted(cmp.Or(s.Site.Name, name)), quoted(englishDescription), quoted(description), `"en"`, quoted(string(language)),
	).Replace(string(a.Body)))
}

// favicon is asked for by browsers that are showing JSON.
func favicon(c *fiber.Ctx) error { return c.Redirect(static.Path("icon-192.png")) }
