package deals

import (
	"cmp"

	"tenthousand/app/play"
	"tenthousand/app/web/site"
	"tenthousand/engine"
	"tenthousand/engine/compare"
	"tenthousand/engine/refusal"
	"tenthousand/events"
	dealview "tenthousand/views/deals"
)

var errNoSuchResult = refusal.Error{Kind: refusal.Missing, Code: "no_such_result"}

// Compare lays two games of a deal side by side: by default the visitor's, and the sender's.
func (h *Handlers) Compare(r *site.Request) error {
	d, err := h.look(r)
	if err != nil {
		return err
	}
	if d.Par == nil {
		return play.Unplayed(d.ID)
	}
	left := side(d, r.Form.Get("a"), cmp.Or(d.Mine(), d.Rival(nil)))
	right := side(d, r.Form.Get("b"), d.Rival(left))
	if left == nil || right == nil {
		return errNoSuchResult
	}
	a, err := h.read(r, left.Game)
	if err != nil {
		return err
	}
	b, err := h.read(r, right.Game)
	if err != nil {
		return err
	}
	return r.Render(dealview.SideBySide{Deal: d, Sides: [2]dealview.Result{*left, *right}, Rows: compare.Games(a, b)}.Page(r.Page("")))
}

func side(d dealview.Deal, key string, usual *dealview.Result) *dealview.Result {
	if key == "" {
		return usual
	}
	return d.Find(key)
}

func (h *Handlers) read(r *site.Request, id engine.GameID) (compare.Game, error) {
	_, records, err := h.Games.History(r.Context, id, r.Me.ID)
	return compare.Read(events.Unwrap(records)), err
}
