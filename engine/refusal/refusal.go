// Package refusal is the one form in which anything says no to a player. It has no
// words: the catalogue has a sentence for each code, in every language.
package refusal

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// Kind says what would have to be different.
type Kind int

const (
	Invalid   Kind = iota // what was asked is malformed, or against the rules
	Forbidden             // it is for someone else to ask
	Missing               // what it names is not there
	Stale                 // things had already moved on
	Limited               // waiting will cure it
)

// Code names a refusal's sentence, under by_refusal in the catalogue.
type Code string

// Error is a refusal. Each code uses only some of the arguments.
type Error struct {
	Kind Kind
	Code Code

	Field, Typed             string // the form's field, and what was in it
	Count, Least, Most, Step int
	Choices                  []string // as they are typed
	Faces                    string   // as in "225"
	Parts                    []Part
}

// Part is a scoring combination that a sentence names. It mirrors rules.Part, whose package refuses things too.
type Part struct {
	Combo, Face, Count int
	Faces              string // of a table's own
}

// Error is for logs.
func (e Error) Error() string {
	if e.Field == "" && e.Typed == "" {
		return "refused: " + string(e.Code)
	}
	return fmt.Sprintf("refused: %s (%s %q)", e.Code, e.Field, Clip(e.Typed))
}

// Is goes by the code alone.
func (e Error) Is(target error) bool {
	other, ok := target.(Error)
	return ok && other.Code == e.Code
}

// Of returns the refusal in err, and whether there is one. Any other error is a fault.
func Of(err error) (Error, bool) { return errors.AsType[Error](err) }

// Is reports whether err is a refusal of one of these kinds.
func Is(err error, kinds ...Kind) bool {
	e, ok := Of(err)
	return ok && slices.Contains(kinds, e.Kind)
}

// NotAChoice refuses a field that holds none of its choices.
func NotAChoice(field, typed string, choices ...string) Error {
	return Error{Code: "not_a_choice", Field: field, Typed: typed, Choices: choices}
}

// Clip shortens input that is quoted back.
func Clip(typed string) string {
	const most = 40
	runes := []rune(strings.TrimSpace(typed))
	if len(runes) > most {
		return string(runes[:most]) + "…"
	}
	return string(runes)
}
