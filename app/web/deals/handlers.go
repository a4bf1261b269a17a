// Package deals answers for the same dice among friends: making a deal, the page that its link opens, and its games side by side.
package deals

import (
	"tenthousand/app/deal"
	"tenthousand/app/par"
	"tenthousand/app/play"
	"tenthousand/app/web/site"
	"tenthousand/engine"
)

// Handlers are this area's, with the services that they use.
type Handlers struct {
	Games *play.Games
	Deals *deal.Deals
	Pars  *par.Pars
}

func dealID(r *site.Request) engine.DealID { return site.CleanID[engine.DealID](r.Params("id")) }
