// Package programs answers with a game's JSON: to a GET, and to any post that a program makes about the game.
package programs

import (
	"context"
	"time"

	"tenthousand/app/lobby"
	"tenthousand/app/play"
	"tenthousand/app/presence"
	"tenthousand/app/web/live"
	"tenthousand/app/web/site"
	"tenthousand/engine"
)

// longestWait is within the 20 s for which a request keeps its player present, and within most proxies' patience.
const longestWait = 15 * time.Second

// Handlers are this area's, with the services that they use.
type Handlers struct {
	Games    *play.Games
	Runner   *play.Runner
	Codes    *lobby.Codes
	Presence *presence.Tracker
	Hub      *live.Hub
}

// Show is a game, for scripts and for verify.
func (h *Handlers) Show(r *site.Request) error {
	g, err := h.Games.Show(r.Context, r.GameID(), r.Me.ID)
	if err != nil {
		return err
	}
	return h.Answer(r, g)
}

// Answer sends a game that the visitor may see, with the events that they want and once they have waited as they asked.
func (h *Handlers) Answer(r *site.Request, g play.Game) error {
	wanted, err := r.Wanted()
	if err == nil && wanted.Wait {
		g, err = h.awaitTurn(r, g)
	}
	if err != nil {
		return err
	}
	done, err := site.AdmitEvents(r, g.Version-wanted.Since)
	if err != nil {
		return err
	}
	defer done()
	document, err := h.Games.DocumentSince(r.Context, g, r.Me.ID, wanted.Since)
	if err != nil {
		return err
	}
	// If a code cannot be stored just now, the game is still worth having.
	if code, err := h.Codes.Of(r.Context, g, r.Me.ID); err == nil && code != "" {
		document.Code = &code
	}
	return site.SendJSON(r, document)
}

// awaitTurn returns the game once it is over or the visitor is to move, or else as it stands after the longest wait.
func (h *Handlers) awaitTurn(r *site.Request, g play.Game) (play.Game, error) {
	me := r.Me.ID
	if g.Attends(me) {
		h.Presence.Glimpse(g.ID, me)
	}
	ready := func(latest play.Game) bool {
		g = latest
		return g.Status == engine.Over || g.Status == engine.Playing && g.Holds(me, g.Turn.Seat)
	}
	if ready(h.Runner.Hurry(r.Context, g, me)) {
		return g, nil
	}
	ctx, cancel := context.WithTimeout(r.Context, longestWait)
	defer cancel()
	err := r.Idle(func() error { return h.Hub.Await(ctx, g.ID, r.Network(), ready) })
	return g, err
}
