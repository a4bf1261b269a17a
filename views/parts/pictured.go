package parts

import (
	"strings"

	"github.com/a-h/templ"

	"tenthousand/engine/refusal"
	"tenthousand/engine/rules"
	"tenthousand/views/words"
)

// Pictured is a text with dice drawn in the places where it names them, in this order, as [words.Faces] does.
func Pictured(text string, named ...rules.Dice) templ.Component {
	var pieces []templ.Component
	for _, dice := range named {
		if before, after, found := strings.Cut(text, words.Faces(dice)); found && len(dice) > 0 {
			pieces, text = append(pieces, templ.Raw(templ.EscapeString(before)), DiceRow(dice, "")), after
		}
	}
	return templ.Join(append(pieces, templ.Raw(templ.EscapeString(text)))...)
}

// NamedBy is the dice of the own combinations that a refusal names.
func NamedBy(why refusal.Error) (named []rules.Dice) {
	for _, part := range rules.PartsOf(why) {
		if part.Combo == rules.OwnCombo {
			named = append(named, part.Dice())
		}
	}
	return named
}
