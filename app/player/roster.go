package player

import (
	"cmp"
	"context"
	"slices"

	"tenthousand/engine"
	"tenthousand/events/store"
)

// GameSeat is a seat of some game, as far as naming it goes.
type GameSeat struct {
	Game engine.GameID
	Slot int
	engine.Occupant
}

// Name is what a seat is called. Where nobody has typed a name, the rest is
// for making one in the reader's language.
type Name struct {
	Typed  string
	Kind   engine.Kind
	Player engine.PlayerID // whose name it is; someone at another's device has one only as a club's member
	// Number tells apart people at one device, or computers of one level. It is 0 for the first computer.
	Number int
	Author engine.PlayerID // who typed it, for someone at another's device
	Former bool            // the player has been deleted
}

type slotKey struct {
	Game engine.GameID
	Slot int
}

// Roster holds the names of some seats. The zero value has no typed names.
type Roster struct {
	Profiles Profiles
	locals   map[slotKey]localName
	clubs    clubNames
}

type localName struct {
	Game   engine.GameID
	Slot   int
	Name   string
	Number int // kept from an earlier game of the series, or 0
	Look       // the same, or a club member's own

	StandsFor engine.PlayerID `db:"stands_for"`
	Member    bool            `db:"-"`
}

// Roster reads the names of these seats.
func (d *Directory) Roster(ctx context.Context, seats []GameSeat) (Roster, error) {
	var players []engine.PlayerID
	var games, withLocals []engine.GameID
	for _, s := range seats {
		if s.Player != "" {
			players, games = append(players, s.Player), append(games, s.Game)
		}
		if s.Kind == engine.Local {
			withLocals = append(withLocals, s.Game)
		}
	}
	rows, err := store.SelectIn[localName](ctx, d.db, `
		SELECT n.game, n.slot, CASE WHEN a.banned THEN '' ELSE n.name END AS name, n.number, n.face, n.colour, n.stands_for
		FROM seat_names n LEFT JOIN players a ON a.id = n.author WHERE n.game IN (?)`, slices.Compact(withLocals))
	if err != nil {
		return Roster{}, err
	}
	roster := Roster{locals: make(map[slotKey]localName, len(rows))}
	for _, r := range rows {
		roster.locals[slotKey{r.Game, r.Slot}] = r
	}
	if err := roster.readClubs(ctx, d.db, slices.Compact(games), players); err != nil {
		return Roster{}, err
	}
	for _, local := range roster.locals {
		if local.StandsFor != "" {
			players = append(players, local.StandsFor)
		}
	}
	roster.Profiles, err = d.Profiles(ctx, players)
	return roster, err
}

// NamesAt returns what each seat of one table is called.
func (r Roster) NamesAt(table []GameSeat) []Name {
	names := make([]Name, len(table))
	seen := map[engine.Kind]int{}
	for i, s := range table {
		names[i] = Name{Kind: s.Kind}
		switch seen[s.Kind]++; {
		case s.Kind == engine.Person:
			names[i] = r.Profiles.Of(s.Player).CalledOr(r.clubs.claimed[membership{r.clubs.of[s.Game], s.Player}])
		case s.Kind == engine.Local:
			names[i] = r.localAt(s)
		case s.Kind.Computer() && seen[s.Kind] > 1:
			names[i].Number = seen[s.Kind]
		}
	}
	return names
}

func (r Roster) localAt(s GameSeat) Name {
	local := r.locals[slotKey{s.Game, s.Slot}]
	name := Name{Typed: local.Name}
	if local.StandsFor != "" {
		name = r.Profiles.Of(local.StandsFor).CalledOr(local.Name)
	}
	name.Kind, name.Number = engine.Local, cmp.Or(local.Number, s.Slot+1)
	return name
}

// NameSeatAs is the statement by which a player names a person at their device. It goes after [Naming].
func NameSeatAs(author engine.PlayerID, game engine.GameID, slot int, name string) store.Statement {
	return store.SQL(`INSERT INTO seat_names (game, slot, name, author) VALUES ($1, $2, $3, $4)
		ON CONFLICT (game, slot) DO UPDATE SET name = $3, author = $4, stands_for = ''`, string(game), slot, name, string(author))
}

// CarryName returns the statements that give such a person, in a new game, the name or the number that they had.
// The name is copied within the store, so one that is being erased cannot come back. A deleted player's seat gets only its
// number, and a seat that the new game has named already keeps that name.
func CarryName(from GameSeat, game engine.GameID, slot, number int) []store.Statement {
	return []store.Statement{
		LockAll(`SELECT author FROM seat_names WHERE game = $1 AND slot = $2`, string(from.Game), from.Slot),
		store.SQL(`INSERT INTO seat_names (game, slot, name, number, author, stands_for)
			SELECT CAST($1 AS TEXT), CAST($2 AS INTEGER), COALESCE(n.name, ''), CAST($3 AS INTEGER), COALESCE(NULLIF(n.author, ''), $4), COALESCE(n.stands_for, '')
			FROM (SELECT 1) AS one LEFT JOIN seat_names n ON n.game = $5 AND n.slot = $6 AND NOT EXISTS (SELECT 1 FROM players p WHERE p.id = n.stands_for AND p.former)
			WHERE TRUE ON CONFLICT (game, slot) DO UPDATE SET number = excluded.number`,
			string(game), slot, number, string(from.Player), string(from.Game), from.Slot),
	}
}

// CarryLook is the statement that gives a person at a player's device the look that they have elsewhere.
func CarryLook(holder engine.PlayerID, game engine.GameID, slot int, look Look) store.Statement {
	return store.SQL(`INSERT INTO seat_names (game, slot, name, face, colour, author) VALUES ($1, $2, '', $3, $4, $5)
		ON CONFLICT (game, slot) DO UPDATE SET face = $3, colour = $4`, string(game), slot, look.Face, look.Colour, string(holder))
}
