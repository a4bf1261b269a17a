package table

import (
	"cmp"
	"errors"
	"strings"

	"tenthousand/app/play"
	"tenthousand/app/web/site"
	"tenthousand/engine"
	"tenthousand/engine/refusal"
	"tenthousand/engine/rules"
	"tenthousand/views/scorepad"
	tableview "tenthousand/views/table"
)

func readPoints(r *site.Request) (int, error) {
	typed := r.Form.Get("points")
	points, ok := rules.ParseNumber(typed)
	switch {
	case strings.TrimSpace(typed) == "":
		return 0, refusal.Error{Code: "no_total"}
	case !ok:
		return 0, engine.PadPointsError(typed)
	}
	return points, nil
}

// AskCorrection shows the page on which an entry is corrected.
func (h *Handlers) AskCorrection(r *site.Request) error {
	g, err := h.Games.Show(r.Context, r.GameID(), r.Me.ID)
	if err != nil {
		return err
	}
	page, err := h.correction(r, g)
	if err != nil {
		return h.refuse(r, g, err)
	}
	return r.Render(page.Page(r.GamePage(g)))
}

// Correct changes an earlier entry. A refusal keeps its page, and what was typed.
func (h *Handlers) Correct(r *site.Request) error {
	move, badVersion := readMove(r)
	seat, badSeat := r.Form.Integer("seat")
	turn, badTurn := r.Form.Integer("turn")
	if err := cmp.Or(badVersion, badSeat, badTurn); err != nil {
		return h.refuseInput(r, err)
	}
	var g play.Game
	points, refused := readPoints(r)
	if refused == nil && r.Form.Get("warn") == "on" {
		if warned, err := h.warnOfEnding(r, move, engine.Correct{Seat: engine.Seat(seat), Turn: turn, Points: points}); warned || err != nil {
			return err
		}
	}
	if refused == nil {
		g, refused = h.Games.DoFor(r.Context, r.GameID(), r.Me.ID, move.Correct(engine.Seat(seat), turn, points))
	} else {
		var err error
		g, err = h.Games.Show(r.Context, r.GameID(), r.Me.ID)
		if err != nil {
			return err
		}
	}
	stale := errors.Is(refused, play.ErrStale)
	page, impossible := h.correction(r, g)
	if r.FromHtmx() || r.FromProgram() || impossible != nil || !stale && !refusal.Is(refused, refusal.Invalid, refusal.Forbidden) {
		return h.answer(r, g, refused)
	}
	page.Typed, page.Problem = r.Form.Text("points"), r.Say(refused)
	if stale {
		page.Problem = r.Say(refusal.Error{Code: "sheet_moved_on"})
	}
	return r.RenderWith(site.Explain(refused).Status, page.Page(r.GamePage(g)))
}

// warnOfEnding asks first about a correction that would end the game, or strike turns out, and reports whether it has.
func (h *Handlers) warnOfEnding(r *site.Request, move play.Move, c engine.Correct) (bool, error) {
	g, err := h.Games.Show(r.Context, r.GameID(), r.Me.ID)
	if err != nil || g.Version != move.Version {
		return false, err
	}
	c.By = g.Acting(move.By)
	happened, _ := engine.Decide(g.State, c, nil) // a refusal comes when it is tried
	after, err := engine.Fold(g.State, happened...)
	if err != nil || len(happened) == 0 || after.Result.Winner == nil && after.StruckOut() <= g.StruckOut() {
		return false, err
	}
	if r.FromProgram() {
		return false, refusal.Error{Code: "would_end_game"}
	}
	page, err := h.correction(r, g)
	if err != nil {
		return false, err
	}
	page.After = &after
	return true, r.Render(page.Page(r.GamePage(g)))
}

// correction is the page for the entry that a form names, if the visitor may correct it.
func (h *Handlers) correction(r *site.Request, g play.Game) (scorepad.Correction, error) {
	seat, badSeat := r.Form.Integer("seat")
	turn, badTurn := r.Form.Integer("turn")
	if err := cmp.Or(badSeat, badTurn, g.CheckCorrect(g.Acting(r.Me.ID), engine.Seat(seat))); err != nil {
		return scorepad.Correction{}, err
	}
	entry, found := g.Entry(engine.Seat(seat), turn)
	if !found {
		return scorepad.Correction{}, engine.ErrNoSuchEntry
	}
	return scorepad.Correction{Story: tableview.Live(r.Context, h.Layout.Of(r.Context, g, r.Me.ID)).Story, Old: entry}, nil
}
