package web

import (
	"github.com/gofiber/fiber/v2"

	"tenthousand/app/web/tournaments"
)

// organiserRoutes are for running a tournament, and for what its organisers hand out.
func (s *Server) organiserRoutes() {
	app, handle, h := s.app, s.Site.Handle, s.Tournaments
	anyone := func(handler tournaments.Handler) fiber.Handler { return handle(h.With(handler)) }
	organiser := func(handler tournaments.Handler) fiber.Handler { return handle(h.ForOrganiser(handler)) }

	app.Post("/tournaments/:id/rounds", organiser(h.Begin))
	app.Post("/tournaments/:id/end", organiser(h.End))
	app.Get("/tournaments/:id/unfinished", organiser(h.Unfinished))
	app.Post("/tournaments/:id/finish", organiser(h.Finish))
	app.Post("/tournaments/:id/bell", organiser(h.Ring))
	app.Post("/tournaments/:id/time", organiser(h.PutOffBell))
	app.Get("/tournaments/:id/results", organiser(h.Results))
	app.Post("/tournaments/:id/results", organiser(h.HandIn))
	app.Get("/tournaments/:id/settings", organiser(h.Settings))
	app.Post("/tournaments/:id/settings", organiser(h.Amend))

	app.Get("/tournaments/:id/entrants", organiser(h.People))
	app.Post("/tournaments/:id/entrants", organiser(h.AddNames))
	app.Get("/tournaments/:id/entrants/:entrant", organiser(h.Person))
	app.Post("/tournaments/:id/entrants/:entrant", organiser(h.RenameEntrant))
	app.Post("/tournaments/:id/reinstate", organiser(h.Reinstate))
	app.Post("/tournaments/:id/move", organiser(h.Move))
	app.Post("/tournaments/:id/answers", organiser(h.Answer))
	app.Post("/tournaments/:id/entry", organiser(h.SetEntry))

	app.Get("/tournaments/:id/organisers", organiser(h.Organisers))
	app.Post("/tournaments/:id/organisers", organiser(h.Appoint))
	app.Post("/tournaments/:id/dismiss", organiser(h.Dismiss))
	app.Get("/tournaments/:id/organisers/:key", anyone(h.AskToOrganise))
	app.Post("/tournaments/:id/organisers/:key", anyone(h.Accept))

	app.Get("/tournaments/:id/cards", organiser(h.Cards))
	app.Get("/tournaments/:id/cards/:round/:table/:key", anyone(h.AskToKeep))
	app.Post("/tournaments/:id/cards/:round/:table/:key", anyone(h.HoldCard))
	app.Get("/tournaments/:id/sheet", anyone(h.Sheet))
}
