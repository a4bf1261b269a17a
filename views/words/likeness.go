package words

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	lru "github.com/hashicorp/golang-lru/v2"
	"github.com/mtibben/confusables"
	"golang.org/x/text/unicode/norm"

	"tenthousand/engine"
)

// likeness is equal for names that a reader could take for each other: it ignores
// case, accents, spacing and punctuation, and letters that other scripts share (UTS #39).
func likeness(name string) string {
	like, known := likenesses.Get(name)
	if !known {
		like = skeleton(name)
		likenesses.Add(name, like)
	}
	return like
}

// Alike reports whether a reader could take two names for each other.
func Alike(a, b string) bool { return likeness(a) == likeness(b) }

// likenesses spares a table from working out its names' at every move. New fails only on a size below 1.
var likenesses, _ = lru.New[string, string](8192)

func skeleton(name string) string {
	// The table keeps capitals apart from small letters, so it is applied to both. It reads I as l.
	folded := confusables.Skeleton(strings.ToLower(confusables.Skeleton(norm.NFKD.String(name))))
	return strings.Map(func(r rune) rune {
		switch {
		case r == 'i':
			return 'l'
		case 'a' <= r && r <= 'z':
		case unicode.In(r, unicode.Z, unicode.P, unicode.Cf, unicode.Inherited, unicode.Other_Default_Ignorable_Code_Point):
			return -1
		}
		return r
	}, folded)
}

// Resemblance is how much a name is like a computer's.
type Resemblance int

const (
	Unlike Resemblance = iota
	// Like is a name that a person may well have, such as Pip.
	Like
	// Posing is one that states a level, such as "Tally (Medium)" or "Hard".
	Posing
)

var ornament = regexp.MustCompile(`\b\d+\b|\d+$|\p{S}`)

// Resemblance compares a typed name with the computers', in this language and in English.
func (c *Catalogue) Resemblance(typed string) Resemblance {
	if strings.ContainsFunc(typed, func(r rune) bool { return unicode.IsDigit(r) || unicode.IsSymbol(r) }) {
		if strings.Contains(typed, "🤖") {
			return max(Like, c.Resemblance(strings.ReplaceAll(typed, "🤖", "")))
		}
		typed = ornament.ReplaceAllString(typed, "")
	}
	bare := likeness(typed)
	return max(c.computers[bare], In(English).computers[bare])
}

// computersNames is by [likeness].
func (c *Catalogue) computersNames() map[string]Resemblance {
	names := map[string]Resemblance{}
	kinds := strings.Fields(c.NameWordsForComputer())
	for _, kind := range []engine.Kind{engine.Easy, engine.Medium, engine.Hard} {
		own, level := c.Character(kind, 0), c.Opponent(string(kind))
		names[likeness(own)], names[likeness(level)] = Like, Posing
		for _, word := range append(kinds, own) {
			names[likeness(word+level)], names[likeness(level+word)] = Posing, Posing
		}
		for _, word := range kinds {
			names[likeness(word)], names[likeness(own+word)] = Like, Posing
		}
	}
	return names
}

// The marks that may stand on one letter. Writing that needs the most, such as Tibetan or Burmese, has its own, which lie close.
const mostAccents, mostMarks = 2, 4

// unstacked drops the marks that would pile up beyond a name's line.
func unstacked(name string) string {
	const firstMark = '\u0300'
	var stack []rune
	return strings.Map(func(r rune) rune {
		if r < firstMark || !unicode.In(r, unicode.Mn, unicode.Me) {
			if r < firstMark || !unicode.Is(unicode.Cf, r) { // a joiner does not begin a new letter
				stack = stack[:0]
			}
			return r
		}
		if unicode.Is(unicode.Variation_Selector, r) {
			return r
		}
		if len(stack) >= mostMarks || len(stack) >= mostAccents && unicode.Is(unicode.Inherited, r) || slices.Contains(stack, r) {
			return -1
		}
		stack = append(stack, r)
		return r
	}, name)
}
