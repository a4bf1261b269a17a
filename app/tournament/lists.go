package tournament

import (
	"context"
	"time"

	"tenthousand/app/club"
	"tenthousand/engine"
	"tenthousand/events/store"
)

const (
	// mostListed is for a player's page, and for a club's.
	mostListed = 100
	// forgottenAfter is how long a tournament that is not over stays on Home with nothing happening.
	forgottenAfter = 14 * 24 * time.Hour
	mostCurrent    = 3
)

// Most entrants have no player, and nearly all no claimant. Unless it is told that those are not meant, PostgreSQL
// expects so many rows of a large table that it plans these anew each time, and neither store uses the index of claims.
const (
	entered = `SELECT tournament FROM entrants WHERE player = $1 AND player <> ''`
	claims  = `claimant = $1 AND claimant <> ''`
	claimed = `SELECT tournament FROM entrants WHERE ` + claims
)

// Heading is a tournament in a list.
type Heading struct {
	ID        ID
	Name      string
	Day       int64 // in Unix milliseconds: when it began, or until then when it was made
	Organises bool  // the player whose list it is
}

func (ts *Tournaments) list(ctx context.Context, viewer engine.PlayerID, condition string, args ...any) ([]Heading, error) {
	return store.Select[Heading](ctx, ts.db, `SELECT id, `+shownName+`,
			COALESCE((SELECT r.began_at FROM tournament_rounds r WHERE r.tournament = n.id AND r.round = 1), created_at) AS day,
			EXISTS (SELECT 1 FROM organisers o WHERE o.tournament = n.id AND o.player = $1) AS organises
		FROM tournaments n WHERE `+condition+` ORDER BY day DESC, id`+store.Limit(mostListed), append([]any{viewer}, args...)...)
}

// Of lists the tournaments that a player has entered or organises, the newest first. It is for their own eyes.
func (ts *Tournaments) Of(ctx context.Context, id engine.PlayerID) ([]Heading, error) {
	return ts.list(ctx, id, `id IN (`+entered+` UNION SELECT tournament FROM organisers WHERE player = $1)`)
}

// InClub lists a club's for one of its members, the newest first.
func (ts *Tournaments) InClub(ctx context.Context, c club.Club, member engine.PlayerID) ([]Heading, error) {
	return ts.list(ctx, member, `club = $2 AND club <> ''`, c.ID)
}

// IsOn reports whether a tournament is recent, and not over.
func (ts *Tournaments) IsOn(ctx context.Context, h Heading) (bool, error) {
	if ts.games.Now().Sub(moment(h.Day)) > forgottenAfter {
		return false, nil
	}
	t, err := ts.Get(ctx, h.ID)
	return err == nil && t.Stage() != Over, err
}

// Current lists the few that a player is in, has claimed a name in or organises, and that are not over, the liveliest first.
func (ts *Tournaments) Current(ctx context.Context, id engine.PlayerID) ([]*Tournament, error) {
	return ts.current(ctx, id, `TRUE`)
}

// Online is [Tournaments.Current] among those with the site's dice.
func (ts *Tournaments) Online(ctx context.Context, id engine.PlayerID) ([]*Tournament, error) {
	return ts.current(ctx, id, `dice = '`+string(engine.ServerDice)+`'`)
}

func (ts *Tournaments) current(ctx context.Context, id engine.PlayerID, condition string) (current []*Tournament, err error) {
	ids, err := store.Select[ID](ctx, ts.db, `
		SELECT id FROM (
			SELECT id, COALESCE((SELECT MAX(r.began_at) FROM tournament_rounds r WHERE r.tournament = t.id),
				(SELECT MAX(e.entered_at) FROM entrants e WHERE e.tournament = t.id), created_at) AS stirred
			FROM tournaments t WHERE `+condition+` AND id IN (`+entered+` AND NOT withdrawn
				UNION `+claimed+` UNION SELECT tournament FROM organisers WHERE player = $1)
		) own WHERE stirred > $2 ORDER BY stirred DESC, id`+store.Limit(2*mostCurrent), id, ts.games.Now().Add(-forgottenAfter).UnixMilli())
	for _, id := range ids {
		t, err := ts.Get(ctx, id)
		if err != nil {
			return nil, err
		}
		if t.Stage() != Over && len(current) < mostCurrent {
			current = append(current, t)
		}
	}
	return current, err
}
