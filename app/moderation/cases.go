package moderation

import (
	"context"
	"net/url"
	"path"
	"slices"
	"strings"

	"tenthousand/app/player"
	"tenthousand/engine"
	"tenthousand/events/projection"
	"tenthousand/events/store"
)

// Case is what the operator needs to know to judge one player.
type Case struct {
	player.Profile
	Games      int
	Reports    int
	ReportedAs []string // chosen names that they had when reported
	Typed      []string // some that they have typed for others
}

const mostNamesShown = 30

// Case reads one player's.
func (m *Moderator) Case(ctx context.Context, id engine.PlayerID) (c Case, err error) {
	if c.Profile, err = m.players.Profile(ctx, id); err != nil {
		return c, err
	}
	if c.Games, err = projection.CountGames(ctx, m.db, id); err != nil {
		return c, err
	}
	names, err := store.Select[string](ctx, m.db, `SELECT name FROM reports WHERE player = $1 ORDER BY name`, id)
	if err != nil {
		return c, err
	}
	c.Reports, c.ReportedAs = len(names), slices.DeleteFunc(slices.Compact(names), func(name string) bool { return name == "" || name == c.Chosen })
	c.Typed, err = store.Select[string](ctx, m.db, `
		SELECT name FROM (
			SELECT n.name, g.created_at AS typed_at FROM seat_names n JOIN games g ON g.id = n.game WHERE n.author = $1 AND n.stands_for <> $1
			UNION ALL SELECT name, joined_at FROM club_members WHERE author = $1
			UNION ALL SELECT name, CAST($3 AS BIGINT) FROM clubs WHERE author = $1
		) AS typed WHERE name <> '' GROUP BY name ORDER BY MAX(typed_at) DESC, name LIMIT $2`, id, mostNamesShown, m.now().UnixMilli())
	return c, err
}

// IDIn returns the id of a player that is given as such, or as the link to their page.
func IDIn(text string) engine.PlayerID {
	text = strings.TrimSpace(text)
	if link, err := url.Parse(text); err == nil {
		text = link.Path
	}
	return engine.PlayerID(path.Base(text))
}

// Figures are those of one day, by UTC, and of what waits now.
type Figures struct {
	Players          int
	Begun, Finished  int // games made today, and those of them that are over
	Dailies          int
	Reported, Banned int
}

// Today counts them.
func (m *Moderator) Today(ctx context.Context) (Figures, error) {
	const dayInMillis = 86_400_000
	today := engine.DayOf(m.now())
	f, _, err := store.Find[Figures](ctx, m.db, `
		SELECT COUNT(*) AS begun, COUNT(results) AS finished,
			(SELECT COUNT(*) FROM dailies WHERE day = $2) AS dailies,
			(SELECT COUNT(DISTINCT player) FROM reports) AS reported,
			(SELECT COUNT(*) FROM players WHERE (banned OR former) AND NOT former) AS banned
		FROM games WHERE created_at / 86400000 = $1`, today.Start().UnixMilli()/dayInMillis, today)
	if err == nil {
		f.Players, err = m.players.ActiveSince(ctx, today.Start())
	}
	return f, err
}

// Banned lists up to limit banned players.
func (m *Moderator) Banned(ctx context.Context, limit int) ([]engine.PlayerID, error) {
	return store.Select[engine.PlayerID](ctx, m.db, `SELECT id FROM players WHERE (banned OR former) AND NOT former ORDER BY id LIMIT $1`, limit)
}
