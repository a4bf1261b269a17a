// Package account is all that is held about one player: the download of it, its deletion, and its merging with another's.
// Each feature that stores something about players supplies a [Part].
package account

import (
	"context"
	"errors"

	"tenthousand/app/player"
	"tenthousand/engine"
	"tenthousand/events"
	"tenthousand/events/store"
)

// Config is what accounts are downloaded, deleted and merged with.
type Config struct {
	Store   *store.DB
	Players *player.Directory
	Parts   Parts

	// Document reads a whole game as a player may see it.
	Document func(context.Context, engine.GameID, engine.PlayerID) (events.Document, error)
	// Withdraw takes a player from every table that is waiting or in play.
	Withdraw func(context.Context, engine.PlayerID) error
	// CloseApproaches ends what waits between a player and others, as a ban does.
	CloseApproaches func(context.Context, engine.PlayerID) error
	// Refresh redraws the tables that show a player's names, and some others.
	Refresh func(context.Context, engine.PlayerID, ...engine.GameID)
}

// Accounts are those of a store's players.
type Accounts struct{ config Config }

// New returns the accounts of a store.
func New(config Config) *Accounts { return &Accounts{config} }

// mostAttempts bounds the tries of a write while what it was planned from keeps changing.
const mostAttempts = 5

// writeAfresh plans a write again each time that it conflicts.
func writeAfresh(write func(...store.Statement) error, plan func() ([]store.Statement, error)) error {
	for attempt := 1; ; attempt++ {
		statements, err := plan()
		if err != nil {
			return err
		}
		if err = write(statements...); !errors.Is(err, store.ErrConflict) || attempt == mostAttempts {
			return err
		}
	}
}
