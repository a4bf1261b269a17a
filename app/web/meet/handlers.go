// Package meet answers for the ways in which two people come to a table: the queue, a challenge, and the block that prevents both.
package meet

import (
	"tenthousand/app/lobby"
	"tenthousand/app/moderation"
	"tenthousand/app/player"
)

// Handlers are this area's, with the services that they use.
type Handlers struct {
	Tables    *lobby.Tables
	Queue     *lobby.Queue
	Players   *player.Directory
	Moderator *moderation.Moderator
}
