// Package people answers for a player: their pages, their preferences, their devices and their data.
package people

import (
	"tenthousand/app/account"
	"tenthousand/app/backups"
	"tenthousand/app/club"
	"tenthousand/app/daily"
	"tenthousand/app/lobby"
	"tenthousand/app/moderation"
	"tenthousand/app/odds"
	"tenthousand/app/passkey"
	"tenthousand/app/player"
	"tenthousand/app/push"
	"tenthousand/app/puzzle"
	"tenthousand/app/rating"
	"tenthousand/app/tournament"
	"tenthousand/app/wayback"
	"tenthousand/app/web/site"
	"tenthousand/events/store"
	"tenthousand/views/parts"
)

// Handlers are this area's, with the services that they use.
type Handlers struct {
	Store       *store.DB
	Tables      *lobby.Tables
	Players     *player.Directory
	Passkeys    *passkey.Keys
	WaysBack    *wayback.Ways
	Clubs       *club.Clubs
	Tournaments *tournament.Tournaments
	Odds        *odds.Tables
	Puzzles     *puzzle.Book
	Ratings     *rating.Ratings
	Alerts      *push.Alerts
	Reminders   *daily.Reminders
	Accounts    *account.Accounts
	Moderator   *moderation.Moderator
	Backups     backups.Policy
	Contact     string // the operator's, or empty
	PostgreSQL  bool   // is the store, which keeps erased names in its files
}

// ownPage begins a page that is for the visitor alone.
func ownPage(r *site.Request) parts.Page {
	page := r.Page(parts.MeSection)
	page.Private = true
	return page
}
