package odds

import (
	"context"
	"time"

	"tenthousand/app/odds/solved"
	"tenthousand/engine/rules"
	"tenthousand/engine/solver"
	"tenthousand/events/store"
)

// load returns nil for a table that is missing or damaged: either is solved again.
func (t *Tables) load(ctx context.Context, ruleSet rules.Set) *solver.Table {
	key := solver.Key(ruleSet)
	if key == solver.Key(rules.Standard()) {
		t.solved.Add(ruleSet.ForOdds(), solved.StandardTable())
		return solved.StandardTable()
	}
	data, found, _ := store.Find[[]byte](ctx, t.db, `SELECT data FROM odds_tables WHERE rules = $1 AND solver = $2`, key, solver.Version)
	if !found {
		return nil
	}
	table, err := solver.Load(ruleSet, data)
	if err != nil {
		return nil
	}
	t.solved.Add(ruleSet.ForOdds(), table)
	// A lost update only lets the table be dropped sooner.
	_ = t.db.Write(store.SQL(`UPDATE odds_tables SET used_at = $1 WHERE rules = $2 AND solver = $3`,
		time.Now().UnixMilli(), key, solver.Version))
	return table
}

func (t *Tables) save(j *job, table *solver.Table) error {
	data, err := table.MarshalBinary()
	if err != nil {
		return err
	}
	return t.db.Write(
		store.SQL(`INSERT INTO odds_tables (rules, solver, data, preset, used_at) VALUES ($1, $2, $3, $4, $5)
			ON CONFLICT (rules, solver) DO UPDATE SET data = $3, used_at = $5`,
			solver.Key(j.ruleSet), solver.Version, data, isPreset(j.ruleSet), time.Now().UnixMilli()),
		store.SQL(`DELETE FROM odds_tables WHERE (rules, solver) NOT IN
			(SELECT rules, solver FROM odds_tables ORDER BY solver DESC, preset DESC, used_at DESC LIMIT $1)`, tablesStored))
}
