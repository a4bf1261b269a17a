package table

import (
	"net/url"
	"strings"

	"github.com/gofiber/fiber/v2"

	"tenthousand/app/play"
	"tenthousand/app/web/site"
	"tenthousand/engine"
	"tenthousand/views/parts"
	tableview "tenthousand/views/table"
)

// codeOf has no letters if a code cannot be stored just now: the table can be played without one.
func codeOf(r *site.Request, g play.Game) tableview.Code {
	_, host, _ := strings.Cut(r.Origin(), "://")
	code := tableview.Code{Game: g.ID, Host: host}
	if letters, err := r.Games.Code(r.Context, g, r.Me.ID); err == nil {
		code.Letters = letters
	}
	return code
}

// Code answers a page that asks whether its table's code still holds.
func Code(r *site.Request) error {
	g, err := r.Games.Show(r.Context, r.GameID(), r.Me.ID)
	if err != nil {
		return err
	}
	if code := codeOf(r, g); code.Letters != "" {
		return r.Render(code.Renewed())
	}
	return r.Render()
}

// JoinByCode leads to the table that has a code, or asks for one.
func JoinByCode(r *site.Request) error { return byCode(r, false, parts.GamePath) }

// TelevisionByCode is [JoinByCode] for a television.
func TelevisionByCode(r *site.Request) error { return byCode(r, true, tableview.TelevisionPath) }

func byCode(r *site.Request, television bool, path func(engine.GameID) string) error {
	form, status := tableview.CodeForm{Television: television, Typed: r.Form.Text("code")}, fiber.StatusOK
	if inPath, err := url.PathUnescape(r.Params("code")); err == nil && inPath != "" {
		form.Typed = strings.ToValidUTF8(inPath, "\ufffd")
	}
	if strings.TrimSpace(form.Typed) != "" {
		id, err := r.TableWithCode(form.Typed)
		if err == nil {
			return r.SeeOther(path(id))
		}
		if status = site.Explain(err).Status; status >= fiber.StatusInternalServerError {
			return err
		}
		if form.Problem = r.Say(err); status == fiber.StatusTooManyRequests {
			r.Set(fiber.HeaderRetryAfter, "60")
		}
	}
	return r.RenderWith(status, form.Page(r.Page("")))
}

// Television shows a table to a room. An old address leads on to the next game of its series.
func Television(r *site.Request) error {
	const mostGames = 100 // at one step; a browser follows some twenty
	g, err := r.Games.Show(r.Context, r.GameID(), r.Me.ID)
	for step := 0; err == nil && g.Rematch != "" && g.RematchStatus != engine.Waiting && step < mostGames; step++ {
		g, err = r.Games.Show(r.Context, g.Rematch, r.Me.ID)
	}
	switch {
	case err != nil:
		return err
	case g.ID != r.GameID():
		return r.SeeOther(tableview.TelevisionPath(g.ID))
	}
	page := r.GamePage(g)
	page.RefreshIn = 3
	return r.Render(Of(r.Context, r.Site, g, "").Television(page))
}
