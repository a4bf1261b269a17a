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

type slotKey struct {
	Game engine.GameID
	Slot int
}

// Roster holds the names of some seats. The zero value has no typed names.
type Roster struct {
	Profiles Profiles
	locals   map[slotKey]localName
	clubOf   map[engine.GameID]string
	claimed  map[membership]string
	entrants map[engine.EntrantID]Entrant
}

type localName struct {
	Game   engine.GameID
	Slot   int
	Name   string
	Number int // kept from an earlier game of the series, or 0
	Look       // the same, or a club member's own

	Author    engine.PlayerID
	StandsFor engine.PlayerID `db:"stands_for"`
	Member    bool            `db:"-"`
}

// Roster reads the names of these seats.
func (d *Directory) Roster(ctx context.Context, seats []GameSeat) (Roster, error) {
	var players []engine.PlayerID
	var games, withLocals []engine.GameID
	var entrants []engine.EntrantID
	for _, s := range seats {
		if s.Entrant != "" { // no club is asked about it, since anyone may watch a tournament
			entrants = append(entrants, s.Entrant)
			continue
		}
		if s.Player != "" {
			players, games = append(players, s.Player), append(games, s.Game)
		}
		if s.Kind == engine.Local {
			withLocals = append(withLocals, s.Game)
		}
	}
	rows, err := store.SelectIn[localName](ctx, d.db, `
		SELECT n.game, n.slot, CASE WHEN a.banned THEN '' ELSE n.name END AS name, n.number, n.face, n.colour, n.author, n.stands_for
		FROM seat_names n LEFT JOIN players a ON a.id = n.author WHERE n.game IN (?)`, slices.Compact(withLocals))
	if err != nil {
		return Roster{}, err
	}
	roster := Roster{locals: make(map[slotKey]localName, len(rows))}
	for _, r := range rows {
		roster.locals[slotKey{r.Game, r.Slot}] = r
	}
	clubs, err := d.clubNames(ctx, slices.Compact(games), players)
	if err != nil {
		return Roster{}, err
	}
	roster.addClubs(clubs)
	for _, local := range roster.locals {
		if local.StandsFor != "" {
			players = append(players, local.StandsFor)
		}
	}
	listed, err := d.entrants(ctx, entrants)
	if err != nil {
		return Roster{}, err
	}
	roster.entrants = make(map[engine.EntrantID]Entrant, len(listed))
	for _, e := range listed {
		roster.entrants[e.ID] = e
		if e.Player != "" {
			players = append(players, e.Player)
		}
	}
	roster.Profiles, err = d.Profiles(ctx, players)
	return roster, err
}

// NamesAt returns what each seat of one table is called.
func (r Roster) NamesAt(table []GameSeat) []engine.Name {
	names := make([]engine.Name, len(table))
	seen := map[engine.Kind]int{}
	for i, s := range table {
		names[i] = engine.Name{Kind: s.Kind}
		seen[s.Kind]++
		switch {
		case s.Entrant != "":
			names[i] = r.entrantAt(s)
		case s.Kind == engine.Person:
			names[i] = r.Profiles.Of(s.Player).CalledOr(r.claimed[membership{r.clubOf[s.Game], s.Player}])
		case s.Kind == engine.Local:
			names[i] = r.localAt(s)
		case s.Kind.Computer() && seen[s.Kind] > 1:
			names[i].Number = seen[s.Kind]
		}
	}
	return names
}

func (r Roster) localAt(s GameSeat) engine.Name {
	local := r.locals[slotKey{s.Game, s.Slot}]
	name := engine.Name{Typed: local.Name}
	if !local.Member && local.Name != "" {
		name.Author = local.Author
	}
	if local.StandsFor != "" {
		name = r.Profiles.Of(local.StandsFor).CalledOr(local.Name)
	}
	name.Kind, name.Number = engine.Local, cmp.Or(local.Number, s.Slot+1)
	return name
}
