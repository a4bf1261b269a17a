package tournaments

import (
	"tenthousand/app/tournament"
	"tenthousand/app/web/site"
	"tenthousand/engine/refusal"
)

// AddNames enters a list of "names".
func (h *Handlers) AddNames(r *site.Request, t *tournament.Tournament) error {
	names, problem, err := site.NameList(r, r.Form.Get("names"))
	if err != nil {
		return err
	}
	if problem != "" || len(names) == 0 {
		return refusal.Error{Code: "list_is_empty"}
	}
	_, err = h.Tournaments.AddNames(r.Context, t.ID, r.Me.ID, names, r.OnceKey())
	return backTo(r, t, err)
}

// Begin begins a "round". "Unfinished" says what is to be done with the tables of the one before.
func (h *Handlers) Begin(r *site.Request, t *tournament.Tournament) error {
	round, err := r.Form.Integer("round")
	if remedy := tournament.Remedy(r.Form.Get("unfinished")); err == nil && remedy != "" {
		err = h.Tournaments.EndRound(r.Context, t.ID, r.Me.ID, round-1, remedy)
	}
	if err != nil {
		return err
	}
	return backTo(r, t, h.Tournaments.Begin(r.Context, t.ID, r.Me.ID, round))
}

// Ring calls time at every table.
func (h *Handlers) Ring(r *site.Request, t *tournament.Tournament) error {
	round, _ := r.Form.Integer("round")
	return backTo(r, t, h.Tournaments.Ring(r.Context, t.ID, r.Me.ID, round))
}

// HandIn takes a table's totals.
func (h *Handlers) HandIn(r *site.Request, t *tournament.Tournament) (err error) {
	var totals tournament.Totals
	if totals.Round, err = r.Form.Integer("round"); err != nil {
		return err
	}
	if totals.Table, err = r.Form.Integer("table"); err != nil {
		return err
	}
	for _, typed := range r.Form.All("score") {
		score, err := site.ParseInteger("score", typed)
		if err != nil {
			return err
		}
		totals.Scores = append(totals.Scores, score)
	}
	return backTo(r, t, h.Tournaments.HandIn(r.Context, t.ID, r.Me.ID, totals))
}
