package account

import (
	"context"

	"tenthousand/app/jobs"
	"tenthousand/app/player"
	"tenthousand/engine"
	"tenthousand/events"
	"tenthousand/events/projection"
	"tenthousand/events/store"
)

// Delete makes someone a former player, and stores more together with that. Their
// games stay, since events hold only an id. It is safe to do again.
func (a *Accounts) Delete(ctx context.Context, id engine.PlayerID, also ...store.Statement) error {
	c := a.config
	resigned, err := projection.OpenGames(ctx, c.Store, id)
	if err != nil {
		return err
	}
	// Seats go first: if the node dies here, the player can still ask again.
	if err := c.Withdraw(ctx, id); err != nil {
		return err
	}
	if err := a.erase(ctx, id, c.Players.EndCookies, also); err != nil {
		return err
	}
	// Their other devices could store more until the cookies had ended.
	if err := c.Withdraw(ctx, id); err != nil {
		return err
	}
	defer c.Refresh(ctx, id, resigned...)
	return a.erase(ctx, id, c.Store.Write, nil)
}

func (a *Accounts) erase(ctx context.Context, id engine.PlayerID, write func(...store.Statement) error, also []store.Statement) error {
	return writeAfresh(write, func() ([]store.Statement, error) {
		statements, err := a.config.Parts.deletion(ctx, id)
		return append(statements, also...), err
	})
}

func (parts Parts) deletion(ctx context.Context, id engine.PlayerID) ([]store.Statement, error) {
	statements := []store.Statement{player.Lock(id)}
	for _, part := range parts {
		if part.Leave == nil {
			continue
		}
		leaving, err := part.Leave(ctx, id)
		if err != nil {
			return nil, err
		}
		statements = append(statements, leaving...)
	}
	return append(statements, parts.erasure(id)...), nil
}

// WithoutDeleted returns a kind of job that leaves nothing stored about players who have been deleted.
func (parts Parts) WithoutDeleted(players *player.Directory, kind jobs.Kind) jobs.Kind {
	run := kind.Run
	kind.Run = func(ctx context.Context, g projection.Game, records []events.Record) ([]store.Statement, error) {
		statements, err := run(ctx, g, records)
		if err != nil || len(statements) == 0 {
			return nil, err
		}
		var people []engine.PlayerID
		for _, p := range g.Players {
			if p.Kind == engine.Person {
				people = append(people, p.Player)
			}
		}
		profiles, err := players.Profiles(ctx, people)
		if err != nil {
			return nil, err
		}
		for _, id := range people {
			if profiles[id].Former {
				statements = append(statements, parts.derived(id)...)
			} else { // if they go meanwhile, the job fails and runs again
				statements = append(player.Present(id), statements...)
			}
		}
		return statements, nil
	}
	return kind
}
