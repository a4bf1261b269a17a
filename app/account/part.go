package account

import (
	"context"

	"tenthousand/engine"
	"tenthousand/events/store"
)

// Part is one feature's share of what is held about a player. In its SQL, $1 is the player.
// No part may count on another's having come first.
type Part struct {
	// Download fills in the feature's fields.
	Download func(*Download)
	// Leave is for a feature that has to look before it deletes. Its statements come before any part's Delete.
	// They must conflict if what it read no longer holds, and it is then asked again.
	Leave func(context.Context, engine.PlayerID) ([]store.Statement, error)
	// Merge hands on to the heir what is to be kept of an absorbed player. All else of theirs is then deleted.
	Merge func(Merger) []store.Statement
	// Delete erases what a player has put into the store.
	Delete []string
	// DeleteDerived erases what jobs work out from their games, and would work out again.
	DeleteDerived []string
	// ResetNames erases every name that they have typed.
	ResetNames []string
}

// Parts are those of every feature.
type Parts []Part

// NameReset returns the statements that erase every name that a player has typed. They go after a lock on the player.
func (a *Accounts) NameReset(id engine.PlayerID) []store.Statement {
	return a.config.Parts.statements(id, func(p Part) []string { return p.ResetNames })
}

func (parts Parts) erasure(id engine.PlayerID) []store.Statement {
	return append(parts.statements(id, func(p Part) []string { return p.Delete }), parts.derived(id)...)
}

func (parts Parts) derived(id engine.PlayerID) []store.Statement {
	return parts.statements(id, func(p Part) []string { return p.DeleteDerived })
}

func (parts Parts) statements(id engine.PlayerID, queries func(Part) []string) (all []store.Statement) {
	for _, part := range parts {
		for _, query := range queries(part) {
			all = append(all, store.SQL(query, string(id)))
		}
	}
	return all
}
