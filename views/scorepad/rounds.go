package scorepad

import (
	"strconv"

	"tenthousand/engine"
	"tenthousand/views/parts"
	"tenthousand/views/words"
)

// mostRounds bounds the sheet. A usual game has about twenty.
const mostRounds = 200

// round is a line of the sheet, by seat. A seat that has yet to play it, or never will, has a zero entry.
type round []engine.Entry

// rounds includes the one that is being played.
func (s Sheet) rounds() []round {
	sheets, count := s.Sheet(), 0
	if mover := s.Turn.Seat; s.Status == engine.Playing { // the box to be filled
		sheets[mover] = append(sheets[mover], engine.Entry{PastTurn: engine.PastTurn{Turn: s.Turn}})
	}
	for _, sheet := range sheets {
		count = max(count, len(sheet))
	}
	var rounds []round
	for i := max(count-mostRounds, 0); i < count; i++ {
		line := make(round, len(sheets))
		for seat, sheet := range sheets {
			if i < len(sheet) {
				line[seat] = sheet[i]
			}
		}
		rounds = append(rounds, line)
	}
	return rounds
}

func (s Sheet) entryText(e engine.Entry) string {
	switch {
	case e.End == engine.EndTimedOut:
		return s.W.PadPassed()
	case e.End == engine.EndBusted && !e.Struck:
		return s.W.LogBust()
	}
	return written(s.W, e.Points)
}

// written is an entry as it was typed, whether or not it counted.
func written(w *words.Catalogue, points int) string {
	return parts.Pick(points > 0, w.Number(points), w.LogBust())
}

func (s Sheet) correctionPath(e engine.Entry) string {
	return s.Path("/correct?seat=" + strconv.Itoa(int(e.Seat)) + "&turn=" + strconv.Itoa(e.Number))
}
