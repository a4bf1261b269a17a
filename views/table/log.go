package table

import (
	"github.com/a-h/templ"

	"tenthousand/engine"
	"tenthousand/views/parts"
	"tenthousand/views/words"
)

const turnsInLog = 10

func (t *View) log(m *markup) {
	m.tag(`<section class="card log" aria-labelledby="log-title"><h2 id="log-title">`).text(t.w.TableTurns()).tag("</h2>")
	if t.Last == nil {
		m.tag(`<p class="quiet">`).text(t.w.TableEmptyLog()).tag("</p>")
	}
	m.tag("<ol>")
	n := 0
	for turn := range t.Log() {
		logEntry(m.tag("<li>"), t.w, t.Looks.Of(turn.Seat), t.name(turn.Seat), turn)
		m.tag("</li>")
		if n++; n == turnsInLog {
			break
		}
	}
	m.tag("</ol></section>")
}

// LogEntry is one turn of a game's log.
func LogEntry(w *words.Catalogue, look parts.Look, name string, turn engine.PastTurn) templ.Component {
	return drawing(func(m *markup) { logEntry(m, w, look, name, turn) })
}

func logEntry(m *markup, w *words.Catalogue, look parts.Look, name string, turn engine.PastTurn) {
	m.face(look).tag("<bdi>").text(name).tag("</bdi>")
	switch {
	case turn.End != engine.EndBanked:
		m.tag(`<span class="loss">`).text(setback(w, turn))
	case turn.Taken.Points > 0:
		m.tag(`<span class="gain">`).text(w.LogTakenOver(turn.Points, turn.Taken.Points))
	default:
		m.tag(`<span class="gain">+`).text(w.Number(turn.Points))
	}
	m.tag("</span><b>").text(w.Number(turn.Score)).tag("</b>")
}

// setback is how the log notes a turn that was not banked.
func setback(w *words.Catalogue, turn engine.PastTurn) string {
	switch {
	case turn.End == engine.EndWiped:
		return w.LogWiped()
	case turn.End == engine.EndTimedOut:
		return w.LogTimedOut()
	case turn.End == engine.EndResigned:
		return w.LogResigned()
	case turn.End == engine.EndSixWin:
		return w.LogAllAlike()
	case turn.Penalty > 0:
		return w.LogPenalty(turn.Penalty)
	case turn.Penalised:
		return w.LogFreePenalty()
	case turn.Points > 0:
		return w.LogBustOn(turn.Points)
	}
	return w.LogBust()
}
