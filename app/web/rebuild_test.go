package web_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"tenthousand/app"
	"tenthousand/app/apptest"
	"tenthousand/events/storetest"
)

var projections = []string{"games", "player_games", "figures", "dailies"}

// dump is every row of a table, in an order that does not depend on the store.
func dump(t *testing.T, site *apptest.Site, table string) []string {
	t.Helper()
	rows, err := site.Store.SQL(t).Query("SELECT * FROM " + table)
	if err != nil {
		t.Fatal(err)
	}
	defer rows.Close()
	columns, _ := rows.Columns()
	var all []string
	for rows.Next() {
		values, into := make([]any, len(columns)), make([]any, len(columns))
		for i := range values {
			into[i] = &values[i]
		}
		if err := rows.Scan(into...); err != nil {
			t.Fatal(err)
		}
		all = append(all, fmt.Sprint(values))
	}
	if rows.Err() != nil || len(all) == 0 {
		t.Fatalf("%s has %d rows (%v)", table, len(all), rows.Err())
	}
	slices.Sort(all)
	return all
}

func TestRebuildingFromTheEventsGivesTheLiveTables(t *testing.T) {
	storetest.Slow(t)
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		timed, ann, bob := friends(site, "clock=600&listed=on&target=1000")
		step := func() { site.Clock.Advance(time.Second) }
		for range 2 {
			apptest.PlayOut(ann.Create("seat=me&seat=easy&rules=tavern"), ann)
			step()
		}
		apptest.PlayOut(beginDaily(ann), ann)
		beginDaily(bob)
		ann.Move(timed, ann.Game(timed))
		step()
		room := ann.Create("seat=me&seat=open&seat=open")
		bob.Post(room+"/join", "").Want(303)
		step()
		bob.Post(room+"/resign", "").Want(303)
		ann.Post(ann.Create("seat=me&seat=open")+"/resign", "").Want(303)
		resigned, cat, dan := friends(site, "")
		dan.Post(resigned+"/resign", "").Want(303)
		cat.Post(resigned+"/rematch", "").Want(303)
		table := realDice(bob, "classic,target=1000")
		table.roll("", "111234")
		table.bank("111")
		step()
		table.undo().Want(303)

		awaitJobs(site)
		live := map[string][]string{}
		for _, name := range projections {
			live[name] = dump(t, site, name)
		}
		if _, err := site.Store.SQL(t).Exec(`DELETE FROM player_games; DELETE FROM dailies; UPDATE figures SET wins = 99; UPDATE games SET scores = '[]'`); err != nil {
			t.Fatal(err)
		}
		var out strings.Builder
		args := []string{"rebuild", "--data", site.Store.Folder, "--database-url", site.Store.URL}
		if code := app.Main(t.Context(), args, app.Console{Out: &out, Err: &out}); code != 0 || !strings.Contains(out.String(), "10") {
			t.Fatalf("exit %d: %s", code, &out)
		}
		awaitJobs(site)
		for _, name := range projections {
			if rebuilt := dump(t, site, name); !slices.Equal(rebuilt, live[name]) {
				t.Errorf("%s was\n%s\nand is now\n%s", name, strings.Join(live[name], "\n"), strings.Join(rebuilt, "\n"))
			}
		}
		apptest.PlayOut(timed, ann, bob)
	})
}
