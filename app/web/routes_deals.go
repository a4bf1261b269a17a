package web

import "tenthousand/app/web/deals"

func (s *Server) dealRoutes() {
	app, handle := s.app, s.Site.Handle
	app.Post("/deals", handle(s.Deals.Create))
	app.Get("/deals/preview.png", handle(deals.Picture))
	app.Get("/deals/:id.json", handle(s.Deals.JSON))
	app.Get("/deals/:id", handle(s.Deals.Show))
	app.Post("/deals/:id", handle(s.Deals.Enter))
	app.Get("/deals/:id/compare", handle(s.Deals.Compare))
}
