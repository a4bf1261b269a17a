package player

import (
	"cmp"
	"context"

	"tenthousand/engine"
	"tenthousand/events/projection"
	"tenthousand/events/store"
)

// Merger is the SQL that hands on to player $2 what player $1 has, beside their profile.
var Merger = []string{
	`UPDATE seat_names SET author = $2 WHERE author = $1`,
	`UPDATE seat_names SET stands_for = $2 WHERE stands_for = $1 AND stands_for <> ''`,
	`UPDATE blocks SET player = $2 WHERE player = $1 AND blocked <> $2 AND blocked NOT IN (SELECT blocked FROM blocks WHERE player = $2)`,
	`UPDATE blocks SET blocked = $2 WHERE blocked = $1 AND player <> $2 AND player NOT IN (SELECT player FROM blocks WHERE blocked = $2)`,
	`UPDATE rule_sets SET player = $2 WHERE player = $1 AND (name, rules) NOT IN (SELECT name, rules FROM rule_sets WHERE player = $2)`,
}

// Absorbing is p once another player has become part of them. They keep their own name, look and
// language where they have chosen any. What hides or restrains either of the two holds for both.
func (p Profile) Absorbing(a Profile) Profile {
	p.Chosen, p.Language = cmp.Or(p.Chosen, a.Chosen), cmp.Or(p.Language, a.Language)
	p.Face, p.Colour = cmp.Or(p.Face, a.Face), cmp.Or(p.Colour, a.Colour)
	p.LastTable, p.LastGathering = cmp.Or(p.LastTable, a.LastTable), cmp.Or(p.LastGathering, a.LastGathering)
	p.Unlisted, p.Locked, p.Banned = p.Unlisted || a.Unlisted, p.Locked || a.Locked, p.Banned || a.Banned
	if p.Locked {
		p.Chosen = ""
	}
	return p
}

// Merging begins the write of a merger, with the heir's new profile. It conflicts if either
// player has gone or changed since they were read here, or if the browser that asks has been signed out.
func (d *Directory) Merging(ctx context.Context, by Visitor, heir engine.PlayerID) (Profile, []store.Statement, error) {
	both, err := d.Profiles(ctx, []engine.PlayerID{by.ID, heir})
	statements := append(LockBoth(by.ID, heir), SignedIn(by)...)
	for _, p := range []Profile{both.Of(by.ID), both.Of(heir)} {
		statements = append(statements, store.Unless(
			`NOT EXISTS (SELECT 1 FROM players WHERE id = $1 AND NOT former AND name = $2 AND unlisted = $3 AND locked = $4 AND banned = $5)`,
			string(p.ID), p.Chosen, p.Unlisted, p.Locked, p.Banned))
	}
	p := both.Of(heir).Absorbing(both.Of(by.ID))
	statements = append(statements, store.SQL(`UPDATE players SET name = $2, language = $3, face = $4, colour = $5,
		last_table = $6, last_gathering = $7, unlisted = $8, locked = $9 WHERE id = $1`,
		string(heir), p.Chosen, p.Language, p.Face, p.Colour, p.LastTable, p.LastGathering, p.Unlisted, p.Locked))
	if p.Banned {
		statements = append(statements, Ban(heir)...)
	}
	return p, statements, err
}

// Heir is whom an id means now: the player that it has become part of, or else its own. Old links and open pages go on naming the old one.
func (d *Directory) Heir(ctx context.Context, id engine.PlayerID) (engine.PlayerID, error) {
	return projection.HeirOf(ctx, d.db, id)
}
