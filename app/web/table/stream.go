package table

import (
	"context"
	"io"
	"net"

	"github.com/gofiber/fiber/v2"

	"tenthousand/app/play"
	"tenthousand/app/web/live"
	"tenthousand/app/web/site"
	"tenthousand/engine"
	"tenthousand/engine/solver"
	tableview "tenthousand/views/table"
	"tenthousand/views/words"
)

// Stream hands the connection to the hub. Taking it over from Fiber saves a
// pipe and its buffers for each stream, and shows at once when a client leaves.
func (h *Handlers) Stream(r *site.Request) error {
	id := r.GameID()
	if err := h.Games.MayWatch(r.Context, id, r.Me.ID); err != nil {
		return err
	}
	if err := h.Hub.Admits(r.Network()); err != nil {
		return err
	}
	if r.Method() == fiber.MethodHead {
		r.Set(fiber.HeaderContentType, "text/event-stream")
		return nil
	}
	audience := live.Audience{Viewer: r.Me.ID, Language: r.Words.Language(), Television: r.Form.Get("as") == "television"}
	audience.Whole = !takesUpdates(r)
	if audience.Television || spectating(r) {
		audience.Viewer = ""
	} else if g, err := h.Games.AtLeast(r.Context, id, 1); err == nil {
		site.AskForOdds(r, h.Odds, g)
	}
	// r is not to be touched once this returns, and closing fasthttp's wrapper would close nothing.
	hub, network, conn := h.Hub, r.Network(), r.Ctx.Context().Conn()
	s := &sitting{
		conn: conn, players: h.Players, tracker: h.Presence, me: r.Me, viewer: audience.Viewer,
		hidden: outOfSight(r), endTurn: r.KeepTurn(),
	}
	r.Ctx.Context().HijackSetNoResponse(true)
	// Returning at once lets go of the request and its 16 KB buffer. The hub owns the goroutine.
	r.Ctx.Context().Hijack(func(net.Conn) {
		go func() {
			defer s.end()
			hub.Serve(conn, id, audience, network, s.follow)
		}()
	})
	return nil
}

// takesUpdates is true of a reader that can put a table together from what has changed, as static/js/table.js does.
func takesUpdates(r *site.Request) bool { return r.Get("Takes-Updates") == "true" }

// Pusher draws the tables that a site's hub pushes.
type Pusher struct {
	Site   *site.Site
	Layout *Layout
}

// Lay is for [live.Config]. Spectators' tables are compared in English, once for all their languages.
func (p Pusher) Lay(g *play.Game, viewer engine.PlayerID) live.Draw {
	laid := p.Layout.lay(g, viewer)
	var shared *tableview.Parts
	var update tableview.Update
	var compared *tableview.Parts // that which the update builds on
	return func(ctx context.Context, w io.Writer, to live.Audience, since *tableview.Parts) (*tableview.Parts, error) {
		ctx = p.Site.Named(ctx)
		worded := func(ctx context.Context) *tableview.Parts {
			return tableview.Live(ctx, p.Layout.word(ctx, g, new(*laid))).Parts()
		}
		switch {
		case to.Television:
			return nil, screen(ctx, p.Layout.word(ctx, g, new(*laid))).Draw().Render(ctx, w)
		case to.Whole:
			return nil, worded(ctx).Whole().Render(ctx, w)
		case viewer != "":
			own := worded(ctx)
			return own, own.Since(since).Draw().Render(ctx, w)
		case shared == nil:
			shared = worded(words.With(ctx, words.English))
			fallthrough
		case since != compared:
			update, compared = shared.Since(since), since
		}
		if to.Language == words.English {
			return shared, update.Draw().Render(ctx, w)
		}
		names := p.Layout.names(ctx, g)[:len(g.Called)]
		return shared, update.In(words.From(ctx), names, func() *tableview.Parts { return worded(ctx) }).Render(ctx, w)
	}
}

// AwaitsOdds is for [live.Config].
func (p Pusher) AwaitsOdds(ctx context.Context, g play.Game, viewer engine.PlayerID) bool {
	if !site.UsesOdds(g, viewer) {
		return false
	}
	game := solver.GameOf(g.State)
	best := p.Layout.Odds.InPlay(ctx, game)
	return best == nil || !best.Exact() && game.CheckExact() == nil
}
