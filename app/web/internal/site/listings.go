package site

import (
	"slices"

	"tenthousand/app/player"
	"tenthousand/events/projection"
	"tenthousand/views"
)

// GamesPerPage is the length of a list.
const GamesPerPage = 20

// Listings puts names to a list of games.
func (r *Request) Listings(games []projection.Listing) ([]views.Listing, error) {
	tables := make([][]player.GameSeat, len(games))
	for i, g := range games {
		for _, seat := range g.Seats {
			tables[i] = append(tables[i], player.GameSeat{Game: g.ID, Slot: seat.Slot, Place: seat.Place})
		}
	}
	roster, err := r.Players.Roster(r.Context, slices.Concat(tables...))
	listings := make([]views.Listing, len(games))
	for i, g := range games {
		listings[i] = views.Listing{
			ID: g.ID, Status: g.Status, Names: Names(r.Context, roster.NamesAt(tables[i])), Scores: g.Scores, Mover: g.Mover, Result: g.Result,
			Rules: g.Rules, Dice: g.Dice, Daily: g.Daily, Coached: g.Coached, Began: g.CreatedAt,
		}
		for seat, look := range roster.LooksAt(tables[i]) {
			listings[i].Places = append(listings[i].Places, g.Seats[seat].Place)
			listings[i].Looks = append(listings[i].Looks, views.LookOf(g.Seats[seat].Kind, look.Face, look.Colour))
		}
	}
	return listings, err
}

// History is some of a player's games, named.
func (r *Request) History(h projection.History) ([]views.Listing, error) {
	games, err := h.Games(r.Context, r.Store)
	if err != nil {
		return nil, err
	}
	return r.Listings(games)
}
