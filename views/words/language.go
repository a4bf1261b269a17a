package words

import (
	"context"
	"embed"
	"io/fs"
	"regexp"
	"strings"
	"sync"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/text/language"
)

// Language is a BCP 47 tag for which there is a catalogue.
type Language string

const (
	English Language = "en"
	// Pseudo is English with an accent on every letter, so that any word which
	// is not in the catalogue stands out. It is given only to a request for it alone.
	Pseudo Language = "en-XA"
)

//go:embed *.toml
var files embed.FS

type library struct {
	offered    []Language // English first
	matcher    language.Matcher
	catalogues map[Language]func() *Catalogue // each is prepared when first needed
}

var loaded = sync.OnceValue(func() library { return load(files) })

func load(files fs.FS) library {
	l := library{offered: []Language{English}, catalogues: map[Language]func() *Catalogue{}}
	tags := []language.Tag{language.English}
	names, _ := fs.Glob(files, "*.toml") // the pattern is well formed
	for _, name := range names {
		own := Language(strings.TrimSuffix(name, ".toml"))
		l.catalogues[own] = sync.OnceValue(func() *Catalogue { return newCatalogue(files, own, own) })
		if own != English {
			l.offered, tags = append(l.offered, own), append(tags, language.Make(string(own)))
		}
	}
	l.catalogues[Pseudo] = sync.OnceValue(func() *Catalogue { return newCatalogue(files, Pseudo, English) })
	l.matcher = language.NewMatcher(tags)
	return l
}

// Negotiate chooses the best language for an Accept-Language header.
func Negotiate(accepted string) Language {
	if Language(accepted) == Pseudo {
		return Pseudo
	}
	best, known := negotiated.Get(accepted)
	if !known {
		l := loaded()
		_, place, confidence := l.matcher.Match(wishes(accepted)...)
		if confidence == language.No {
			place = 0
		}
		best = l.offered[place]
		if len(accepted) <= longestRemembered {
			negotiated.Add(strings.Clone(accepted), best)
		}
	}
	return best
}

// wishes lists the languages in a header, the most wanted first. The library
// refuses a whole list for one tag that it does not know, so it is given each alone.
func wishes(accepted string) []language.Tag {
	const mostRead = 64
	var readable []string
	entries := strings.SplitN(accepted, ",", mostRead+1)
	for _, entry := range entries[:min(len(entries), mostRead)] {
		for _, form := range []string{entry, subtags.ReplaceAllString(entry, "")} {
			if _, _, err := language.ParseAcceptLanguage(form); err == nil {
				readable = append(readable, form)
				break
			}
		}
	}
	tags, _, _ := language.ParseAcceptLanguage(strings.Join(readable, ",")) // which orders them
	return tags
}

// subtags are what follows a language, such as its region.
var subtags = regexp.MustCompile(`\b-[\w-]*`)

// negotiated is by header, since browsers send few different ones. New fails only on a size below 1.
var negotiated, _ = lru.New[string, Language](1024)

const longestRemembered = 128

// Offered lists the languages that a player can choose, English first.
func Offered() []Language { return loaded().offered }

// Find returns the language that a tag such as "de" or "pt-BR" names, in any case, or that of which it is a regional form.
func Find(tag string) (Language, bool) {
	base, _, _ := strings.Cut(tag, "-")
	for _, tag := range []string{tag, base} {
		for known := range loaded().catalogues {
			if strings.EqualFold(tag, string(known)) {
				return known, true
			}
		}
	}
	return "", false
}

// OwnName is what a language calls itself.
func (l Language) OwnName() string { return In(l).LanguageName() }

type languageKey struct{}

// In returns a language's catalogue. An unknown one is English.
func In(language Language) *Catalogue {
	if catalogue, ok := loaded().catalogues[language]; ok {
		return catalogue()
	}
	return In(English)
}

// With returns a context in which pages are worded in a language.
func With(ctx context.Context, language Language) context.Context {
	return context.WithValue(ctx, languageKey{}, In(language))
}

// From returns the catalogue of a context's language, which is English unless [With] has set one.
func From(ctx context.Context) *Catalogue {
	if c, ok := ctx.Value(languageKey{}).(*Catalogue); ok {
		return c
	}
	return In(English)
}

var accented = []rune("àƀçđèƒĝĥìĵķĺɱñòþɋŕšţùṽŵẋýžÀƁÇĐÈƑĜĤÌĴĶĹṀÑÒÞɊŔŠŢÙṼŴẊÝŽ")

func accent(text string) string {
	return strings.Map(func(r rune) rune {
		if i := strings.IndexRune("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ", r); i >= 0 {
			return accented[i]
		}
		return r
	}, text)
}
