package player

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"
	"golang.org/x/text/unicode/norm"

	"tenthousand/engine/refusal"
)

const (
	longestName  = 24 // characters as a reader counts them: a flag or a family emoji is one
	longestTitle = 60
	heaviestName = 200 // bytes
)

// CleanName trims and normalises a name as it was typed, or refuses it.
func CleanName(typed string) (string, error) { return clean(typed, longestName) }

// CleanTitle is [CleanName] for a tournament's, which may be longer.
func CleanTitle(typed string) (string, error) { return clean(typed, longestTitle) }

func clean(typed string, longest int) (string, error) {
	if !utf8.ValidString(typed) {
		return "", refusal.Error{Code: "name_not_text"}
	}
	name := strings.TrimFunc(typed, isPadding)
	if strings.ContainsFunc(name, isControl) {
		return "", refusal.Error{Code: "name_has_controls"}
	}
	name = norm.NFC.String(strings.Join(strings.Fields(name), " "))
	switch length := uniseg.GraphemeClusterCount(name); {
	case !strings.ContainsFunc(name, isVisible):
		return "", refusal.Error{Code: "name_is_blank"}
	case length > longest:
		return "", refusal.Error{Code: "name_too_long", Most: longest, Count: length}
	case len(name) > heaviestName:
		return "", refusal.Error{Code: "name_too_heavy", Most: heaviestName}
	}
	return name, nil
}

// isPadding covers what pasting leaves around a name: spaces, a zero-width
// space, a byte-order mark, and the marks that contact lists put on either side.
func isPadding(r rune) bool {
	return unicode.IsSpace(r) || strings.ContainsRune("\u200b\ufeff\u200e\u200f", r)
}

// The joiners are not among these: Persian, Indic scripts and emoji need them.
func isControl(r rune) bool {
	return unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp)
}

func isVisible(r rune) bool {
	const blankBraille = '\u2800'
	return r != blankBraille &&
		!unicode.In(r, unicode.Z, unicode.M, unicode.Cf, unicode.Other_Default_Ignorable_Code_Point)
}
