package lobby

import (
	"context"
	"slices"

	"tenthousand/app/play"
	"tenthousand/app/player"
	"tenthousand/app/presence"
	"tenthousand/engine"
	"tenthousand/engine/refusal"
	"tenthousand/events/projection"
	"tenthousand/events/store"
)

// errNotForAnyone refuses to list a table that a stranger could not sit at.
var errNotForAnyone = refusal.Error{Code: "not_for_anyone"}

// mostPublicOfHost keeps one host from filling the list.
const mostPublicOfHost = 2

// CheckPublic says why a table cannot be opened to anyone, or returns nil.
func CheckPublic(setup engine.Setup) error {
	open := slices.ContainsFunc(setup.Seats, func(o engine.Occupant) bool { return o.Kind == engine.Open })
	if !open || setup.Met != "" || setup.Dice != engine.ServerDice {
		return errNotForAnyone
	}
	return nil
}

func makePublic(id engine.GameID, host engine.PlayerID) store.Statement {
	return store.SQL(`INSERT INTO public_tables (game, host) VALUES ($1, $2) ON CONFLICT DO NOTHING`, string(id), string(host))
}

func makePrivate(id engine.GameID) store.Statement {
	return store.SQL(`DELETE FROM public_tables WHERE game = $1`, string(id))
}

const unlistHost = `DELETE FROM public_tables WHERE host = $1`

// Unlist is the statement that takes all of a host's tables off the list.
func Unlist(host engine.PlayerID) store.Statement { return store.SQL(unlistHost, string(host)) }

// SetPublic lists a waiting room for anyone to join, or takes it off the list.
func (t *Tables) SetPublic(ctx context.Context, id engine.GameID, by engine.PlayerID, public bool) (play.Game, error) {
	g, err := t.games.Show(ctx, id, by)
	switch {
	case err != nil:
		return g, err
	case by != g.Setup.Host:
		return g, refusal.Error{Kind: refusal.Forbidden, Code: "not_yours_to_open"}
	case g.Status != engine.Waiting:
		return g, play.ErrStale
	case !public:
		return t.games.Change(ctx, g, makePrivate(id))
	case CheckPublic(g.Setup) != nil, t.clubs.CheckSeat(ctx, g, "") != nil:
		return g, errNotForAnyone
	}
	if err := t.players.CheckNotBanned(ctx, by); err != nil {
		return g, err
	}
	return t.games.Change(ctx, g, makePublic(id, by))
}

func (s *Seating) isPublic(ctx context.Context, g play.Game) (bool, error) {
	if g.Status != engine.Waiting {
		return false, nil
	}
	_, found, err := store.Find[int](ctx, s.db, `SELECT 1 FROM public_tables WHERE game = $1`, g.ID)
	return found, err
}

// Public lists up to limit tables at which a visitor could sit down now, the newest first.
// One that is played live is listed only while its host is there.
func (t *Tables) Public(ctx context.Context, visitor engine.PlayerID, limit int) ([]projection.Listing, error) {
	// A waiting room's due time tells the two kinds apart.
	ids, err := store.Select[engine.GameID](ctx, t.db, `
		SELECT id FROM (
			SELECT g.id, g.created_at, ROW_NUMBER() OVER (PARTITION BY t.host ORDER BY g.created_at DESC) AS place
			FROM public_tables t CROSS JOIN `+projection.Games+` g
			WHERE g.id = t.game AND g.status = 'waiting'
				AND (g.due_at - g.created_at > $2
					OR EXISTS (SELECT 1 FROM `+presence.Leases+` s WHERE s.game = g.id AND s.player = t.host AND s.here))
				AND NOT EXISTS (SELECT 1 FROM `+projection.Histories+` h
					WHERE h.game = g.id AND (h.player = $1 OR `+player.Apart("$1", "h.player")+`))
				AND NOT `+player.Gone("t.host")+` AND NOT `+player.Gone("$1")+`
		) AS tables WHERE place <= $3 ORDER BY created_at DESC LIMIT $4`,
		visitor, play.LongestWaitingRoom.Milliseconds(), mostPublicOfHost, limit)
	if err != nil {
		return nil, err
	}
	return projection.Listings(ctx, t.db, ids)
}
