package player

import (
	"context"

	"tenthousand/engine"
	"tenthousand/events/projection"
	"tenthousand/events/store"
)

// Merger is the SQL that hands on what player $1 has to player $2. The heir keeps their own name, look and
// preferences where they have chosen any. What hides or restrains either of the two holds for both.
var Merger = []string{
	`UPDATE players AS p SET name = COALESCE(NULLIF(p.name, ''), a.name), language = COALESCE(NULLIF(p.language, ''), a.language),
		face = COALESCE(NULLIF(p.face, 0), a.face), colour = COALESCE(NULLIF(p.colour, 0), a.colour),
		last_table = CASE WHEN p.banned OR a.banned THEN '' ELSE COALESCE(NULLIF(p.last_table, ''), a.last_table) END,
		last_gathering = CASE WHEN p.banned OR a.banned THEN '' ELSE COALESCE(NULLIF(p.last_gathering, ''), a.last_gathering) END,
		unlisted = p.unlisted OR a.unlisted, locked = p.locked OR a.locked, banned = p.banned OR a.banned
		FROM players a WHERE a.id = $1 AND p.id = $2`,
	`UPDATE seat_names SET author = $2 WHERE author = $1`,
	`UPDATE seat_names SET stands_for = $2 WHERE stands_for = $1 AND stands_for <> ''`,
	`UPDATE blocks SET player = $2 WHERE player = $1 AND blocked <> $2 AND blocked NOT IN (SELECT blocked FROM blocks WHERE player = $2)`,
	`UPDATE blocks SET blocked = $2 WHERE blocked = $1 AND player <> $2 AND player NOT IN (SELECT player FROM blocks WHERE blocked = $2)`,
	`UPDATE rule_sets SET player = $2 WHERE player = $1 AND (name, rules) NOT IN (SELECT name, rules FROM rule_sets WHERE player = $2)`,
}

// Merging begins the write of a merger, and reports whether either player's names are locked. It conflicts
// if that changes, if either has gone, or if the browser that asks has been signed out.
func (d *Directory) Merging(ctx context.Context, by Visitor, heir engine.PlayerID) (guards []store.Statement, locked bool, err error) {
	const either = `EXISTS (SELECT 1 FROM players WHERE id IN ($1, $2) AND `
	a, b := string(by.ID), string(heir)
	_, locked, err = store.Find[int](ctx, d.db, `SELECT 1 WHERE `+either+`locked)`, a, b)
	return append(LockBoth(by.ID, heir),
		store.Unless(`$1 = $2 OR `+either+`former) OR (`+either+`locked)) <> $3`, a, b, locked),
		store.Unless(`NOT EXISTS (SELECT 1 FROM devices WHERE cookie_hash = $1 AND player = $2)`, by.Device(), a)), locked, err
}

// Heir is whom an id means now: the player that it has become part of, or else its own. Old links and open pages go on naming the old one.
func (d *Directory) Heir(ctx context.Context, id engine.PlayerID) (engine.PlayerID, error) {
	return projection.HeirOf(ctx, d.db, id)
}
