package odds

import (
	"context"
	"time"

	"tenthousand/app/odds/solved"
	"tenthousand/engine/rules"
	"tenthousand/engine/solver"
	"tenthousand/events/store"
)

// A table takes from 3 kB to 23 MB.
const (
	bytesInMemory = 96 << 20
	besidesBytes  = 2 << 20 // what a table holds in memory besides its chances, at most
	tablesStored  = 64      // the presets are the last to go
	bytesStored   = 256 << 20
)

// inMemory returns a table without asking the store, or nil.
func (t *Tables) inMemory(ruleSet rules.Set) *solver.Table {
	if table := solved.Table(ruleSet); table != nil {
		return table
	}
	table, _ := t.solved.Peek(ruleSet.ForOdds())
	return table
}

// load returns nil for a table that is missing or damaged: either is solved again.
func (t *Tables) load(ctx context.Context, ruleSet rules.Set) *solver.Table {
	const where = ` FROM odds_tables WHERE rules = $1 AND solver = $2`
	key := solver.Key(ruleSet)
	size, found, _ := store.Find[int](ctx, t.db, `SELECT LENGTH(data)`+where, key, solver.Version)
	if !found {
		return nil
	}
	table, _ := t.solved.Get(ruleSet.ForOdds(), size+besidesBytes, func() (*solver.Table, error) {
		t.loading.Lock()
		defer t.loading.Unlock()
		data, _, err := store.Find[[]byte](ctx, t.db, `SELECT data`+where, key, solver.Version)
		if err != nil {
			return nil, err
		}
		return solver.Load(ruleSet, data)
	})
	if table != nil { // a lost update only lets it be dropped sooner
		_ = t.db.Write(store.SQL(`UPDATE odds_tables SET used_at = $1 WHERE rules = $2 AND solver = $3`,
			time.Now().UnixMilli(), key, solver.Version))
	}
	return table
}

func (t *Tables) keep(ruleSet rules.Set, table *solver.Table) error {
	t.solved.Put(ruleSet.ForOdds(), table.Bytes()+besidesBytes, table)
	data, err := table.MarshalBinary()
	if err != nil {
		return err
	}
	return t.save(ruleSet, data, bytesStored)
}

// save drops the tables that have been unused longest, until the rest take at most so many bytes.
func (t *Tables) save(ruleSet rules.Set, data []byte, most int) error {
	return t.db.Write(
		store.SQL(`INSERT INTO odds_tables (rules, solver, data, preset, used_at) VALUES ($1, $2, $3, $4, $5)
			ON CONFLICT (rules, solver) DO UPDATE SET data = $3, used_at = $5`,
			solver.Key(ruleSet), solver.Version, data, isPreset(ruleSet), time.Now().UnixMilli()),
		store.SQL(`DELETE FROM odds_tables WHERE (rules, solver) IN (
			SELECT rules, solver FROM (
				SELECT rules, solver, COUNT(*) OVER wanted AS so_many, SUM(size) OVER wanted AS so_large
				FROM (SELECT rules, solver, preset, used_at, LENGTH(data) AS size FROM odds_tables) sizes
				WINDOW wanted AS (ORDER BY solver DESC, preset DESC, used_at DESC, rules)
			) ranked WHERE so_many > $1 OR so_large > $2)`, tablesStored, most))
}
