package table

import (
	"io"
	"testing"

	"tenthousand/engine"
	"tenthousand/engine/bot"
)

// BenchmarkFragment renders a player's table at each move of one game.
func BenchmarkFragment(b *testing.B) {
	setup := engine.DailySetup("2027-03-14", "ann")
	setup.Daily = ""
	computer, risks := bot.New(setup.Rules), setup.Rules.Risks()
	var tables []Table
	var s engine.State
	for command := engine.Command(engine.Create{Setup: setup}); s.Status != engine.Over; {
		happened, err := engine.Decide(s, command, engine.Seed{}.Throw)
		if err == nil {
			s, err = engine.Fold(s, happened...)
		}
		if err != nil {
			b.Fatal(err)
		}
		tables = append(tables, Table{ID: "k3v5x2m7qdab", State: s, Names: []string{"Ann", "Medium"}, Viewer: "ann", Risks: risks})
		command = computer.Choose(engine.Medium, s, nil).Command(s.Turn.Seat)
	}
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		if err := tables[i%len(tables)].Fragment().Render(b.Context(), io.Discard); err != nil {
			b.Fatal(err)
		}
	}
}
