package table

import (
	"cmp"
	"net/url"
	"slices"
	"strconv"
	"time"

	"github.com/gofiber/fiber/v2"

	"tenthousand/app/lobby"
	"tenthousand/app/play"
	"tenthousand/app/web/site"
	"tenthousand/engine"
	"tenthousand/engine/bot"
	"tenthousand/views/parts"
	"tenthousand/views/seats"
	tableview "tenthousand/views/table"
)

// reactionShownFor covers a page that has no script and loads every three seconds.
const reactionShownFor = 6 * time.Second

// presenceAt is who is at a table, and what they say that a visitor may hear.
func presenceAt(g play.Game, visitor engine.PlayerID, now time.Time) []seats.Presence {
	all := make([]seats.Presence, len(g.Players))
	for seat, a := range g.Attendance[:min(len(g.Attendance), len(all))] {
		s := &all[seat]
		s.Here, s.AwaySince = a.Here || g.Holds(visitor, engine.Seat(seat)), a.AwaySince
		if !slices.Contains(a.HiddenFrom, visitor) {
			s.Reaction, s.Serial, s.Fresh = a.Reaction, a.Reactions, now.Sub(a.ReactedAt) < reactionShownFor
		}
	}
	for seat, name := range g.Called[:min(len(g.Called), len(all))] {
		all[seat].Former = name.Former
	}
	if seat, remark := bot.Remark(g.State); remark != "" && now.Sub(g.UpdatedAt) < reactionShownFor {
		all[seat] = seats.Presence{Reaction: remark, Serial: g.Last.Version, Fresh: true}
	}
	return all
}

// React shows a reaction at a table. It leaves the sender's page as it is.
func (h *Handlers) React(r *site.Request) error {
	g, err := h.Games.Show(r.Context, r.GameID(), r.Me.ID)
	if err != nil {
		return err
	}
	reaction, unknown := engine.ParseReaction(r.Form.Get("reaction"))
	err = cmp.Or(lobby.CheckReaction(g, r.Me.ID), unknown)
	if err == nil {
		err = r.Spend(r.Rates.Reactions)
	}
	if err == nil {
		g, err = h.Tables.React(r.Context, g, r.Me.ID, reaction)
	}
	switch {
	case r.FromProgram():
		return h.answer(r, g, err)
	case err != nil && !r.FromHtmx() && site.Explain(err).Status == fiber.StatusTooManyRequests:
		r.Status(fiber.StatusTooManyRequests).Set(fiber.HeaderRetryAfter, "5")
		return h.render(r, g, h.asLeft(r, g), err)
	case err != nil:
		return h.refuse(r, g, err)
	case r.FromHtmx():
		return r.Render(h.Layout.Of(r.Context, g, r.Me.ID).Fragment())
	}
	// Without the script the page loads again, so what was lifted and typed goes with it.
	held := url.Values{"keep": r.Form.All("keep")}
	if typed := cmp.Or(r.Form.Text("faces"), r.Form.Text("points")); typed != "" {
		held.Set("faces", typed)
	}
	if held.Encode() == "" {
		return r.SeeOther(parts.GamePath(g.ID))
	}
	held.Set("version", r.Form.Get("version"))
	return r.SeeOther(parts.GamePath(g.ID) + "?" + held.Encode())
}

// asLeft is the visitor's table with what the request says was lifted and typed, if that was at this version.
func (h *Handlers) asLeft(r *site.Request, g play.Game) *tableview.Table {
	t := h.Layout.Of(r.Context, g, r.Me.ID)
	if r.Form.Get("version") == strconv.Itoa(g.Version) {
		t.Lifted, _ = r.Form.Keep()
		t.Typed = cmp.Or(r.Form.Text("faces"), r.Form.Text("points"))
	}
	return t
}
