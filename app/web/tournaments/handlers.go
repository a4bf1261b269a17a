// Package tournaments answers for a tournament: setting one up, entering it, running it and watching it.
package tournaments

import (
	"context"
	"time"

	"tenthousand/app/club"
	"tenthousand/app/lobby"
	"tenthousand/app/memo"
	"tenthousand/app/tournament"
	"tenthousand/app/web/live"
	"tenthousand/app/web/site"
	"tenthousand/views/parts"
	"tenthousand/views/words"
)

const (
	// longestWait is within most proxies' patience.
	longestWait = 15 * time.Second
	namesHeld   = 50_000 // of all tournaments, revisions and languages together
)

// Services are those that this area uses.
type Services struct {
	Tournaments *tournament.Tournaments
	Tables      *lobby.Tables
	Clubs       *club.Clubs
	Hub         *live.Hub
}

// Handlers are this area's.
type Handlers struct {
	Services
	worded *memo.Cache[wording, []string]
}

type wording struct {
	tournament tournament.ID
	revision   int64
	language   words.Language
}

// New returns the handlers.
func New(s Services) *Handlers { return &Handlers{s, memo.New[wording, []string](namesHeld)} }

// Handler is one that is given the tournament in its address.
type Handler func(*site.Request, *tournament.Tournament) error

// With finds the tournament for a handler. A request whose "seen" is its revision first waits for the next one, or for [longestWait].
func (h *Handlers) With(handler Handler) func(*site.Request) error {
	return func(r *site.Request) error {
		t, err := h.Tournaments.Get(r.Context, site.CleanID[tournament.ID](r.Params("id")))
		if err == nil && hasSeen(r, t) {
			t, err = h.await(r, t)
		}
		if err != nil {
			return err
		}
		return handler(r, t)
	}
}

// ForOrganiser is [Handlers.With] for what nobody else may see or do.
func (h *Handlers) ForOrganiser(handler Handler) func(*site.Request) error {
	return h.With(func(r *site.Request, t *tournament.Tournament) error {
		if err := t.CheckOrganiser(r.Me.ID); err != nil {
			return err
		}
		return handler(r, t)
	})
}

// hasSeen reports whether the page that asks shows the tournament as it is.
func hasSeen(r *site.Request, t *tournament.Tournament) bool {
	seen, err := r.Form.Integer("seen")
	return err == nil && int64(seen) == t.Revision
}

func (h *Handlers) await(r *site.Request, t *tournament.Tournament) (*tournament.Tournament, error) {
	ctx, cancel := context.WithTimeout(r.Context, longestWait)
	defer cancel()
	err := r.Idle(func() error {
		return h.Hub.AwaitTournament(ctx, t.ID, r.Network(), func() bool {
			revision, _ := h.Tournaments.Revision(r.Context, t.ID) // what fails is tried at the next check
			return revision > t.Revision
		})
	})
	if err != nil {
		return nil, err
	}
	return h.Tournaments.Get(r.Context, t.ID)
}

// names is what the entrants are called in the reader's language, by [tournament.Entrant.Index]. It is shared, and must not be changed.
func (h *Handlers) names(r *site.Request, t *tournament.Tournament) []string {
	names, _ := h.worded.Get(wording{t.ID, t.Revision, r.Words.Language()}, len(t.Entrants)+1, func() ([]string, error) {
		return r.Words.Names(t.Called())[0], nil
	})
	return names
}

// backTo answers a command with the tournament's page, unless it has failed.
func backTo(r *site.Request, t *tournament.Tournament, err error) error {
	if err != nil {
		return err
	}
	return r.SeeOther(parts.TournamentPath(t.ID))
}
