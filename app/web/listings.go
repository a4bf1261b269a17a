package web

import (
	"slices"

	"tenthousand/app/player"
	"tenthousand/events/projection"
	"tenthousand/views"
)

// named puts names to a list of games.
func (s *Server) named(r *request, games []projection.Listing) ([]views.Listing, error) {
	tables := make([][]player.Chair, len(games))
	for i, g := range games {
		for _, seat := range g.Seats {
			tables[i] = append(tables[i], player.Chair{Game: g.ID, Slot: seat.Slot, Place: seat.Place})
		}
	}
	roster, err := s.Players.Roster(r.ctx, slices.Concat(tables...))
	listings := make([]views.Listing, len(games))
	for i, g := range games {
		listings[i] = views.Listing{
			ID: g.ID, Status: g.Status, Names: roster.Names(tables[i]), Scores: g.Scores, Mover: g.Mover, Result: g.Result,
			Rules: g.Rules, Dice: g.Dice, Daily: g.Daily, Coached: g.Coached, Began: g.CreatedAt,
		}
		for _, seat := range g.Seats {
			listings[i].Places = append(listings[i].Places, seat.Place)
		}
	}
	return listings, err
}

// history is some of a player's games, named.
func (s *Server) history(r *request, h projection.History) ([]views.Listing, error) {
	games, err := h.Games(r.ctx, s.Store)
	if err != nil {
		return nil, err
	}
	return s.named(r, games)
}
