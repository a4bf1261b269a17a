package store_test

import (
	"fmt"
	"reflect"
	"testing"
	"time"

	"tenthousand/engine"
	"tenthousand/engine/rules"
	"tenthousand/events"
	"tenthousand/events/projection"
	"tenthousand/events/store"
	"tenthousand/events/storetest"
)

// firstTurns has the writes of a game's creation and of its first five moves.
func firstTurns(t *testing.T, number int) (writes [][]store.Statement) {
	places := []engine.Occupant{{Kind: engine.Person, Player: "ann"}, {Kind: engine.Easy}}
	var command engine.Command = engine.Create{Setup: engine.Setup{Rules: rules.Standard(), Seats: places, Host: "ann", Dice: engine.ServerDice}}
	g, dice := projection.Game{ID: engine.GameID(fmt.Sprint("game", number))}, engine.Seed{byte(number)}.Throw
	for range 6 {
		happened, err := engine.Decide(g.State, command, dice)
		want(t, err, nil)
		var records []events.Record
		for i, event := range happened {
			records = append(records, events.Record{Version: g.Version + 1 + i, At: time.UnixMilli(1e12 + int64(number+g.Version)), Event: event})
		}
		g, err = g.After(records...)
		want(t, err, nil)
		encoded, err := events.Encode(records)
		want(t, err, nil)
		var due time.Time // which is stored as NULL
		if number%3 > 0 {
			due = g.UpdatedAt.Add(time.Hour)
		}
		writes = append(writes, append(events.Inserts(g.ID, encoded), projection.Apply(g, records, due)...))

		var choice engine.Choice
		if keeps := g.Selections(); len(keeps) > 0 {
			choice = engine.Choice{Keep: keeps[0].Keep, Bank: true}
		}
		command = choice.Command(g.Turn.Seat)
	}
	return writes
}

func contents(t *testing.T, s *store.DB) []string {
	rows, err := store.Select[string](t.Context(), s, `SELECT e::text FROM events e UNION ALL SELECT g::text FROM games g ORDER BY 1`)
	want(t, err, nil)
	return rows
}

func TestMovesMergedOnPostgreSQLStoreWhatTheyWouldOneByOne(t *testing.T) {
	t.Parallel()
	var games [9][][]store.Statement
	alone := storetest.MigratedPostgres(t).Open(t)
	for i := range games {
		games[i] = firstTurns(t, i)
		for _, write := range games[i] {
			want(t, alone.Write(write...), nil)
		}
	}
	for name, option := range map[string]string{"prepared": "", "as behind PgBouncer": "&default_query_exec_mode=exec"} {
		t.Run(name, func(t *testing.T) {
			s := storetest.Location{URL: storetest.MigratedPostgres(t).URL + option}.Open(t)
			for move := range games[0] {
				var group [][]store.Statement
				for _, game := range games {
					group = append(group, game[move])
				}
				if move > 0 && len(store.Merge(group)) != 2 {
					t.Fatalf("move %d takes %d statements", move, len(store.Merge(group)))
				}
				wanted := make([]error, len(group))
				if move == 3 { // a second tap, by way of another request
					group, wanted = append(group, group[4]), append(wanted, store.ErrConflict)
				}
				for i, err := range s.CommitAsOneGroup(time.Now(), group...) {
					want(t, err, wanted[i])
				}
			}
			if got, wanted := contents(t, s), contents(t, alone); !reflect.DeepEqual(got, wanted) {
				t.Errorf("got\n%s\nwant\n%s", got, wanted)
			}
		})
	}
}
