// Package tournaments answers for a tournament: setting one up, entering it, running it and watching it.
package tournaments

import (
	"github.com/gofiber/fiber/v2"

	"tenthousand/app/club"
	"tenthousand/app/lobby"
	"tenthousand/app/memo"
	"tenthousand/app/tournament"
	"tenthousand/app/web/live"
	"tenthousand/app/web/site"
	"tenthousand/views/parts"
	"tenthousand/views/words"
)

const namesHeld = 50_000 // of all tournaments, revisions and languages together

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
	worded  *memo.Cache[wording, []string]
	glances *memo.Cache[glance, *tournament.Tournament]
}

type wording struct {
	tournament tournament.ID
	revision   int64
	language   words.Language
}

// New returns the handlers.
func New(s Services) *Handlers {
	return &Handlers{s, memo.New[wording, []string](namesHeld), memo.New[glance, *tournament.Tournament](glancesHeld)}
}

// Handler is one that is given the tournament in its address.
type Handler func(*site.Request, *tournament.Tournament) error

// With finds the tournament for a handler. A request whose "seen" is its revision first waits for the next one,
// and if none comes a page's script is answered with 204.
func (h *Handlers) With(handler Handler) func(*site.Request) error {
	return func(r *site.Request) error {
		t, err := h.Tournaments.Get(r.Context, site.CleanID[tournament.ID](r.Params("id")))
		news := true
		if seen, unseen := r.Form.Integer("seen"); err == nil && unseen == nil && r.Method() != fiber.MethodPost {
			t, news, err = h.await(r, t, int64(seen))
		}
		switch {
		case err != nil:
			return err
		case !news && r.FromHtmx():
			return noNews(r)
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
