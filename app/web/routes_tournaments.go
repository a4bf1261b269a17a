package web

import (
	"github.com/gofiber/fiber/v2"

	"tenthousand/app/web/tournaments"
)

func (s *Server) tournamentRoutes() {
	app, handle, h := s.app, s.Site.Handle, s.Tournaments
	anyone := func(handler tournaments.Handler) fiber.Handler { return handle(h.With(handler)) }

	app.Get("/summons", handle(h.Summons))
	app.Get("/tournaments/new", handle(h.Form))
	app.Post("/tournaments", handle(h.Create))
	app.Get("/tournaments/:id.json", anyone(h.JSON))
	app.Get("/tournaments/:id.csv", anyone(h.CSV))
	app.Get("/tournaments/:id", anyone(h.Show)) // after those with a dot, which it would match
	app.Get("/tournaments/:id/standings.csv", anyone(h.StandingsCSV))
	app.Get("/tournaments/:id/tv", anyone(h.Projector))
	app.Post("/tournaments/:id/join", anyone(h.Join))
	app.Post("/tournaments/:id/claim", anyone(h.Claim))
	app.Get("/tournaments/:id/leave", anyone(h.Leaving))
	app.Post("/tournaments/:id/withdraw", anyone(h.Withdraw))
}
