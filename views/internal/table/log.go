package table

import (
	"github.com/a-h/templ"

	"tenthousand/engine"
	"tenthousand/views/internal/parts"
	"tenthousand/views/internal/words"
)

// The log is written without a template, in which it was a quarter of a table's cost.

const turnsInLog = 10

func (t *View) recentTurns() templ.Component {
	list, n := make([]byte, 0, 1024), 0
	for turn := range t.Log() {
		list = append(list, "<li>"+t.Looks.Of(turn.Seat).HTML()+logEntry(t.w, t.name(turn.Seat), turn)+"</li>"...)
		if n++; n == turnsInLog {
			break
		}
	}
	return templ.Raw(string(list))
}

// LogEntry is one turn of a game's log.
func LogEntry(w *words.Catalogue, look parts.Look, name string, turn engine.PastTurn) templ.Component {
	return templ.Raw(look.HTML() + logEntry(w, name, turn))
}

func logEntry(w *words.Catalogue, name string, turn engine.PastTurn) string {
	class, result := "gain", "+"+w.Number(turn.Points)
	if turn.End != engine.EndBanked {
		class, result = "loss", setback(w, turn)
	} else if turn.Taken.Points > 0 {
		result = w.LogTakenOver(turn.Points, turn.Taken.Points)
	}
	return "<bdi>" + templ.EscapeString(name) + `</bdi><span class="` + class + `">` + templ.EscapeString(result) + "</span><b>" + w.Number(turn.Score) + "</b>"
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
