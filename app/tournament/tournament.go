// Package tournament runs rounds of games at many tables: who has entered, who sits where, the bell and the standings.
// It stores no score. Who sat at a table, and how it ended, is in that game's events.
package tournament

import (
	"slices"
	"time"

	"tenthousand/app/club"
	"tenthousand/app/play"
	"tenthousand/app/player"
	"tenthousand/engine"
	"tenthousand/engine/refusal"
)

// ID is the part of a tournament's address that names it. It lets anyone watch, and nothing else.
type ID = engine.TournamentID

// Why something cannot be done in a tournament.
var (
	ErrNoSuchTournament = refusal.Error{Kind: refusal.Missing, Code: "no_such_tournament"}
	ErrNotOrganiser     = play.ErrNotOrganiser
	ErrOver             = refusal.Error{Code: "tournament_over"}
	// ErrChanged refuses what was decided on a tournament as it no longer is.
	ErrChanged = refusal.Error{Kind: refusal.Stale, Code: "tournament_changed"}
)

// Tournament is a snapshot of one. It is never changed once made, so it can be shared.
type Tournament struct {
	ID        ID
	Name      string // empty if it has been reset, or its author is banned
	Plan      Plan
	Club      club.ID // only for the eyes of that club's members
	CreatedAt time.Time
	// Revision rises with every change to anything here.
	Revision int64

	EntryOpen bool
	// Code lets someone enter or claim a name, and Invitation makes one more organiser. Both are for the organisers to show.
	Code, Invitation string

	Organisers []player.Profile // in the order in which they came
	Entrants   []*Entrant       // the same
	Rounds     []Round          // that have begun
	Standings  []Standing       // of every entrant, the best first

	secret    string
	decisions int64
}

// Stage is how far a tournament has got.
type Stage string

// The stages. A tournament that is over goes on if a round is added, or a table's last entry is undone.
const (
	Entering Stage = "entering"
	Playing  Stage = "playing"
	Between  Stage = "between"
	Over     Stage = "finished"
)

// Stage says how far the tournament has got.
func (t *Tournament) Stage() Stage {
	switch {
	case len(t.Rounds) == 0:
		return Entering
	case !t.Latest().Done():
		return Playing
	case len(t.Rounds) < t.Plan.Rounds:
		return Between
	}
	return Over
}

// Latest is the last round to have begun. Before the first it is round 0, which has no tables.
func (t *Tournament) Latest() Round {
	if len(t.Rounds) == 0 {
		return Round{}
	}
	return t.Rounds[len(t.Rounds)-1]
}

// Organises reports whether a player is one of the organisers.
func (t *Tournament) Organises(id engine.PlayerID) bool { return t.organiser(id) >= 0 }

func (t *Tournament) organiser(id engine.PlayerID) int {
	return slices.IndexFunc(t.Organisers, func(p player.Profile) bool { return p.ID == id })
}

// CheckOrganiser refuses anyone else.
func (t *Tournament) CheckOrganiser(id engine.PlayerID) error {
	switch i := t.organiser(id); {
	case i < 0:
		return ErrNotOrganiser
	case t.Organisers[i].Banned:
		return player.ErrBanned
	}
	return nil
}
