package odds

import (
	"testing"

	"tenthousand/engine"
	"tenthousand/engine/bot/match/matchtest"
	"tenthousand/engine/rules"
	"tenthousand/events/projection"
	"tenthousand/events/storetest"
)

func TestMain(m *testing.M) { storetest.Main(m) }

func solveNow(t *testing.T, tables *Tables, ruleSet rules.Set) {
	t.Helper()
	tables.Get(t.Context(), ruleSet, ForQuestion)
	next, solving := tables.queue.take(t.Context())
	defer tables.queue.finish(next)
	matchtest.Must(t, tables.solve(solving, next))
}

func TestStoredTablesAreBoundedInNumberAndInBytesAndThePresetsStay(t *testing.T) {
	storetest.Each(t, func(t *testing.T, where storetest.Location) {
		store, tavern := where.Open(t), matchtest.Rules(t, "tavern")
		tables := NewTables(store)
		want := func(count int) {
			t.Helper()
			var stored int
			if err := where.SQL(t).QueryRow(`SELECT COUNT(*) FROM odds_tables`).Scan(&stored); err != nil || stored != count {
				t.Errorf("%d tables are stored, want %d (%v)", stored, count, err)
			}
			if table, _ := NewTables(store).Peek(t.Context(), tavern); table == nil {
				t.Error("the preset, which is the oldest, was dropped")
			}
		}
		matchtest.Must(t, tables.keep(tavern, matchtest.Table(t, tavern)))
		const size = 1000
		for n := range tablesStored + 3 {
			matchtest.Must(t, tables.save(variant(n), make([]byte, size), bytesStored))
		}
		want(tablesStored)
		matchtest.Must(t, tables.save(variant(0), make([]byte, size), matchtest.Table(t, tavern).Bytes()+5*size+size/2))
		want(1 + 5)
	})
}

func TestATableThatIsDamagedOrFromAnotherSolverIsSolvedAgain(t *testing.T) {
	storetest.Each(t, func(t *testing.T, where storetest.Location) {
		store, ruleSet := where.Open(t), variant(1)
		for _, spoil := range []string{`UPDATE odds_tables SET data = substr(data, 9)`, `UPDATE odds_tables SET solver = solver - 1`} {
			solveNow(t, NewTables(store), ruleSet)
			if table, _ := NewTables(store).Peek(t.Context(), ruleSet); table == nil {
				t.Fatal("another node does not find the table")
			}
			_, err := where.SQL(t).Exec(spoil)
			matchtest.Must(t, err)
			if table, progress := NewTables(store).Get(t.Context(), ruleSet, ForGame); table != nil || !progress.Queued {
				t.Errorf("after %s: a table, or %+v", spoil, progress)
			}
		}
	})
}

func TestGradingSolvesOnlyPresets(t *testing.T) {
	tables := NewTables(nil)
	custom := projection.Game{State: engine.State{Setup: engine.Setup{Rules: variant(1)}}}
	if _, err := tables.Grading().Run(t.Context(), custom, nil); err == nil || len(tables.queue.jobs) > 0 {
		t.Errorf("grading got %v, and queued %d", err, len(tables.queue.jobs))
	}
}
