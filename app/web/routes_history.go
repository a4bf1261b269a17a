package web

func (s *Server) historyRoutes() {
	app, handle, history := s.app, s.Site.Handle, s.History
	app.Get("/games/:id.json", handle(s.Programs.Show))
	app.Get("/games/:id.csv", handle(history.CSV))
	app.Get("/games/:id/replay", handle(history.WithRecords(history.Replay)))
	app.Get("/games/:id/review", handle(history.WithRecords(history.Review)))
	app.Get("/games/:id/review.json", handle(history.WithRecords(history.ReviewJSON)))
	app.Get("/games/:id/review/odds", handle(history.ExactOdds))
	app.Get("/games/:id/try", handle(history.WithRecords(history.Try)))
	app.Get("/games/:id/dice", handle(history.WithRecords(history.Fairness)))
}
