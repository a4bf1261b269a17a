package history

import (
	"strconv"

	"github.com/gofiber/fiber/v2"

	"tenthousand/app/odds"
	"tenthousand/app/play"
	"tenthousand/app/web/site"
	"tenthousand/engine"
	"tenthousand/engine/refusal"
	"tenthousand/engine/review"
	"tenthousand/engine/solver"
	"tenthousand/events"
	historyview "tenthousand/views/history"
)

// Review is one seat's, or says why the game has none.
func (h *Handlers) Review(r *site.Request, g play.Game, records []events.Record) error {
	v, err := h.reviewOf(r, g, records)
	if err != nil {
		return err
	}
	if r.Form.Has("page") {
		v.Number, err = r.Form.Integer("page")
	} else if r.Form.Has("at") {
		v.At, err = r.Form.Integer("at")
	}
	if err != nil {
		return err
	}
	if r.Form.Has("seat") {
		seat, err := askedSeat(r, g)
		if err != nil {
			return err
		}
		v.Seat = &seat
	}
	if v.Graded != nil {
		v.Busts = h.Computers.BustOdds(g.Setup.Rules)
	}
	return r.Render(v.Page(r.GamePage(g)))
}

func askedSeat(r *site.Request, g play.Game) (engine.Seat, error) {
	seat, err := r.Form.Integer("seat")
	if err == nil && (seat < 0 || seat >= len(g.Players)) {
		err = refusal.Error{Code: "not_in_range", Field: "seat", Typed: strconv.Itoa(seat), Most: len(g.Players) - 1}
	}
	return engine.Seat(seat), err
}

// ExactOdds answers an estimated review that asks whether they have come, and so keeps their solve going.
func (h *Handlers) ExactOdds(r *site.Request) error {
	g, err := h.Games.Show(r.Context, r.GameID(), r.Me.ID)
	if err != nil {
		return err
	}
	seat, err := askedSeat(r, g)
	if err != nil {
		return err
	}
	if !r.FromHtmx() {
		return r.SeeOther(historyview.SeatPath(g.ID, seat))
	}
	if review.Check(g.State) != nil { // the finish has been undone
		return r.Render()
	}
	best, _, err := h.oddsFor(r, g)
	switch {
	case err != nil:
		return err
	case !best.Exact():
		return r.SendStatus(fiber.StatusNoContent)
	}
	return r.Render(historyview.ExactOdds(g.ID, seat, true))
}

func (h *Handlers) reviewOf(r *site.Request, g play.Game, records []events.Record) (historyview.Review, error) {
	v := historyview.Review{
		ID: g.ID, Game: g.State, Names: site.Names(r.Context, g.Called), Looks: site.Looks(g.Looks, g.State), Viewer: r.Me.ID,
	}
	if why := review.Check(g.State); why != nil {
		v.Why = r.Say(why)
		return v, nil
	}
	graded, err := h.grade(r, g, records)
	v.Graded, v.Solving = graded.Review, graded.solving
	return v, err
}

// graded is a review beside the odds that made it.
type graded struct {
	*review.Review
	odds    *solver.Odds
	solving bool // exact odds are on their way
}

// grade refuses what [review.Check] does.
func (h *Handlers) grade(r *site.Request, g play.Game, records []events.Record) (result graded, err error) {
	if err := review.Check(g.State); err != nil {
		return result, err
	}
	if result.odds, result.solving, err = h.oddsFor(r, g); err == nil {
		result.Review, err = h.Odds.Review(g.ID, records, result.odds)
	}
	return result, err
}

// oddsFor leaves a visitor who may start no more solves with the estimate, if one has been prepared.
func (h *Handlers) oddsFor(r *site.Request, g play.Game) (best *solver.Odds, solving bool, err error) {
	game := solver.GameOf(g.State)
	best, progress, err := site.Solved(r, h.Odds, game, odds.ForQuestion)
	if refusal.Is(err, refusal.Limited) {
		if ready := h.Odds.InPlay(r.Context, game); ready != nil {
			return ready, false, nil
		}
	}
	return best, progress.Queued, err
}
