// Package admin answers for the operator's page, which only the link that admin-link prints opens.
package admin

import (
	"tenthousand/app/backups"
	"tenthousand/app/moderation"
	"tenthousand/app/player"
)

// Handlers are this area's, with the services that they use.
type Handlers struct {
	Players   *player.Directory
	Moderator *moderation.Moderator
	Backups   *backups.Keeper // nil on PostgreSQL
}
