package web

import (
	"time"

	"github.com/gofiber/fiber/v2"

	"tenthousand/app/play"
	"tenthousand/events"
	"tenthousand/views"
)

const (
	// longGame is the number of events, ten times a usual game's, from which pages
	// about a game's past are drawn one at a time: each takes megabytes while it is.
	longGame    = 2000
	longestWait = 20 * time.Second
)

// handlePast is [Server.handle] for a page that is made from all of a game's events.
func (s *Server) handlePast(handler func(*request, play.Game, []events.Record) error) fiber.Handler {
	return s.handle(func(r *request) error {
		if g, err := s.Games.AtLeast(r.ctx, r.gameID(), 1); err != nil {
			return err
		} else if g.Version >= longGame {
			select {
			case s.longPage <- struct{}{}:
				defer func() { <-s.longPage }()
			case <-time.After(longestWait):
				return tooFast("pages about very long games")
			}
		}
		g, records, err := s.Games.History(r.ctx, r.gameID(), r.me.ID)
		if err != nil {
			return err
		}
		return handler(r, g, records)
	})
}

// pastPage is a page about a game's past. Its preview names the players and not the result.
func (s *Server) pastPage(r *request, what string, g play.Game) views.Page {
	page := s.gamePage(r, what+": "+views.Matchup(g.Names), g)
	page.Description = "A game of Ten Thousand, throw by throw. Would you have banked?"
	return page
}
