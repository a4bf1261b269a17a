package web

import (
	"github.com/gofiber/fiber/v2/middleware/recover"

	"tenthousand/static"
)

func (s *Server) routes() {
	app := s.app
	app.Use(s.observe, recover.New(recover.Config{EnableStackTrace: true, StackTraceHandler: s.logPanic}))

	app.Get(static.Prefix+":name", asset)
	app.Get("/favicon.ico", favicon)
	app.Get("/healthz", healthy)
	app.Get("/readyz", s.ready)

	app.Use(s.refuseCrossSite)

	app.Post("/games/:id/roll", s.handle(s.roll))
	app.Post("/games/:id/bank", s.handle(s.bank))
	app.Post("/games/:id/undo", s.handle(s.undo))
	app.Post("/games/:id/pass", s.handle(s.pass))
	app.Post("/games/:id/skip", s.handle(s.skip))
	app.Post("/games/:id/resign", s.handle(s.resign))
	app.Post("/games/:id/join", s.handle(s.join))
	app.Post("/games/:id/start", s.handle(s.start))
	app.Post("/games/:id/rematch", s.handle(s.rematch))
	app.Post("/games/:id/ask", s.handle(s.askForSeat))
	app.Post("/games/:id/unask", s.handle(s.dropSeatRequest))
	app.Post("/games/:id/name", s.handle(s.nameSeat))

	app.Get("/games/:id.json", s.handlePast(s.gameJSON))
	app.Get("/games/:id", s.handle(s.game))
	app.Get("/games/:id/stream", s.handle(s.stream))
	app.Get("/games/:id/hint", s.handle(s.hint))
	app.Get("/games/:id/replay", s.handlePast(s.replay))
	app.Get("/games/:id/review", s.handlePast(s.review))
	app.Get("/games/:id/dice", s.handlePast(s.fairness))

	app.Get("/", s.handle(s.home))
	app.Get("/new", s.handle(s.newGame))
	app.Post("/games", s.handle(s.createGame))
	app.Get("/rules", s.handle(s.rules))
	app.Get("/watch", s.handle(s.watch))
	app.Get("/odds", s.handle(s.odds))

	app.Get("/daily/:day?", s.handle(s.daily))
	app.Post("/daily", s.handle(s.playDaily))

	app.Get("/me", s.handle(s.ownProfile))
	app.Post("/me", s.handle(s.changeProfile))
	app.Get("/players/:id", s.handle(s.publicProfile))
	app.Post("/me/link", s.handle(s.makeLink))
	app.Get("/link/:token", s.handle(s.showLink))
	app.Post("/link/:token", s.handle(s.followLink))
}
