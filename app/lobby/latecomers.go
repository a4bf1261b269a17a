package lobby

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"tenthousand/app/play"
	"tenthousand/app/player"
	"tenthousand/engine"
	"tenthousand/engine/refusal"
	"tenthousand/events/projection"
	"tenthousand/events/store"
)

// mostRequests bounds those of one game, declined ones included.
const mostRequests = 32

// Why a latecomer cannot ask for a seat.
var (
	errNoGuests      error = refusal.Error{Code: "no_guests"}
	errRematchFull   error = refusal.Error{Code: "rematch_full"}
	errSeatDeclined  error = refusal.Error{Code: "seat_declined"}
	errRematchIsMade error = refusal.Error{Code: "rematch_is_made"}
)

// TakesGuests reports whether the table's link was an invitation.
func TakesGuests(g play.Game) bool {
	return g.Setup.Met == "" && slices.ContainsFunc(g.Setup.Seats, engine.Occupant.Empty)
}

// CheckRequest says why no more latecomers can ask for a seat, or returns nil.
func CheckRequest(g play.Game) error {
	wanted := len(g.Players)
	for _, r := range g.Requests {
		if !r.Declined {
			wanted++
		}
	}
	switch {
	case !TakesGuests(g) || g.Status == engine.Over && !g.Begun():
		return errNoGuests
	case g.Rematch != "":
		return errRematchIsMade
	case wanted >= g.Setup.Dice.MaxSeats() || len(g.Requests) >= mostRequests:
		return errRematchFull
	}
	return nil
}

// AskForSeat has the rematch hold a seat for someone who has none. Asking again does nothing.
func (t *Tables) AskForSeat(ctx context.Context, id engine.GameID, by engine.PlayerID) (play.Game, error) {
	g, err := t.games.Show(ctx, id, by)
	switch err := cmp.Or(err, g.CheckNoTournament(by)); {
	case err != nil:
		return g, err
	case slices.ContainsFunc(g.Requests, func(r play.SeatRequest) bool { return r.Player == by && r.Declined }):
		return g, errSeatDeclined
	case g.Involves(by) || g.HasAsked(by):
		return g, nil
	}
	if err := cmp.Or(CheckRequest(g), t.clubs.CheckSeat(ctx, g, by), t.players.CheckWelcome(ctx, by, othersThan(g, by)...)); err != nil {
		return g, err
	}
	g, err = t.games.Change(ctx, g, append(player.Present(by),
		store.Unless(`(SELECT COUNT(*) FROM seat_requests r WHERE game = $1 AND player <> $2 AND NOT declined AND `+welcomeRequest+`) >= $3`,
			string(id), string(by), g.Setup.Dice.MaxSeats()-len(g.Players)),
		store.SQL(`INSERT INTO seat_requests (game, player, asked_at) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING`,
			string(id), string(by), t.games.Now().UnixMilli()))...)
	if errors.Is(err, store.ErrConflict) {
		err = errRematchFull
	}
	return g, err
}

// DropRequest lets a latecomer withdraw, or a player decline them for good.
func (t *Tables) DropRequest(ctx context.Context, id engine.GameID, by, latecomer engine.PlayerID) (play.Game, error) {
	g, err := t.games.Show(ctx, id, by)
	switch {
	case err != nil:
		return g, err
	case by != latecomer && !g.Involves(by):
		return g, engine.ErrNotSeated
	case !g.HasAsked(latecomer):
		return g, nil
	case by == latecomer:
		return t.games.Change(ctx, g, store.SQL(`DELETE FROM seat_requests WHERE game = $1 AND player = $2 AND NOT declined`,
			string(id), string(by)))
	}
	return t.games.Change(ctx, g, store.SQL(`UPDATE seat_requests SET declined = TRUE WHERE game = $1 AND player = $2`,
		string(id), string(latecomer)))
}

// welcomeRequest holds for a request r unless a ban or a block has come since.
var welcomeRequest = `NOT ` + player.Gone("r.player") + ` AND NOT EXISTS (SELECT 1 FROM ` + projection.Histories + ` h
	WHERE h.game = r.game AND ` + player.Apart("r.player", "h.player") + `)`

// seatRequests leaves out anyone who has found a seat since.
func (s *Seating) seatRequests(ctx context.Context, g play.Game) ([]play.SeatRequest, error) {
	if !TakesGuests(g) {
		return nil, nil
	}
	requests, err := store.Select[play.SeatRequest](ctx, s.db,
		`SELECT player, declined FROM seat_requests r WHERE game = $1 AND `+welcomeRequest+` ORDER BY asked_at, player`, g.ID)
	if err != nil {
		return nil, err
	}
	requests = slices.DeleteFunc(requests, func(r play.SeatRequest) bool { return g.Involves(r.Player) })
	ids := make([]engine.PlayerID, len(requests))
	for i, r := range requests {
		ids[i] = r.Player
	}
	profiles, err := s.players.Profiles(ctx, ids)
	for i, r := range requests {
		requests[i].Name = profiles.Of(r.Player).Called()
	}
	return requests, err
}

// lastAskedAt is the table at which a player last asked for a seat, or "".
func (t *Tables) lastAskedAt(ctx context.Context, by engine.PlayerID) (engine.GameID, error) {
	id, _, err := store.Find[engine.GameID](ctx, t.db, `SELECT game FROM seat_requests WHERE player = $1 ORDER BY asked_at DESC LIMIT 1`, by)
	return id, err
}
