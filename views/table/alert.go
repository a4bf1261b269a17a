package table

import (
	"slices"
	"time"

	"tenthousand/engine"
	"tenthousand/views/parts"
	"tenthousand/views/story"
	"tenthousand/views/words"
)

// Alert is a game as a notification tells of it.
type Alert struct {
	engine.State
	Names []string      // by seat
	Left  time.Duration // for the move
}

// OfChallenge is for someone whose seat is held.
func (a Alert) OfChallenge(w *words.Catalogue) (title, body string) {
	host := a.Names[max(0, slices.IndexFunc(a.Players, func(p engine.Player) bool { return p.Player == a.Setup.Host }))]
	body = parts.RulesName(w, a.Setup.Rules)
	if a.Setup.Clock > 0 {
		body += " · " + parts.ClockMark(w, a.Setup.Clock)
	}
	if a.Setup.RematchOf != "" {
		return w.AlertRematch(host).String(), body
	}
	return w.MeetChallengedBy(host).String(), body
}

// OfFullTable is for someone who does not move first.
func (a Alert) OfFullTable(w *words.Catalogue) (title, body string) {
	return w.AlertTableFull(), parts.Matchup(w, a.Names)
}

// OfTurn is for the mover.
func (a Alert) OfTurn(w *words.Catalogue) (title, body string) {
	if a.Last == nil {
		return w.AlertYouStart(), parts.Matchup(w, a.Names)
	}
	return w.GamesYourTurn(), story.Of(w, &a.State, a.Names, "").Outcome(*a.Last).String()
}

// OfLittleTime is for the mover, too.
func (a Alert) OfLittleTime(w *words.Catalogue) (title, body string) {
	return w.AlertLittleTime(w.Span(a.Left)), parts.Matchup(w, a.Names)
}
