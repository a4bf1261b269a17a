package views

import (
	"context"

	"github.com/a-h/templ"

	"tenthousand/engine"
	"tenthousand/engine/review"
	"tenthousand/views/internal/parts"
)

func english() Speaker { return In(context.Background()) }

// Deprecated: this is English alone. Use [Speaker.Blunder].
func Blunder(d review.Decision) string { return english().Blunder(d).Text }

// Deprecated: this is English alone. Use [Speaker.Hint].
func Hint(throw engine.Dice, best engine.Choice, chance float64) Advice {
	return english().Hint(engine.Turn{Throw: throw}, best, chance)
}

// Deprecated: this is English alone. Use [Speaker.HintPending].
func HintPending(s Solving) Advice { return english().HintPending(s) }

// Deprecated: this is English alone. Pages set their own titles.
func Matchup(players []string) string { return parts.Matchup(english().w, players) }

// Deprecated: use [ChangeOfPlayer].
func FollowLink(p Page, path, owner, current string, hasPlayed bool) templ.Component {
	return ChangeOfPlayer{Path: path, Owner: owner, Current: current, Stored: hasPlayed}.Page(p)
}

// Deprecated: use [PrivateLink].
func OwnLink(p Page, link string, qr QR) templ.Component {
	return PrivateLink(p, Invitation{URL: link, QR: qr})
}

// EnglishName words a name as the first release did, which called a computer by its level.
func EnglishName(n Name) string { return english().w.PlainName(n) }
