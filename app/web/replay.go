package web

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"tenthousand/app/play"
	"tenthousand/engine"
	"tenthousand/events"
	"tenthousand/views"
)

func (s *Server) replay(r *request, g play.Game, records []events.Record) error {
	at, err := replayVersion(r.form.get("at"), len(records))
	if err != nil {
		return err
	}
	var replay views.Replay
	if r.form.has("speed") {
		if replay.Speed, _ = r.form.integer("speed"); !slices.Contains(views.Speeds, replay.Speed) {
			return engine.FieldError{Field: "speed", Value: r.form.get("speed"), Allowed: "1, 2 or 4"}
		}
	}
	then, err := engine.Fold(engine.State{}, events.Unwrap(records[:at])...)
	if err != nil {
		return events.DamagedError{Game: g.ID, Cause: err}
	}
	names := g.Names
	if then.Status == engine.Waiting { // other people may have sat there then
		chairs := play.Chairs(g.ID, then)
		roster, err := s.Players.Roster(r.ctx, chairs)
		if err != nil {
			return err
		}
		names = roster.Names(chairs)
	}
	replay.Table = views.Table{ID: g.ID, State: then, Names: names, Viewer: r.me.ID}
	if replay.Review, err = s.reviewOf(r, g, records); err != nil && !is[tooFast](err) {
		return err
	}
	page := s.pastPage(r, "Replay", g)
	if replay.Playing() {
		page.RefreshIn, page.RefreshTo = 1, replay.NextURL()
	}
	return render(r.Ctx, replay.Page(page))
}

// replayVersion takes a number out of range, however far, to the nearest end. With none it is the start.
func replayVersion(text string, last int) (int, error) {
	if text == "" {
		return 1, nil
	}
	at, err := strconv.Atoi(strings.TrimSpace(text))
	if err != nil && !errors.Is(err, strconv.ErrRange) {
		return 0, engine.FieldError{Field: "at", Value: text, Allowed: "a version of the game, from 1 to " + strconv.Itoa(last)}
	}
	return min(max(at, 1), last), nil
}
