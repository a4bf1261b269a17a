package web

func (s *Server) tableRoutes() {
	app, handle, freely, table := s.app, s.Site.Handle, s.Site.HandleFreely, s.Table
	app.Post("/games/:id/roll", handle(table.Roll))
	app.Post("/games/:id/bank", handle(table.Bank))
	app.Post("/games/:id/score", handle(table.Score))
	app.Post("/games/:id/correct", handle(table.Correct))
	app.Post("/games/:id/undo", handle(table.Undo))
	app.Post("/games/:id/pass", handle(table.Pass))
	app.Post("/games/:id/skip", handle(table.Skip))
	app.Post("/games/:id/resign", freely(table.Resign))
	app.Post("/games/:id/join", handle(table.Join))
	app.Post("/games/:id/start", handle(table.Start))
	app.Post("/games/:id/rematch", handle(table.Rematch))
	app.Post("/games/:id/ask", handle(table.AskForSeat))
	app.Post("/games/:id/unask", handle(table.DropSeatRequest))
	app.Post("/games/:id/public", handle(table.SetPublic))
	app.Post("/games/:id/react", handle(table.React))
	app.Post("/games/:id/name", handle(table.NameSeat))

	app.Get("/games/:id", handle(table.Show))
	app.Get("/games/:id/stream", handle(table.Stream))
	app.Get("/games/:id/hint", handle(table.Hint))
	app.Get("/games/:id/correct", handle(table.AskCorrection))
	app.Get("/games/:id/code", handle(table.Code))
	app.Get("/games/:id/tv", handle(table.Television))
	app.Get("/games/:id/next", handle(table.Next))
	app.Get("/games/:id/finale", handle(table.Finale))

	app.Get("/join/:code?", handle(table.JoinByCode))
	app.Get("/tv/:code?", handle(table.TelevisionByCode))
}
