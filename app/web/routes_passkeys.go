package web

func (s *Server) passkeyRoutes() {
	app, handle, freely, people := s.app, s.Site.Handle, s.Site.HandleFreely, s.People
	app.Post("/me/passkeys/options", handle(people.BeginPasskey))
	app.Post("/me/passkeys", handle(people.SavePasskey))
	app.Post("/me/passkeys/:id/remove", freely(people.RemovePasskey))
	app.Post("/passkey/options", freely(people.AskForPasskey))
	app.Post("/passkey", freely(people.UsePasskey))
}
