package node

import (
	"github.com/prometheus/client_golang/prometheus"

	"tenthousand/app/backups"
	"tenthousand/app/web"
	"tenthousand/app/web/admin"
	"tenthousand/app/web/clubs"
	"tenthousand/app/web/deals"
	"tenthousand/app/web/front"
	"tenthousand/app/web/history"
	"tenthousand/app/web/learn"
	"tenthousand/app/web/live"
	"tenthousand/app/web/meet"
	"tenthousand/app/web/people"
	"tenthousand/app/web/programs"
	"tenthousand/app/web/setup"
	"tenthousand/app/web/site"
	"tenthousand/app/web/table"
	"tenthousand/app/web/tournaments"
)

// newServer gives each area's handlers the services that they use.
func newServer(s *Services, copies *backups.Keeper, site *site.Site, settings Settings, metrics prometheus.Registerer) *web.Server {
	layout := table.NewLayout(s.Games, s.Computers, s.Odds)
	pusher := table.Pusher{Site: site, Layout: layout}
	streams, streamsPerAddress := web.StreamsAllowed(settings.RateLimit)
	hub := live.NewHub(live.Config{
		Store: s.Store, Bus: s.Bus, Games: s.Games, Log: site.Log, MostStreams: streams, MostPerAddress: streamsPerAddress,
		Lay: pusher.Lay, AwaitsOdds: pusher.AwaitsOdds,
	})
	dealing := &deals.Handlers{Games: s.Games, Deals: s.Deals, Pars: s.Pars}
	documents := &programs.Handlers{Games: s.Games, Runner: s.Runner, Codes: s.Codes, Presence: s.Presence, Hub: hub}
	return web.New(web.Config{
		Site: site, Hub: hub, Store: s.Store, Bus: s.Bus, Metrics: metrics, Programs: documents,
		Admin: &admin.Handlers{Players: s.Players, Moderator: s.Moderator, Backups: copies},
		Clubs: &clubs.Handlers{Store: s.Store, Tables: s.Tables, Clubs: s.Clubs, Tournaments: s.Tournaments},
		Deals: dealing,
		Front: &front.Handlers{
			Store: s.Store, Games: s.Games, Tables: s.Tables, Queue: s.Queue, Clubs: s.Clubs, Boards: s.Boards,
			Deals: s.Deals, Puzzles: s.Puzzles, Tournaments: s.Tournaments, Layout: layout,
		},
		History: history.New(history.Services{
			Games: s.Games, Computers: s.Computers, Players: s.Players, Odds: s.Odds,
		}),
		Learn: &learn.Handlers{Games: s.Games, Computers: s.Computers, Odds: s.Odds, Ratings: s.Ratings, Puzzles: s.Puzzles},
		Meet:  &meet.Handlers{Tables: s.Tables, Queue: s.Queue, Players: s.Players, Moderator: s.Moderator},
		People: &people.Handlers{
			Store: s.Store, Tables: s.Tables, Players: s.Players, Clubs: s.Clubs, Odds: s.Odds, Ratings: s.Ratings,
			Alerts: s.Alerts, Accounts: s.Accounts, Moderator: s.Moderator, Contact: settings.contact(), PostgreSQL: settings.DatabaseURL != "",
			Puzzles: s.Puzzles, Backups: settings.backups(), Passkeys: s.Passkeys, WaysBack: s.WaysBack, Reminders: s.Reminders,
			Tournaments: s.Tournaments,
		},
		Setup: &setup.Handlers{Tables: s.Tables, Deals: s.Deals, Players: s.Players, Clubs: s.Clubs, Odds: s.Odds, Programs: documents},
		Table: &table.Handlers{
			Store: s.Store, Games: s.Games, Runner: s.Runner, Tables: s.Tables, Codes: s.Codes, Queue: s.Queue,
			Players: s.Players, Clubs: s.Clubs, Boards: s.Boards, Odds: s.Odds, Presence: s.Presence,
			WaysBack: s.WaysBack, Hub: hub, Layout: layout, Deals: dealing, Programs: documents,
		},
		Tournaments: tournaments.New(tournaments.Services{Tournaments: s.Tournaments, Tables: s.Tables, Clubs: s.Clubs, Hub: hub}),
	})
}
