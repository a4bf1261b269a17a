package table

import (
	"context"
	"io"
	"net"
	"sync"

	"github.com/gofiber/fiber/v2"

	"tenthousand/app/play"
	"tenthousand/app/web/live"
	"tenthousand/app/web/site"
	"tenthousand/engine"
	tableview "tenthousand/views/table"
)

// Stream hands the connection to the hub. Taking it over from Fiber saves a
// pipe and its buffers for each stream, and shows at once when a client leaves.
func Stream(r *site.Request) error {
	id := r.GameID()
	if err := r.Games.MayWatch(r.Context, id, r.Me.ID); err != nil {
		return err
	}
	if err := r.Hub.Admits(r.Network()); err != nil {
		return err
	}
	if r.Method() == fiber.MethodHead {
		r.Set(fiber.HeaderContentType, "text/event-stream")
		return nil
	}
	audience := live.Audience{Viewer: r.Me.ID, Language: r.Words.Language()}
	if audience.Television = r.Form.Get("as") == "television"; audience.Television || spectating(r) {
		audience.Viewer = ""
	} else if g, err := r.Games.AtLeast(r.Context, id, 1); err == nil {
		r.AskForOdds(g)
	}
	// r is not to be touched once this returns, and closing fasthttp's wrapper would close nothing.
	hub, network, conn := r.Hub, r.Network(), r.Ctx.Context().Conn()
	s := &sitting{
		conn: conn, players: r.Players, tracker: r.Presence, me: r.Me, viewer: audience.Viewer,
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

// Pusher draws the tables that a site's hub pushes.
type Pusher struct{ *site.Site }

// spareTables saves a kilobyte of garbage for each audience of each move.
var spareTables = sync.Pool{New: func() any { return new(tableview.Table) }}

// Render is for [live.Config].
func (p Pusher) Render(ctx context.Context, w io.Writer, g play.Game, viewer engine.PlayerID) error {
	t := spareTables.Get().(*tableview.Table)
	defer spareTables.Put(t)
	return lay(ctx, t, p.Site, g, viewer).Fragment().Render(p.Named(ctx), w)
}

// RenderTelevision is for [live.Config].
func (p Pusher) RenderTelevision(ctx context.Context, w io.Writer, g play.Game) error {
	return Of(ctx, p.Site, g, "").TelevisionFragment().Render(p.Named(ctx), w)
}

// AwaitsOdds is for [live.Config].
func (p Pusher) AwaitsOdds(ctx context.Context, g play.Game, viewer engine.PlayerID) bool {
	return site.UsesOdds(g, viewer) && p.Odds.InPlay(ctx, g.Setup.Rules) == nil
}
