package node

import (
	"context"
	"log/slog"
	"time"

	"tenthousand/app/account"
	"tenthousand/app/club"
	"tenthousand/app/daily"
	"tenthousand/app/deal"
	"tenthousand/app/figures"
	"tenthousand/app/jobs"
	"tenthousand/app/lobby"
	"tenthousand/app/moderation"
	"tenthousand/app/odds"
	"tenthousand/app/par"
	"tenthousand/app/passkey"
	"tenthousand/app/play"
	"tenthousand/app/player"
	"tenthousand/app/presence"
	"tenthousand/app/push"
	"tenthousand/app/puzzle"
	"tenthousand/app/rating"
	"tenthousand/app/tournament"
	"tenthousand/app/wayback"
	"tenthousand/events/bus"
	"tenthousand/events/store"
)

// Services is one of everything that works on a store. This is the only place where they are built and joined.
type Services struct {
	Store *store.DB
	Bus   *bus.Bus

	Players     *player.Directory
	Odds        *odds.Tables
	Ratings     *rating.Ratings
	Puzzles     *puzzle.Book
	Clubs       *club.Clubs
	Passkeys    *passkey.Keys
	WaysBack    *wayback.Ways
	Boards      *daily.Boards
	Presence    *presence.Tracker
	Alerts      *push.Alerts
	DealAlerts  *deal.Alerts
	Reminders   *daily.Reminders
	Jobs        *jobs.Queue
	activity    *activity
	Games       *play.Games
	Computers   *play.Computers
	Pars        *par.Pars
	Runner      *play.Runner
	Tables      *lobby.Tables
	Deals       *deal.Deals
	Tournaments *tournament.Tournaments
	Codes       *lobby.Codes
	Queue       *lobby.Queue
	Accounts    *account.Accounts
	Moderator   *moderation.Moderator
}

func newServices(db *store.DB, messenger *bus.Bus, settings Settings, log *slog.Logger) *Services {
	now := settings.Now
	s := &Services{
		Store: db, Bus: messenger, Odds: odds.NewTables(db),
		Ratings: rating.New(db, now), Puzzles: puzzle.NewBook(db, now), Clubs: club.New(db, now),
		Presence: presence.NewTracker(db, messenger, now),
	}
	tournaments := tournament.NewSeating(db)
	s.Players = player.NewDirectory(db, s.Clubs.NamesIn, tournaments.Entrants, push.SignedOut, passkey.SignedOut)
	s.Passkeys = passkey.New(db, now)
	s.WaysBack = wayback.New(db, s.Players, s.Passkeys, s.Clubs, now)
	s.Alerts = push.New(push.Config{Store: db, Now: now, Contact: settings.contact(), Word: wordAlert, Transport: settings.PushTransport})
	s.Reminders, s.DealAlerts = daily.NewReminders(db, s.Alerts, now), deal.NewAlerts(db, s.Alerts, now)
	parts := account.Parts{
		account.Profile(s.Players), s.Clubs.PlayerData(), lobby.PlayerData(), moderation.PlayerData(), odds.PlayerData(),
		presence.PlayerData(), push.PlayerData(), puzzle.PlayerData(), s.Ratings.PlayerData(), passkey.PlayerData(), wayback.PlayerData(),
		deal.PlayerData(), s.Reminders.PlayerData(), tournament.PlayerData(),
	}
	s.Jobs = jobs.New(db,
		parts.WithoutDeleted(s.Players, s.Odds.Grading()), parts.WithoutDeleted(s.Players, studying(s.Ratings)),
		parts.WithoutDeleted(s.Players, rating.Tallying()), figures.Correcting(), figures.Completing())
	s.activity = newActivity(s.Players, s.Jobs, now)

	seating := lobby.NewSeating(db, s.Players, s.Clubs, tournaments.Placing)
	news := tournament.NewNews(db, messenger, now)
	s.Games = play.New(play.Config{
		Store: db, Bus: messenger, Jobs: s.Jobs, Now: now, Pace: settings.Pace, DrawSeed: settings.DrawSeed,
		Extras: seating.Extras, Followers: []play.Follower{club.Follow, seating.Follow, s.Alerts.Follow, s.DealAlerts.Follow, news.Follow},
		Stored: func(step play.Step) {
			s.activity.count(step)
			news.Announce(step)
		},
	})
	s.Computers = play.NewComputers(s.Odds)
	s.Pars = par.New(s.Games, s.Computers)
	s.Boards = daily.New(daily.Config{Store: db, Now: now, Games: s.Games, Pars: s.Pars, Odds: s.Odds})
	s.Runner = play.NewRunner(s.Games, s.Computers, log)

	s.Tables = lobby.NewTables(lobby.Config{
		Store: db, Games: s.Games, Players: s.Players, Clubs: s.Clubs, Odds: s.Odds, RateLimit: settings.RateLimit,
		Renamed: news.RefreshNaming,
	})
	s.Codes, s.Queue = lobby.NewCodes(db, s.Games), lobby.NewQueue(s.Tables)
	s.Deals = deal.New(deal.Config{Store: db, Games: s.Games, Tables: s.Tables, RateLimit: settings.RateLimit})
	s.Tournaments = tournament.New(tournament.Config{Store: db, Games: s.Games, Players: s.Players, Clubs: s.Clubs, News: news})
	s.Accounts = account.New(account.Config{
		Store: db, Players: s.Players, Parts: parts,
		Document: s.Games.Document, Withdraw: s.Tables.Withdraw, CloseApproaches: s.Tables.CloseApproaches, Refresh: s.Tables.RefreshNaming,
	})
	s.Moderator = moderation.New(db, s.Players, s.Tables, s.Accounts, now)
	return s
}

// OpenServices is for commands that work on a store while nodes serve it. Nothing runs in the background, and its
// bus reaches no node: they find its changes in the store, as they would with NATS away. Close it afterwards.
func OpenServices(ctx context.Context, at StoreSettings) (*Services, error) {
	db, err := OpenExistingStore(ctx, at)
	if err != nil {
		return nil, err
	}
	messenger, err := bus.Embedded()
	if err != nil {
		db.Close()
		return nil, err
	}
	return newServices(db, messenger, Settings{Now: time.Now}, slog.New(slog.DiscardHandler)), nil
}

// Close ends what [OpenServices] opened.
func (s *Services) Close() {
	s.Bus.Close()
	s.Store.Close()
}
