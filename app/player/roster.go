package player

import (
	"context"
	"strconv"

	"tenthousand/engine"
	"tenthousand/events"
)

// Chair is a seat of some game, as far as naming it goes.
type Chair struct {
	Game engine.GameID
	Slot int
	engine.Place
}

type slotKey struct {
	Game engine.GameID
	Slot int
}

// Roster holds the names of some chairs. The zero value gives each its default name.
type Roster struct {
	Profiles Profiles
	locals   map[slotKey]string
}

// Roster reads the names of these chairs, in at most two queries.
func (d *Directory) Roster(ctx context.Context, chairs []Chair) (Roster, error) {
	var players []engine.PlayerID
	var games []engine.GameID
	for _, c := range chairs {
		if c.Player != "" {
			players = append(players, c.Player)
		}
		if c.Kind == engine.Local {
			games = append(games, c.Game)
		}
	}
	profiles, err := d.Profiles(ctx, players)
	if err != nil {
		return Roster{}, err
	}
	type seatName struct {
		Game engine.GameID
		Slot int
		Name string
	}
	rows, err := events.SelectIn[seatName](ctx, d.store, `SELECT game, slot, name FROM seat_names WHERE game IN (?)`, games)
	roster := Roster{Profiles: profiles, locals: make(map[slotKey]string, len(rows))}
	for _, r := range rows {
		roster.locals[slotKey{r.Game, r.Slot}] = r.Name
	}
	return roster, err
}

var kindNames = map[engine.Kind]string{engine.Open: "Open seat", engine.Easy: "Easy", engine.Medium: "Medium", engine.Hard: "Hard"}

// Names returns what each chair of one table is called. Computers of the same level are numbered.
func (r Roster) Names(table []Chair) []string {
	names := make([]string, len(table))
	seen := map[engine.Kind]int{}
	for i, c := range table {
		seen[c.Kind]++
		switch given := r.locals[slotKey{c.Game, c.Slot}]; {
		case c.Kind == engine.Person:
			names[i] = r.Profiles.Name(c.Player)
		case c.Kind == engine.Local && given != "":
			names[i] = given
		case c.Kind == engine.Local:
			names[i] = "Player " + strconv.Itoa(c.Slot+1)
		case c.Kind.Computer() && seen[c.Kind] > 1:
			names[i] = kindNames[c.Kind] + " " + strconv.Itoa(seen[c.Kind])
		default:
			names[i] = kindNames[c.Kind]
		}
	}
	return names
}

// NameSeat is the statement that names a person at someone else's device.
func NameSeat(game engine.GameID, slot int, name string) events.Statement {
	return events.SQL(`INSERT INTO seat_names (game, slot, name) VALUES ($1, $2, $3)
		ON CONFLICT (game, slot) DO UPDATE SET name = $3`, string(game), slot, name)
}
