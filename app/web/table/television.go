package table

import (
	"cmp"
	"errors"
	"net/url"
	"strings"

	"github.com/gofiber/fiber/v2"

	"tenthousand/app/lobby"
	"tenthousand/app/play"
	"tenthousand/app/web/site"
	"tenthousand/engine"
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
func (h *Handlers) JoinByCode(r *site.Request) error { return h.byCode(r, false, parts.GamePath) }

// TelevisionByCode is [JoinByCode] for a television.
func (h *Handlers) TelevisionByCode(r *site.Request) error {
	return h.byCode(r, true, television.Path)
}

func (h *Handlers) byCode(r *site.Request, forTelevision bool, path func(engine.GameID) string) error {
	form, status := television.CodeForm{Television: forTelevision, Typed: r.Form.Text("code")}, fiber.StatusOK
	if inPath, err := url.PathUnescape(r.Params("code")); err == nil && inPath != "" {
		form.Typed = strings.ToValidUTF8(inPath, "\ufffd")
	}
	if strings.TrimSpace(form.Typed) != "" {
		id, err := h.tableWithCode(r, form.Typed)
		if err == nil {
			return r.SeeOther(path(id))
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

// Television shows a table to a room. An old address leads on to the next game of its series.
func (h *Handlers) Television(r *site.Request) error {
	const mostGames = 100 // at one step; a browser follows some twenty
	g, err := h.Games.Show(r.Context, r.GameID(), r.Me.ID)
	for step := 0; err == nil && g.Rematch != "" && g.RematchStatus != engine.Waiting && step < mostGames; step++ {
		g, err = h.Games.Show(r.Context, g.Rematch, r.Me.ID)
	}
	switch {
	case err != nil:
		return err
	case g.ID != r.GameID():
		return r.SeeOther(television.Path(g.ID))
	}
	page := r.GamePage(g)
	page.RefreshIn = 3
	return r.Render(screen(r.Context, h.Layout.Of(r.Context, g, "")).Page(page))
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
