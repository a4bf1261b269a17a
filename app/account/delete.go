package account

import (
	"context"
	"errors"
	"slices"

	"tenthousand/app/jobs"
	"tenthousand/app/player"
	"tenthousand/engine"
	"tenthousand/events"
	"tenthousand/events/projection"
	"tenthousand/events/store"
)

// mostAttempts bounds the tries of a deletion whose clubs keep changing under it.
const mostAttempts = 5

// Delete makes someone a former player, and stores more together with that. Their
// games stay, since events hold only an id. It is safe to do again.
func (a *Accounts) Delete(ctx context.Context, id engine.PlayerID, also ...store.Statement) error {
	if err := a.players.FindAuthors(ctx); err != nil {
		return err
	}
	resigned, err := projection.OpenGames(ctx, a.db, id)
	if err != nil {
		return err
	}
	// Seats go first: if the node dies here, the player can still ask again.
	if err := a.tables.Withdraw(ctx, id); err != nil {
		return err
	}
	if err := a.erase(ctx, id, a.players.EndCookies, also); err != nil {
		return err
	}
	// Their other devices could store more until the cookies had ended.
	if err := a.tables.Withdraw(ctx, id); err != nil {
		return err
	}
	err = a.erase(ctx, id, a.db.Write, nil)
	a.tables.RefreshNaming(ctx, id)
	for _, game := range resigned {
		a.games.Refresh(ctx, game)
	}
	return err
}

func (a *Accounts) erase(ctx context.Context, id engine.PlayerID, write func(...store.Statement) error, also []store.Statement) error {
	for attempt := 1; ; attempt++ {
		departure, err := a.clubs.Departure(ctx, id)
		if err != nil {
			return err
		}
		err = write(slices.Concat([]store.Statement{player.Lock(id), player.EndDevicesOf(id)}, departure, about(id, own), about(id, derived), also)...)
		if !errors.Is(err, store.ErrConflict) || attempt == mostAttempts {
			return err
		}
	}
}

func about(id engine.PlayerID, queries []string) []store.Statement {
	statements := make([]store.Statement, len(queries))
	for i, query := range queries {
		statements[i] = store.SQL(query, string(id))
	}
	return statements
}

// own erases what a player has put into the store, once they are out of their clubs.
var own = []string{
	// A ban stays, and so goes on hiding the names that a club keeps. Unlisted takes their games against computers off the lists.
	`UPDATE players SET former = TRUE, name = '', face = 0, colour = 0, link_hash = NULL, last_table = '', last_gathering = '', language = '',
		quick = FALSE, no_tips = FALSE, muted = FALSE, locked = FALSE, unlisted = TRUE WHERE id = $1`,
	`DELETE FROM alerts WHERE subscription IN (SELECT id FROM push_subscriptions WHERE player = $1)`,
	`DELETE FROM push_subscriptions WHERE player = $1`,

	`UPDATE seat_names SET name = '', face = 0, colour = 0 WHERE stands_for = $1 AND stands_for <> ''`,
	`UPDATE club_members SET name = '' WHERE author = $1 AND gone`,
	`UPDATE seat_names SET name = '' WHERE author = $1`,
	`DELETE FROM blocks WHERE player = $1 OR blocked = $1`,
	`DELETE FROM challenges WHERE challenger = $1 OR challenged = $1`,
	`DELETE FROM reports WHERE player = $1 OR reporter = $1`,
	`DELETE FROM seat_requests WHERE player = $1`,
	`DELETE FROM presence WHERE player = $1`,
	`DELETE FROM seekers WHERE player = $1`,
	`DELETE FROM puzzle_answers WHERE player = $1`,
	`DELETE FROM puzzlers WHERE player = $1`,
}

// derived erases what jobs work out from a player's games, and would work out again.
var derived = []string{
	`DELETE FROM accuracies WHERE player = $1 AND game IN (SELECT game FROM player_games WHERE player = $1)`,
	`DELETE FROM result_points WHERE player = $1 AND game IN (SELECT game FROM player_games WHERE player = $1)`,
	`DELETE FROM week_totals WHERE player = $1`,
	`DELETE FROM rated_games WHERE player = $1`,
	`DELETE FROM ratings WHERE player = $1`,
	`DELETE FROM mistakes WHERE player = $1`,
}

// Sparing returns a kind of job that leaves nothing stored about former players.
func Sparing(db *store.DB, kind jobs.Kind) jobs.Kind {
	run := kind.Run
	kind.Run = func(ctx context.Context, g projection.Game, records []events.Record) ([]store.Statement, error) {
		statements, err := run(ctx, g, records)
		if err != nil || len(statements) == 0 {
			return nil, err
		}
		for _, p := range g.Players {
			if p.Kind != engine.Person {
				continue
			}
			_, former, err := store.Find[int](ctx, db, `SELECT 1 FROM players WHERE id = $1 AND former`, p.Player)
			switch {
			case err != nil:
				return nil, err
			case former:
				statements = append(statements, about(p.Player, derived)...)
			default: // if they go meanwhile, the job fails and runs again
				statements = append(player.Present(p.Player), statements...)
			}
		}
		return statements, nil
	}
	return kind
}
