// Package shortcode makes and reads the codes that people carry from one screen to another.
package shortcode

import (
	"crypto/rand"
	"strings"
	"unicode"
)

// Letters are what a code is made of. It is read aloud, and typed with a remote.
// So it has letters alone, with no vowel that could make a word, and few that sound alike.
const Letters = "BCDFGHJKLNQRSTWXZ"

// Kind is what a code is for. Each has its own length, which is its value.
type Kind int

// The kinds of code.
const (
	Table      Kind = 6
	Tournament Kind = 7
	Device     Kind = 8
)

// New draws a code, any one as likely as another.
func (k Kind) New() string {
	code := make([]byte, 0, k)
	for len(code) < int(k) {
		var drawn [1]byte
		rand.Read(drawn[:])
		if i := int(drawn[0] % 32); i < len(Letters) {
			code = append(code, Letters[i])
		}
	}
	return string(code)
}

// Parse reads a code as it was typed, and reports whether it could be one of this kind.
func (k Kind) Parse(typed string) (string, bool) {
	code := Bare(typed)
	return code, len(code) == int(k) && strings.Trim(code, Letters) == ""
}

// Bare is what was typed in capitals, without spaces, punctuation, or the invisible marks that copying picks up.
func Bare(typed string) string {
	return strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.White_Space, unicode.P, unicode.Cf) {
			return -1
		}
		return unicode.ToUpper(r)
	}, typed)
}

// Grouped is a code as it is shown: in two halves.
func Grouped(code string) string { return code[:len(code)/2] + " " + code[len(code)/2:] }
