package table

import "tenthousand/engine"

// readingOf draws each combination of some kept dice, with its points.
func (t *View) readingOf(m *markup, kept engine.Dice, reading engine.Reading) {
	for i, part := range reading {
		if i > 0 {
			m.tag(" + ")
		}
		m.tag(`<span class="set"><span class="unseen">`).text(t.w.Set(part)).tag(" </span>")
		for face, n := range facesOf(part, kept, reading) {
			for range n {
				m.die(engine.Face(face))
			}
		}
		m.tag("<b>").text(t.w.Number(part.Points)).tag("</b></span>")
	}
}

// facesOf counts a part's dice by face. At most one part of a reading is of mixed faces, and it takes what the others leave.
func facesOf(part engine.Part, kept engine.Dice, reading engine.Reading) (counts [engine.AllDice + 1]int) {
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

func ofOneFace(p engine.Part) bool { return p.Combo == engine.Singles || p.Combo == engine.OfAKind }
