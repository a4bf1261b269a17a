package admin

import (
	"errors"
	"net/url"
	"slices"
	"time"

	"tenthousand/app/moderation"
	"tenthousand/app/player"
	"tenthousand/app/web/site"
	"tenthousand/engine"
	"tenthousand/engine/refusal"
	adminview "tenthousand/views/admin"
	"tenthousand/views/parts"
)

// The lengths of the page's lists.
const mostCases, mostEntries = 20, 50

// Show is the reports that wait or, with "q" or "banned", the players that are asked for.
func (h *Handlers) Show(r *site.Request, until time.Time) error {
	today, err := h.Moderator.Today(r.Context)
	if err != nil {
		return err
	}
	v := adminview.Admin{Until: until, Today: today, Query: r.Form.Text("q"), Banned: r.Form.Has("banned")}
	if h.Backups != nil {
		v.Backups = new(h.Backups.Status(r.Context))
	}
	var ids []engine.PlayerID
	switch {
	case v.Query != "":
		ids, err = h.Moderator.Search(r.Context, v.Query, mostCases+1)
	case v.Banned:
		ids, err = h.Moderator.Banned(r.Context, mostCases+1)
	default:
		ids, err = h.Moderator.Reported(r.Context, mostCases+1)
	}
	if err != nil {
		return err
	}
	v.More = len(ids) > mostCases
	if v.Cases, err = h.cases(r, ids[:min(len(ids), mostCases)]); err != nil {
		return err
	}
	if v.Record, err = h.record(r); err != nil {
		return err
	}
	if i := slices.IndexFunc(v.Record, func(e adminview.Entry) bool {
		return string(e.Measure) == r.Form.Get("done") && string(e.Player) == r.Form.Get("player")
	}); i >= 0 {
		v.Done = &v.Record[i]
	}
	page := r.Page("")
	page.Private, page.Address = true, "" // so it offers no other language
	return r.Render(v.Page(page))
}

func (h *Handlers) cases(r *site.Request, ids []engine.PlayerID) (all []adminview.Case, err error) {
	for _, id := range ids {
		c, err := h.Moderator.Case(r.Context, id)
		if errors.Is(err, player.ErrNoSuchPlayer) {
			continue // they have just gone
		} else if err != nil {
			return nil, err
		}
		all = append(all, adminview.Case{Case: c, Shown: unhidden(r, c.Profile)})
	}
	return all, nil
}

// unhidden has the name that a ban hides from everyone else.
func unhidden(r *site.Request, p player.Profile) parts.Me {
	p.Banned = false
	return r.Player(p)
}

func (h *Handlers) record(r *site.Request) (all []adminview.Entry, err error) {
	entries, err := h.Moderator.Record(r.Context, mostEntries)
	if err != nil {
		return nil, err
	}
	ids := make([]engine.PlayerID, len(entries))
	for i, e := range entries {
		ids[i] = e.Player
	}
	profiles, err := h.Players.Profiles(r.Context, ids)
	for _, e := range entries {
		all = append(all, adminview.Entry{Entry: e, Shown: unhidden(r, profiles.Of(e.Player)), Former: profiles[e.Player].Former})
	}
	return all, err
}

// Act takes a measure against a player, and leads back to the list that it was taken from.
func (h *Handlers) Act(r *site.Request, _ time.Time) error {
	id, measure := site.CleanID[engine.PlayerID](r.Params("id")), moderation.Measure(r.Params("measure"))
	if !measure.Valid() {
		return refusal.Error{Kind: refusal.Missing, Code: "no_such_page"}
	}
	if measure == moderation.Delete && r.Form.Get("confirm") != "on" {
		return refusal.Error{Code: "deletion_unconfirmed"}
	}
	if _, _, err := h.Moderator.Take(r.Context, measure, id, moderation.ByPage); err != nil {
		return err
	}
	back := url.Values{"done": {string(measure)}, "player": {string(id)}}
	for _, list := range []string{"q", "banned"} {
		if value := r.Form.Text(list); value != "" {
			back.Set(list, value)
		}
	}
	return r.SeeOther(home + "?" + back.Encode())
}
