package site

import (
	"slices"
	"time"

	"tenthousand/app/player"
	"tenthousand/engine"
	"tenthousand/events/projection"
	"tenthousand/events/store"
	"tenthousand/views/parts"
)

// GamesPerPage is the length of a list.
const GamesPerPage = 20

// Listings puts names to a list of games.
func Listings(r *Request, games []projection.Listing) ([]parts.Listing, error) {
	tables := make([][]player.GameSeat, len(games))
	for i, g := range games {
		for _, seat := range g.Seats {
			tables[i] = append(tables[i], player.GameSeat{Game: g.ID, Slot: seat.Slot, Occupant: seat.Occupant})
		}
	}
	roster, err := r.site.Players.Roster(r.Context, slices.Concat(tables...))
	called := make([][]engine.Name, len(games))
	for i, table := range tables {
		called[i] = roster.NamesAt(table)
	}
	names := r.Words.Names(called...)
	listings := make([]parts.Listing, len(games))
	for i, g := range games {
		listings[i] = parts.Listing{Listing: g, Names: names[i], Guests: roster.GuestsAt(tables[i])}
		if !g.Deadline.IsZero() {
			listings[i].Left = max(g.Deadline.Sub(r.Now()), time.Second)
		}
		for seat, look := range roster.LooksAt(tables[i]) {
			listings[i].Looks = append(listings[i].Looks, parts.LookOf(g.Seats[seat].Kind, look.Face, look.Colour))
		}
	}
	return listings, err
}

// mostWithPeople is how many of a player's games against people are looked through for those that wait on them.
const mostWithPeople = 100

// WithPeople is the visitor's unfinished games against people, the most pressing first.
func WithPeople(r *Request, db *store.DB) ([]parts.Listing, error) {
	games, err := projection.WithPeople(r.Context, db, r.Me.ID, mostWithPeople)
	if err != nil {
		return nil, err
	}
	return Listings(r, games)
}

// History is some of a player's games, named.
func History(r *Request, db *store.DB, h projection.History) ([]parts.Listing, error) {
	games, err := h.Games(r.Context, db)
	if err != nil {
		return nil, err
	}
	return Listings(r, games)
}
