package web_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/jmoiron/sqlx"

	"tenthousand/app/apptest"
	"tenthousand/app/cli"
	"tenthousand/events/store"
	"tenthousand/events/storetest"
)

// derived has, for each table that follows from the events, a way to spoil it. The rest are what they follow from.
var derived = map[string]string{
	"games":         `UPDATE games SET scores = '[]'`,
	"player_games":  `DELETE FROM player_games`,
	"figures":       `UPDATE figures SET wins = 99`,
	"dailies":       `DELETE FROM dailies`,
	"accuracies":    `INSERT INTO accuracies SELECT 'nogame', player, reviewer, 1 FROM accuracies LIMIT 1`,
	"rated_games":   `INSERT INTO rated_games SELECT player, 'nogame', 1, 1, 9, 9, 9 FROM rated_games LIMIT 1`,
	"ratings":       `UPDATE ratings SET rating = 1, games = 99`,
	"result_points": `UPDATE result_points SET points = 1`,
	"week_totals":   `UPDATE week_totals SET points = points + 1000`,
}

// tables lists every one that a store has, but for those that change with the mere passing of time.
func tables(site *apptest.Site) (names []string) {
	query := `SELECT name FROM sqlite_master WHERE type = 'table'`
	if site.Store.URL != "" {
		query = `SELECT table_name FROM information_schema.tables WHERE table_schema = current_schema()`
	}
	db := sqlx.NewDb(site.Store.SQL(site.T), "")
	defer db.Close()
	if err := db.Select(&names, query); err != nil {
		site.T.Fatal(err)
	}
	return slices.DeleteFunc(names, func(name string) bool {
		return name == "readiness" || name == "presence" || name == "table_changes" || name == "jobs" || name == "odds_tables"
	})
}

// dump is every row of a table, in an order that does not depend on the store.
func dump(t *testing.T, site *apptest.Site, table string) []string {
	t.Helper()
	db := site.Store.SQL(t)
	defer db.Close()
	rows, err := db.Query("SELECT * FROM " + table)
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
	if err := rows.Err(); err != nil {
		t.Fatal(err)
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
		apptest.PlayOut(ann.Create("seat=me&seat=easy"), ann)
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
		for _, name := range tables(site) {
			if live[name] = dump(t, site, name); len(live[name]) == 0 && derived[name] != "" {
				t.Fatalf("%s is empty", name)
			}
		}
		for _, spoil := range derived {
			if _, err := site.Store.SQL(t).Exec(spoil); err != nil {
				t.Fatal(err)
			}
		}
		var out strings.Builder
		args := []string{"rebuild", "--data", site.Store.Folder, "--database-url", site.Store.URL}
		if code := cli.Run(t.Context(), args, cli.Console{Out: &out, Err: &out}); code != 0 || !strings.Contains(out.String(), "11") {
			t.Fatalf("exit %d: %s", code, &out)
		}
		awaitJobs(site)
		for _, name := range tables(site) {
			if rebuilt := dump(t, site, name); !slices.Equal(rebuilt, live[name]) {
				t.Errorf("%s was\n%s\nand is now\n%s", name, strings.Join(live[name], "\n"), strings.Join(rebuilt, "\n"))
			}
		}
		apptest.PlayOut(timed, ann, bob)
	})
}

func TestAnUpgradeCorrectsTheFiguresOfEarlierReleases(t *testing.T) {
	storetest.Slow(t)
	t.Parallel()
	corrected := 0
	// The first release wrote overcounted.db. Two of its three games were resigned before a throw, one of them a Daily.
	for _, path := range append(released(t, store.SQLiteFile), "testdata/overcounted.db") {
		site := &apptest.Site{T: t, Store: storetest.SQLite(t)}
		if err := os.WriteFile(filepath.Join(site.Store.Folder, store.SQLiteFile), read(t, path), 0o600); err != nil {
			t.Fatal(err)
		}
		_, _ = site.Store.SQL(t).Exec(derived["week_totals"]) // which the first release did not have
		stored := dump(t, site, "figures")
		site = apptest.Start(t, site.Store)
		site.Clock.Advance(48 * time.Hour) // so that no rating is still to be published
		figures := func() []string {
			awaitJobs(site)
			return slices.Concat(dump(t, site, "figures"), dump(t, site, "dailies"), dump(t, site, "week_totals"))
		}
		upgraded := figures()
		if !slices.Equal(stored, upgraded[:len(stored)]) {
			corrected++
		}
		if _, err := site.Store.SQL(t).Exec(`UPDATE games SET followed_up = 0`); err != nil || !slices.Equal(figures(), upgraded) {
			t.Errorf("%s: running the jobs again changed the figures (%v)", path, err)
		}
		command(site, "rebuild")
		if rebuilt := figures(); !slices.Equal(upgraded, rebuilt) {
			t.Errorf("%s: the upgrade left\n%s\nbut a rebuild gives\n%s", path, strings.Join(upgraded, "\n"), strings.Join(rebuilt, "\n"))
		}
	}
	if corrected == 0 {
		t.Error("no release had a wrong figure")
	}
}
