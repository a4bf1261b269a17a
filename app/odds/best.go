package odds

import (
	"context"

	"tenthousand/engine/estimate"
	"tenthousand/engine/solver"
)

// Ask returns the best odds that there are for a game, and has exact ones solved if it can have
// them: Progress then says how they are coming on. Admit is as for a table. It refuses what [solver.Game.Check] does.
func (t *Tables) Ask(ctx context.Context, g solver.Game, why Priority, admit func() error) (*solver.Odds, Progress, error) {
	if err := g.Check(); err != nil {
		return nil, Progress{}, err
	}
	if !hasTable(g) {
		return t.best(g, nil), Progress{}, nil
	}
	table, progress, err := t.ask(ctx, g.Rules, why, admit)
	if err != nil {
		return nil, progress, err
	}
	return t.best(g, table), progress, nil
}

// InPlay is the best odds for a game being played. It starts no solve except of a preset.
func (t *Tables) InPlay(ctx context.Context, g solver.Game) *solver.Odds {
	if !hasTable(g) {
		return t.best(g, nil)
	}
	return t.best(g, t.inPlay(ctx, g.Rules))
}

// InMemory is [Tables.InPlay] for drawing a table, which never waits for the store.
func (t *Tables) InMemory(g solver.Game) *solver.Odds {
	if !hasTable(g) {
		return t.best(g, nil)
	}
	return t.best(g, t.inMemory(g.Rules))
}

func hasTable(g solver.Game) bool { return g.Seats == 2 && g.CheckExact() == nil }

func (t *Tables) best(g solver.Game, table *solver.Table) *solver.Odds {
	if table != nil {
		return table.Odds
	}
	key := solver.Game{Rules: g.Rules.ForOdds(), Seats: min(g.Seats, 2)}
	odds, _ := t.prepared.Get(key, 1, func() (*solver.Odds, error) {
		if key.Seats == 1 {
			return solver.Alone(key.Rules), nil
		}
		return estimate.New(key.Rules), nil
	})
	return odds
}
