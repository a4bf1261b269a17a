package views

import (
	"context"

	"tenthousand/engine"
	"tenthousand/engine/review"
	"tenthousand/views/internal/learn"
	"tenthousand/views/internal/parts"
	"tenthousand/views/internal/table"
	"tenthousand/views/internal/words"
)

// Language is a BCP 47 tag. The zero value is English.
type Language = words.Language

// Negotiate chooses the best language for an Accept-Language header.
func Negotiate(accepted string) Language { return words.Negotiate(accepted) }

// Languages lists those that a player can choose.
func Languages() []Language { return words.Offered() }

// FindLanguage returns the one that a tag names, if pages can be had in it.
func FindLanguage(tag string) (Language, bool) { return words.Find(tag) }

// PageLanguage is the header by which a page's own requests ask for its language.
const PageLanguage = parts.PageLanguage

// WithLanguage returns a context in which pages are rendered in a language.
func WithLanguage(ctx context.Context, language Language) context.Context {
	return words.With(ctx, language)
}

// Name is what a seat is called: as it was typed, or else by who sits there.
type Name = words.Name

// Speaker words what a handler puts into a page: names, refusals and the coach's remarks.
type Speaker struct{ w *words.Catalogue }

// In returns the speaker of a context's language.
func In(ctx context.Context) Speaker { return Speaker{words.From(ctx)} }

// Language is the speaker's own.
func (s Speaker) Language() Language { return s.w.Language() }

// App is what the site is called, and what it is, on a home screen.
func (s Speaker) App() (name, description string) { return s.w.SiteName(), s.w.SiteAboutApp() }

// Name gives a seat without a typed name one in this language.
func (s Speaker) Name(n Name) string { return s.w.Name(n) }

// Names words the names of some tables or lists that are shown together, so that nobody can be taken for another.
func (s Speaker) Names(tables ...[]Name) [][]string { return s.w.Names(tables...) }

// ClubName words a club's name, which may be empty.
func (s Speaker) ClubName(typed string) string { return s.w.ClubName(typed) }

// PosesAsComputer reports whether a name says that it is a computer's.
func (s Speaker) PosesAsComputer(typed string) bool { return s.w.Resemblance(typed) == words.Posing }

// Refusal says why something was refused.
func (s Speaker) Refusal(why engine.Explanation) string { return s.w.Refusal(why) }

// Beside is [Speaker.Refusal] for a place next to the field at fault.
func (s Speaker) Beside(why engine.Explanation) string { return s.w.Beside(why) }

// Heading is the title of a [Problem].
func (s Speaker) Heading(code engine.Code) string { return s.w.Heading(code) }

// Blunder is what the coach says after one.
func (s Speaker) Blunder(d review.Decision) Advice { return Advice{Text: learn.Blunder(s.w, d)} }

// Hint is what the coach says when asked.
func (s Speaker) Hint(turn engine.Turn, best engine.Choice, chance float64) Advice {
	return Advice{Text: learn.Hint(s.w, turn, best, chance), Keep: best.Keep}
}

// HintPending is what the coach says while the odds are being worked out.
func (s Speaker) HintPending(progress Solving) Advice {
	return Advice{Text: learn.HintPending(s.w, progress)}
}

// Alert is a game as a notification tells of it.
type Alert = table.Alert

// AlertOfChallenge words an alert of a challenge or a rematch.
func (s Speaker) AlertOfChallenge(a Alert) (title, body string) { return a.OfChallenge(s.w) }

// AlertOfFullTable words an alert that a game has begun.
func (s Speaker) AlertOfFullTable(a Alert) (title, body string) { return a.OfFullTable(s.w) }

// AlertOfTurn words an alert to the mover.
func (s Speaker) AlertOfTurn(a Alert) (title, body string) { return a.OfTurn(s.w) }

// AlertOfLittleTime words an alert that the move's time is nearly out.
func (s Speaker) AlertOfLittleTime(a Alert) (title, body string) { return a.OfLittleTime(s.w) }

// OddsLabel is what the odds page calls a field.
func (s Speaker) OddsLabel(field string) string { return learn.OddsLabel(s.w, field) }
