// Package tournaments draws a tournament for those who set it up, enter it or watch it, and has what its other pages share.
package tournaments

import (
	"fmt"
	"time"

	"tenthousand/app/player"
	"tenthousand/app/tournament"
	"tenthousand/engine"
	"tenthousand/views/parts"
	"tenthousand/views/words"
)

// View is a tournament as one reader sees it at one moment.
type View struct {
	T     *tournament.Tournament
	W     *words.Catalogue
	Names []string // by [tournament.Entrant.Index]
	Now   time.Time
	Me    *tournament.Entrant // the reader's own entry, or nil
}

// Title is what the tournament is called.
func (v View) Title() string { return v.W.TournamentName(v.T.Name) }

// Path is the tournament's page, under which all its others are.
func (v View) Path() string { return parts.TournamentPath(v.T.ID) }

// JoinPath is where the QR code leads. It is for the organisers to show.
func (v View) JoinPath() string { return "/join/" + v.T.Code }

// Page gives one of the tournament's pages its title and styles, and keeps it out of search engines.
func (v View) Page(p parts.Page) parts.Page {
	p.Private = true
	return parts.WithMoreStyles(parts.Titled(p, v.Title(), ""))
}

// Name is what an entrant is called.
func (v View) Name(e *tournament.Entrant) string { return v.Names[e.Index] }

// Look is an entrant's face and colour, as they have them at a table where nobody else does.
func Look(e *tournament.Entrant) parts.Look {
	look := player.LookOf(e.Listed)
	if e.Player.ID != "" {
		look = e.Player.Look()
	}
	return parts.LookOf(engine.Person, look.Face, look.Colour)
}

// Mark says why an entrant would have no table in the next round. It is empty for the others.
func (v View) Mark(e *tournament.Entrant) string {
	switch {
	case e.Withdrawn:
		return v.W.TournamentWithdrawn()
	case v.T.Stage() == tournament.Over:
		return ""
	case e.Away:
		return v.W.TournamentAway()
	case v.T.NeedsDevice(e):
		return v.W.TournamentNoDevice()
	}
	return ""
}

// timeLeft is worded as static/js/clock.js does.
func (v View) timeLeft(until time.Time) (millis int64, text string) {
	left := max(until.Sub(v.Now), 0)
	if left >= time.Hour {
		return left.Milliseconds(), v.W.Span(left)
	}
	seconds := (left.Milliseconds() + 999) / 1000
	return left.Milliseconds(), fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}
