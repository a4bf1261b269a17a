package site

import (
	"net/url"
	"strings"

	"github.com/gofiber/fiber/v2"

	"tenthousand/views/parts"
	"tenthousand/views/words"
)

const languageCookie = "tenthousand_language"

// LanguageOf goes by the address, the page that is asking, what was last chosen in this browser, and the browser's own list, in that order.
func LanguageOf(c *fiber.Ctx) words.Language {
	for _, tag := range []string{c.Query("lang"), c.Get(parts.PageLanguage), c.Cookies(languageCookie)} {
		if language, found := words.Find(tag); found {
			return language
		}
	}
	return words.Negotiate(c.Get(fiber.HeaderAcceptLanguage))
}

// Speak words the rest of the answer in a language.
func (r *Request) Speak(language words.Language) {
	r.Context = words.With(r.Context, language)
	r.Words = words.From(r.Context)
}

// RememberLanguage makes a language this browser's choice.
func (r *Request) RememberLanguage(language words.Language) {
	r.keepCookie(languageCookie, string(language))
}

// renewLanguage takes a page's address as a choice, since its links have no language of their own, and keeps an earlier one from lapsing.
func (r *Request) renewLanguage() {
	for _, tag := range []string{r.Query("lang"), r.Cookies(languageCookie)} {
		if language, found := words.Find(tag); found {
			r.RememberLanguage(language)
			return
		}
	}
}

// address gives this page again, in any language. The answer to a post has none, so the page that sent it stands in.
func (r *Request) address() string {
	asked := r.OriginalURL()
	if r.Method() != fiber.MethodGet && r.Method() != fiber.MethodHead {
		asked = r.Get(fiber.HeaderReferer)
		if !r.site.isOwnOrigin(asked, r.client) {
			return "/"
		}
	}
	page, err := url.Parse(asked)
	if err != nil || r.Method() == fiber.MethodPost && page.Path == r.Path() { // as after a second refusal
		return "/"
	}
	if query := page.Query(); query.Has("lang") {
		query.Del("lang")
		page.RawQuery = query.Encode()
	}
	return OwnAddress(page.RequestURI())
}

// OwnAddress returns a path with its query, or the home page's if a browser could take it for another site.
func OwnAddress(text string) string {
	if _, err := url.ParseRequestURI(text); err != nil || text[0] != '/' || strings.HasPrefix(text, "//") || strings.HasPrefix(text, `/\`) {
		return "/"
	}
	return text
}
