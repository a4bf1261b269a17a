// Package pattern reads the text of one message, such as "<b>{player:name}</b> banked {points:n}".
package pattern

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
)

// Kind says what a piece of a message is. An argument's kind follows its name, after a colon.
type Kind string

// The kinds of piece.
const (
	Literal Kind = "literal"
	Tag     Kind = "tag" // <b>, <code> or <kbd>, or the end of one, or of a link

	String Kind = ""
	Number Kind = "n"
	Name   Kind = "name"   // a player's, which may run from right to left
	Person Kind = "person" // a name, unless it is the reader's: then the message that ends in "_you" is used
	Time   Kind = "time"   // which the script shows in the reader's zone
	Link   Kind = "link"   // written <a>; its argument is the address
)

// Count is the number by which a message's plural form is chosen.
const Count = "count"

// Piece is literal text, a tag, or an argument and its name.
type Piece struct {
	Kind Kind
	Text string
}

// IsArgument reports whether the caller supplies the piece.
func (p Piece) IsArgument() bool { return p.Kind != Literal && p.Kind != Tag }

var marker = regexp.MustCompile(`\{[a-z_]+(:(n|name|person|time))?\}|</?(a|b|code|kbd)>`)

// Parse splits a message. Whatever is not an argument or a known tag is text.
func Parse(message string) (pieces []Piece) {
	from := 0
	for _, at := range marker.FindAllStringIndex(message, -1) {
		if at[0] > from {
			pieces = append(pieces, Piece{Literal, message[from:at[0]]})
		}
		pieces, from = append(pieces, marked(message[at[0]:at[1]])), at[1]
	}
	if from < len(message) {
		pieces = append(pieces, Piece{Literal, message[from:]})
	}
	return pieces
}

func marked(text string) Piece {
	switch name, kind, _ := strings.Cut(strings.Trim(text, "{}"), ":"); {
	case text == "<a>":
		return Piece{Link, "link"}
	case text[0] == '<':
		return Piece{Tag, text}
	case name == Count:
		return Piece{Number, Count}
	default:
		return Piece{Kind(kind), name}
	}
}

// Arguments lists those of all a message's forms: the count, then the rest by
// name, so that rewording a message cannot change which is which.
func Arguments(plural bool, forms ...string) (arguments []Piece) {
	if plural {
		forms = append(slices.Clip(forms), "{"+Count+"}")
	}
	for _, form := range forms {
		arguments = append(arguments, slices.DeleteFunc(Parse(form), func(p Piece) bool { return !p.IsArgument() })...)
	}
	order := func(p Piece) string { return strings.TrimPrefix(p.Text, Count) }
	slices.SortFunc(arguments, func(a, b Piece) int { return cmp.Compare(order(a), order(b)) })
	return slices.Compact(arguments)
}
