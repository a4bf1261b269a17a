package odds

import (
	"context"
	"sync"

	"tenthousand/engine/estimate"
	"tenthousand/engine/solver"
)

// preparedBytes bounds the estimates and the odds of games alone. Most take a megabyte, and the largest 20. The presets' are kept besides.
const preparedBytes = 128 << 20

// Ask returns the best odds that there are for a game, and has exact ones solved if it can have them: Progress
// then says how they are coming on. It refuses what [solver.Game.Check] does.
//
// Admit is called once if there is new work to be done, and may refuse it. A solve goes on only
// while someone keeps asking. The presets are few and serve everyone, so they are free of both.
func (t *Tables) Ask(ctx context.Context, g solver.Game, why Priority, admit func() error) (*solver.Odds, Progress, error) {
	if err := g.Check(); err != nil {
		return nil, Progress{}, err
	}
	admit = sync.OnceValue(admit)
	var progress Progress
	if hasTable(g) {
		table, coming, err := t.ask(ctx, g.Rules, why, admit)
		if err != nil {
			return nil, coming, err
		}
		if table != nil {
			return table.Odds, coming, nil
		}
		progress = coming
	}
	if key := keyOf(g); !isPreset(g.Rules) && !t.prepared.Has(key) {
		if err := admit(); err != nil {
			return nil, progress, err
		}
	}
	return t.prepare(g), progress, nil
}

// InPlay is the best odds that are ready for a game, or nil. Nobody is there to be charged, so it starts no work except on a preset.
func (t *Tables) InPlay(ctx context.Context, g solver.Game) *solver.Odds {
	if hasTable(g) {
		if table := t.inPlay(ctx, g.Rules); table != nil {
			return table.Odds
		}
	}
	if isPreset(g.Rules) {
		return t.prepare(g)
	}
	return t.ready(g)
}

// InMemory is [Tables.InPlay] for drawing a table, which waits neither for the store
// nor for odds to be prepared. What is missing is looked for in the background.
func (t *Tables) InMemory(g solver.Game) *solver.Odds {
	wantsTable := hasTable(g)
	if wantsTable {
		if table := t.inMemory(g.Rules); table != nil {
			return table.Odds
		}
	}
	odds := t.ready(g)
	if odds == nil || wantsTable {
		select {
		case t.missed <- g:
		default: // whoever waits for them asks again
		}
	}
	return odds
}

// Prepared is the best odds for a game that need no solve and no store. It waits for them, and charges nobody.
func (t *Tables) Prepared(g solver.Game) *solver.Odds {
	if table := t.inMemory(g.Rules); table != nil && hasTable(g) {
		return table.Odds
	}
	return t.prepare(g)
}

func (t *Tables) fetchMissed(ctx context.Context) {
	for {
		select {
		case g := <-t.missed:
			t.InPlay(ctx, g)
		case <-ctx.Done():
			return
		}
	}
}

func hasTable(g solver.Game) bool { return g.Seats == 2 && g.CheckExact() == nil }

// keyOf names what is prepared for a game: one estimate serves any number of seats.
func keyOf(g solver.Game) solver.Game {
	return solver.Game{Rules: g.Rules.ForOdds(), Seats: min(g.Seats, 2)}
}

func (t *Tables) ready(g solver.Game) *solver.Odds {
	if odds, found := t.presets.Peek(keyOf(g)); found {
		return odds
	}
	odds, _ := t.prepared.Peek(keyOf(g))
	return odds
}

// prepare returns the estimate for a game, or its odds alone. Rules that are no preset's take
// their turn, so that they have one core at most, and they push no preset's out of memory.
func (t *Tables) prepare(g solver.Game) *solver.Odds {
	key := keyOf(g)
	if isPreset(g.Rules) {
		odds, _ := t.presets.Get(key, 1, func() (*solver.Odds, error) { return prepared(key), nil })
		return odds
	}
	odds, _ := t.prepared.Get(key, 1, func() (*solver.Odds, error) {
		t.preparing.Lock()
		defer t.preparing.Unlock()
		odds := prepared(key)
		t.prepared.Put(key, odds.Bytes()+besidesBytes, odds) // now that their size is known
		return odds, nil
	})
	return odds
}

// prepared asks a first question, since that is when the work is done.
func prepared(g solver.Game) *solver.Odds {
	if g.Seats == 1 {
		odds := solver.Alone(g.Rules)
		odds.Starts(solver.Between(0, 0))
		return odds
	}
	odds := estimate.New(g.Rules)
	odds.Starts(solver.Between(0, 0, 0))
	return odds
}
