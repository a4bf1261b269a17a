package web

// linkRoutes are the ways from one device to another: a private link, and a short code.
func (s *Server) linkRoutes() {
	app, handle, freely, people := s.app, s.Site.Handle, s.Site.HandleFreely, s.People
	app.Post("/me/link", handle(people.MakeLink))
	app.Post("/me/code", handle(people.MakeCode))
	app.Get("/me/code/:code", handle(people.WatchCode))
	app.Get("/link", handle(people.AskForLink))
	app.Post("/link", freely(people.TakeLink))
	app.Get("/link/:token", handle(people.ShowLink))
	app.Post("/link/:token", freely(people.FollowLink))
}
