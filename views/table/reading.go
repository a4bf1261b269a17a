package table

import (
	"tenthousand/engine/rules"
)

// readingOf draws each combination of some kept dice, with its points.
func (t *View) readingOf(m *markup, kept rules.Dice, reading rules.Reading) {
	for i, part := range reading {
		if i > 0 {
			m.tag(" + ")
		}
		m.tag(`<span class="set"><span class="unseen">`).text(t.w.Set(part)).tag(" </span>")
		for face, n := range facesOf(part, kept, reading) {
			for range n {
				m.die(rules.Face(face))
			}
		}
		m.tag("<b>").text(t.w.Number(part.Points)).tag("</b></span>")
	}
}

// facesOf counts a part's dice by face. At most one part of a reading is of mixed faces, and it takes what the others leave.
func facesOf(part rules.Part, kept rules.Dice, reading rules.Reading) (counts [rules.AllDice + 1]int) {
	if ofOneFace(part) {
		counts[part.Face] = part.Count
		return counts
	}
	for _, face := range kept {
		counts[face]++
	}
	for _, other := range reading {
		if ofOneFace(other) {
			counts[other.Face] -= other.Count
		}
	}
	return counts
}

func ofOneFace(p rules.Part) bool { return p.Combo == rules.Singles || p.Combo == rules.OfAKind }
