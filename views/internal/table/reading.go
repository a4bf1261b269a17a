package table

import (
	"slices"
	"strings"

	"github.com/a-h/templ"

	"tenthousand/engine"
	"tenthousand/views/internal/parts"
)

// readingOf draws each combination of some kept dice, with its points. A table
// has dozens of these, so they are written without a template.
func (t *View) readingOf(kept engine.Dice, reading engine.Reading) templ.Component {
	var html strings.Builder
	for i, dice := range diceOf(kept, reading) {
		if i > 0 {
			html.WriteString(" + ")
		}
		html.WriteString(`<span class="set"><span class="unseen">` + templ.EscapeString(t.w.Set(reading[i])) + " </span>")
		for _, face := range dice {
			html.WriteString(`<i class="` + parts.FaceClass(face) + `"></i>`)
		}
		html.WriteString("<b>" + t.w.Number(reading[i].Points) + "</b></span>")
	}
	return templ.Raw(html.String())
}

// diceOf shares out the kept dice among a reading's parts. At most one part is of mixed faces, and it takes what is left.
func diceOf(kept engine.Dice, reading engine.Reading) []engine.Dice {
	shares, left := make([]engine.Dice, len(reading)), engine.Dice(slices.Sorted(slices.Values(kept)))
	for i, part := range reading {
		if part.Combo == engine.Singles || part.Combo == engine.OfAKind {
			shares[i] = slices.Repeat(engine.Dice{part.Face}, part.Count)
			first := slices.Index(left, part.Face)
			left = slices.Delete(left, first, first+part.Count)
		}
	}
	if mixed := slices.IndexFunc(shares, func(d engine.Dice) bool { return d == nil }); mixed >= 0 {
		shares[mixed] = left
	}
	return shares
}
