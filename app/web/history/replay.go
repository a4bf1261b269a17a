package history

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"tenthousand/app/play"
	"tenthousand/app/web/site"
	"tenthousand/engine"
	"tenthousand/engine/refusal"
	"tenthousand/events"
	historyview "tenthousand/views/history"
	tableview "tenthousand/views/table"
)

func (h *Handlers) Replay(r *site.Request, g play.Game, records []events.Record) error {
	at, err := replayVersion(r.Form.Get("at"), len(records))
	if err != nil {
		return err
	}
	var replay historyview.Replay
	if r.Form.Has("speed") {
		replay.Speed, _ = r.Form.Integer("speed")
		if !slices.Contains(historyview.Speeds, replay.Speed) {
			return refusal.NotAChoice("speed", r.Form.Get("speed"), "1", "2", "4")
		}
	}
	then, err := h.Games.Past(r.Context, g.ID, records[:at])
	if err != nil {
		return err
	}
	seated := min(len(then.Players), len(g.Players)) // others were added later
	names, looks, guests := g.Called[:seated], g.Looks[:seated], g.Guests
	if then.Status == engine.Waiting || seated < len(then.Players) { // other people may have sat there then
		seats := play.GameSeats(g.ID, then)
		roster, err := h.Players.Roster(r.Context, seats)
		if err != nil {
			return err
		}
		names, looks, guests = roster.NamesAt(seats), roster.LooksAt(seats), roster.GuestsAt(seats)
	}
	replay.Table = tableview.Table{ID: g.ID, State: &then, Names: site.Names(r.Context, names), Looks: site.Looks(looks, then), Guests: guests, Viewer: r.Me.ID}
	if undone, ok := records[at-1].Event.(engine.Undone); ok {
		replay.Undone, replay.UndoneChange = &undone.Seat, changesTable(records[undone.To].Event)
	}
	replay.Review, err = h.reviewOf(r, g, records)
	if refusal.Is(err, refusal.Limited) {
		replay.Review.Why = r.Say(err)
	} else if err != nil {
		return err
	}
	page := r.GamePage(g)
	if replay.Playing() {
		page.RefreshIn, page.RefreshTo = 1, replay.NextURL()
	}
	return r.Render(replay.Page(page))
}

func changesTable(e engine.Event) bool {
	switch e.(type) {
	case engine.Added, engine.Resigned, engine.Returned, engine.Reordered, engine.TimeCalled, engine.Cancelled, engine.Finished:
		return true
	}
	return false
}

// replayVersion takes a number out of range, however far, to the nearest end. With none it is the start.
func replayVersion(text string, last int) (int, error) {
	if text == "" {
		return 1, nil
	}
	at, err := strconv.Atoi(strings.TrimSpace(text))
	if err != nil && !errors.Is(err, strconv.ErrRange) {
		return 0, refusal.Error{Code: "not_a_version", Field: "at", Typed: text, Most: last}
	}
	return min(max(at, 1), last), nil
}
