// Package moderation is the operator's work: reports of names, the measures taken
// against a player and their record, and the link to the page that has them.
package moderation

import (
	"context"
	"errors"
	"time"

	"tenthousand/app/account"
	"tenthousand/app/lobby"
	"tenthousand/app/player"
	"tenthousand/engine"
	"tenthousand/events/store"
)

// Moderator moderates the players of a store.
type Moderator struct {
	db       *store.DB
	players  *player.Directory
	tables   *lobby.Tables
	accounts *account.Accounts
	now      func() time.Time
}

// New returns the moderator of a store.
func New(db *store.DB, players *player.Directory, tables *lobby.Tables, accounts *account.Accounts, now func() time.Time) *Moderator {
	return &Moderator{db, players, tables, accounts, now}
}

// Measure is something that the operator does about a player.
type Measure string

const (
	ResetName Measure = "reset-name" // erases their name, and those that they typed for others
	LockName  Measure = "lock-name"  // does that, and keeps them from typing any again
	Unlock    Measure = "unlock-name"
	Ban       Measure = "ban"
	Unban     Measure = "unban"
	Delete    Measure = "delete"
	Dismiss   Measure = "dismiss" // drops the reports about them
)

// Means is how a measure was taken.
type Means string

const (
	ByPage    Means = "page"
	ByCommand Means = "command"
)

const (
	// A remembered form has names in it.
	forgetForms = `UPDATE players SET last_table = '', last_gathering = '' WHERE id = $1`
	dropReports = `DELETE FROM reports WHERE player = $1`
)

var eraseNames = []string{
	`UPDATE players SET name = '' WHERE id = $1`,
	`UPDATE seat_names SET name = '' WHERE author = $1`,
	`UPDATE club_members SET name = '' WHERE author = $1`,
	`UPDATE clubs SET name = '' WHERE author = $1`,
	forgetForms, dropReports,
}

// effects has, for each measure, what it stores and when it would change nothing.
var effects = map[Measure]struct {
	queries []string
	idle    string
}{
	ResetName: {eraseNames, `former`},
	LockName:  {append([]string{`UPDATE players SET locked = TRUE WHERE id = $1`}, eraseNames...), `locked`},
	Unlock:    {[]string{`UPDATE players SET locked = FALSE WHERE id = $1`}, `NOT locked`},
	Ban:       {[]string{`UPDATE players SET banned = TRUE WHERE id = $1`, `DELETE FROM public_tables WHERE host = $1`, forgetForms, dropReports}, `banned`},
	Unban:     {[]string{`UPDATE players SET banned = FALSE WHERE id = $1`}, `NOT banned`},
	Dismiss:   {[]string{dropReports}, `NOT EXISTS (SELECT 1 FROM reports WHERE player = $1)`},
	Delete:    {},
}

// Valid reports whether there is such a measure.
func (m Measure) Valid() bool {
	_, known := effects[m]
	return known
}

// Take carries out a measure and records it, and returns the player as they
// were. One that would change nothing, as after a second tap, is not recorded.
func (m *Moderator) Take(ctx context.Context, measure Measure, id engine.PlayerID, means Means) (was player.Profile, changed bool, err error) {
	was, err = m.players.Profile(ctx, id)
	record := store.SQL(`INSERT INTO measures (player, measure, means, taken_at) VALUES ($1, $2, $3, $4)`, string(id), string(measure), string(means), m.now().UnixMilli())
	switch {
	case measure == Delete && was.Former:
		return was, false, m.accounts.Delete(ctx, id) // which finishes one that was cut short
	case err != nil:
		return was, false, err
	case measure == Delete:
		return was, true, m.accounts.Delete(ctx, id, record)
	}
	if err := m.players.FindAuthors(ctx); err != nil {
		return was, false, err
	}
	statements := []store.Statement{
		player.Lock(id),
		store.Unless(`EXISTS (SELECT 1 FROM players WHERE id = $1 AND (former OR `+effects[measure].idle+`))`, string(id)),
		record,
	}
	for _, query := range effects[measure].queries {
		statements = append(statements, store.SQL(query, string(id)))
	}
	if err = m.db.Write(statements...); err != nil && !errors.Is(err, store.ErrConflict) {
		return was, false, err
	}
	changed = err == nil
	defer m.tables.RefreshNaming(ctx, id)
	if measure == Ban {
		return was, changed, m.tables.CloseApproaches(ctx, id)
	}
	return was, changed, nil
}

// Entry is a line of the record.
type Entry struct {
	Player  engine.PlayerID
	Measure Measure
	Means   Means
	TakenAt int64 `db:"taken_at"`
}

// Record lists the latest measures.
func (m *Moderator) Record(ctx context.Context, limit int) ([]Entry, error) {
	return store.Select[Entry](ctx, m.db, `SELECT player, measure, means, taken_at FROM measures ORDER BY taken_at DESC LIMIT $1`, limit)
}
