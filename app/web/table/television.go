package table

import (
	"cmp"
	"errors"
	"net/url"
	"strings"

	"github.com/gofiber/fiber/v2"

	"tenthousand/app/lobby"
	"tenthousand/app/play"
	"tenthousand/app/shortcode"
	"tenthousand/app/web/site"
	"tenthousand/engine"
	"tenthousand/engine/refusal"
	"tenthousand/views/parts"
	tableview "tenthousand/views/table"
	"tenthousand/views/television"
)

// codeOf has no letters if a code cannot be stored just now: the table can be played without one.
func (h *Handlers) codeOf(r *site.Request, g play.Game) tableview.Code {
	_, host, _ := strings.Cut(r.Origin(), "://")
	code := tableview.Code{Game: g.ID, Host: host}
	if letters, err := h.Codes.Of(r.Context, g, r.Me.ID); err == nil {
		code.Letters = letters
	}
	return code
}

// Code answers a page that asks whether its table's code still holds.
func (h *Handlers) Code(r *site.Request) error {
	g, err := h.Games.Show(r.Context, r.GameID(), r.Me.ID)
	if err != nil {
		return err
	}
	if code := h.codeOf(r, g); code.Letters != "" {
		return r.Render(code.Renewed())
	}
	return r.Render()
}

// JoinByCode leads to the table that has a code, or asks for one.
func (h *Handlers) JoinByCode(r *site.Request) error {
	return h.byCode(r, false, func(id engine.GameID) error { return r.SeeOther(parts.GamePath(id)) })
}

// TelevisionByCode is [JoinByCode] for a television, which may then follow the table's club.
func (h *Handlers) TelevisionByCode(r *site.Request) error {
	return h.byCode(r, true, func(id engine.GameID) error {
		g, err := h.Games.Show(r.Context, id, r.Me.ID)
		if err != nil {
			return err
		}
		key, err := h.Clubs.KeyForCode(r.Context, g)
		if err != nil {
			return err
		}
		r.KeepTelevisionKey(key)
		return r.SeeOther(television.Path(id))
	})
}

func (h *Handlers) byCode(r *site.Request, forTelevision bool, leadTo func(engine.GameID) error) error {
	form, status := television.CodeForm{Television: forTelevision, Typed: r.Form.Text("code")}, fiber.StatusOK
	if inPath, err := url.PathUnescape(r.Params("code")); err == nil && inPath != "" {
		form.Typed = strings.ToValidUTF8(inPath, "\ufffd")
	}
	if code, ok := shortcode.Device.Parse(form.Typed); ok { // which is not tested here, so this is no guess at it
		form.DeviceCode, form.Problem, status = code, r.Say(refusal.Error{Code: "code_of_a_device"}), fiber.StatusNotFound
	} else if strings.TrimSpace(form.Typed) != "" {
		id, err := h.tableWithCode(r, form.Typed)
		if err == nil {
			return leadTo(id)
		}
		status = site.Explain(err).Status
		if status >= fiber.StatusInternalServerError {
			return err
		}
		form.Problem = r.Say(err)
		if status == fiber.StatusTooManyRequests {
			r.Set(fiber.HeaderRetryAfter, "60")
		}
	}
	return r.RenderWith(status, form.Page(r.Page("")))
}

// Television shows a table to a room. An old address leads on to the next game of its series or, for those who may follow it, of its club.
func (h *Handlers) Television(r *site.Request) error {
	g, err := h.latestOfSeries(r)
	if err != nil {
		return err
	}
	if g.ID != r.GameID() {
		return r.SeeOther(television.Path(g.ID))
	}
	followed, err := h.Clubs.Followed(r.Context, g.ID, r.Me.ID, r.TelevisionKey())
	if err != nil {
		return err
	}
	if followed != "" {
		next, err := h.Clubs.NextToShow(r.Context, followed, g)
		if err != nil {
			return err
		}
		if next != "" {
			return r.SeeOther(television.Path(next))
		}
	}
	page := r.GamePage(g)
	page.RefreshIn = 3
	return r.Render(screen(r.Context, h.Layout.Of(r.Context, g, "")).Page(page, followed != ""))
}

func (h *Handlers) latestOfSeries(r *site.Request) (play.Game, error) {
	const mostGames = 100 // at one step; a browser follows some twenty
	g, err := h.Games.Show(r.Context, r.GameID(), r.Me.ID)
	if err == nil && g.Void() && g.Begun() && g.Rematch == "" && g.Setup.RematchOf != "" {
		g, err = h.Games.Show(r.Context, g.Setup.RematchOf, r.Me.ID)
	}
	for step := 0; err == nil && g.Rematch != "" && g.RematchStatus != engine.Waiting && step < mostGames; step++ {
		g, err = h.Games.Show(r.Context, g.Rematch, r.Me.ID)
	}
	return g, err
}

// tableWithCode finds a table by a code that was typed. Only a wrong one is
// counted, but whoever has used up their guesses is not told of a right one.
func (h *Handlers) tableWithCode(r *site.Request, typed string) (engine.GameID, error) {
	if err := r.Rates.Guesses.Check(r.Context, r.Me.ID); err != nil {
		return "", err
	}
	id, err := h.Codes.Find(r.Context, typed)
	if errors.Is(err, lobby.ErrNoSuchCode) {
		err = cmp.Or(r.Spend(r.Rates.Guesses), err)
	}
	return id, err
}
