package player

import (
	"cmp"
	"context"

	"tenthousand/engine"
	"tenthousand/events"
)

// GameSeat is a seat of some game, as far as naming it goes.
type GameSeat struct {
	Game         engine.GameID
	Slot         int
	engine.Place // the [engine.Occupant], under the field's released name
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
}

type localName struct {
	Game   engine.GameID
	Slot   int
	Name   string
	Number int // kept from an earlier game of the series, or 0
	Look       // the same, or a club member's own

	Author    engine.PlayerID
	StandsFor engine.PlayerID `db:"stands_for"`
	Former    bool
}

// Roster reads the names of these seats, in at most two queries.
func (d *Directory) Roster(ctx context.Context, seats []GameSeat) (Roster, error) {
	var players []engine.PlayerID
	var games []engine.GameID
	for _, s := range seats {
		if s.Player != "" {
			players = append(players, s.Player)
		}
		if s.Kind == engine.Local {
			games = append(games, s.Game)
		}
	}
	profiles, err := d.Profiles(ctx, players)
	if err != nil {
		return Roster{}, err
	}
	rows, err := events.SelectIn[localName](ctx, d.store, `
		SELECT n.game, n.slot, CASE WHEN a.banned THEN '' ELSE n.name END AS name, n.number, n.face, n.colour, n.author, n.stands_for, COALESCE(s.former, FALSE) AS former
		FROM seat_names n LEFT JOIN players a ON a.id = n.author LEFT JOIN players s ON s.id = n.stands_for WHERE n.game IN (?)`, games)
	roster := Roster{Profiles: profiles, locals: make(map[slotKey]localName, len(rows))}
	for _, r := range rows {
		roster.locals[slotKey{r.Game, r.Slot}] = r
	}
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
			names[i] = r.Profiles.Of(s.Player).Called()
		case s.Kind == engine.Local:
			local := r.locals[slotKey{s.Game, s.Slot}]
			names[i] = Name{Typed: local.Name, Kind: s.Kind, Player: local.StandsFor, Number: cmp.Or(local.Number, s.Slot+1), Author: local.Author, Former: local.Former}
		case s.Kind.Computer() && seen[s.Kind] > 1:
			names[i].Number = seen[s.Kind]
		}
	}
	return names
}

// NameSeatAs is the statement by which a player names a person at their device.
func NameSeatAs(author engine.PlayerID, game engine.GameID, slot int, name string) events.Statement {
	return events.SQL(`INSERT INTO seat_names (game, slot, name, author) VALUES ($1, $2, $3, $4)
		ON CONFLICT (game, slot) DO UPDATE SET name = $3, author = $4`, string(game), slot, name, string(author))
}

// CarryName is the statement that gives such a person, in a new game, the name or the number that they had.
func CarryName(game engine.GameID, slot int, name Name) events.Statement {
	return events.SQL(`INSERT INTO seat_names (game, slot, name, number, author, stands_for) VALUES ($1, $2, $3, $4, $5, $6)`,
		string(game), slot, name.Typed, name.Number, string(name.Author), string(name.Player))
}

// CarryLook is the statement that gives such a person, in a new game, the look that they had.
func CarryLook(game engine.GameID, slot int, look Look) events.Statement {
	return events.SQL(`INSERT INTO seat_names (game, slot, name, face, colour) VALUES ($1, $2, '', $3, $4)
		ON CONFLICT (game, slot) DO UPDATE SET face = $3, colour = $4`, string(game), slot, look.Face, look.Colour)
}
