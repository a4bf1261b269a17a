package cli_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/jmoiron/sqlx"

	"tenthousand/app/apptest"
	"tenthousand/events/storetest"
)

// derived has, for each table that follows from the events, a way to spoil it. The rest are what they follow from.
var derived = map[string]string{
	"games":         `UPDATE games SET scores = '[]'`,
	"player_games":  `DELETE FROM player_games`,
	"figures":       `UPDATE figures SET wins = 99`,
	"totals_alone":  `INSERT INTO totals_alone VALUES ('nobody', 1, 1)`,
	"dailies":       `DELETE FROM dailies`,
	"deal_games":    `UPDATE deal_games SET score = 50`,
	"accuracies":    `INSERT INTO accuracies SELECT 'nogame', player, reviewer, 1 FROM accuracies LIMIT 1`,
	"rated_games":   `INSERT INTO rated_games SELECT player, 'nogame', 1, 1, 9, 9, 9, TRUE FROM rated_games LIMIT 1`,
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
	if err := sqlx.NewDb(site.SQL(), "").Select(&names, query); err != nil {
		site.T.Fatal(err)
	}
	return slices.DeleteFunc(names, func(name string) bool {
		return name == "readiness" || name == "presence" || name == "table_changes" || name == "jobs" || name == "odds_tables"
	})
}

func TestRebuildingFromTheEventsGivesTheLiveTables(t *testing.T) {
	storetest.Slow(t)
	storetest.Sequential(t)
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		timed, ann, bob := site.Friends("clock=600&listed=on&target=1000")
		step := func() { site.Clock.Advance(time.Second) }
		for range 2 {
			apptest.PlayOut(ann.Create("seat=me&seat=easy&rules=tavern"), ann)
			step()
		}
		apptest.PlayOut(ann.Create("seat=me&seat=easy"), ann)
		apptest.PlayOut(ann.BeginDaily(), ann)
		bob.BeginDaily()
		dealt, link := ann.BeginDeal("")
		apptest.PlayOut(dealt, ann)
		bob.Post(link, "").Want(303)
		ann.Move(timed, ann.Game(timed))
		step()
		room := ann.Create("seat=me&seat=open&seat=open")
		bob.Post(room+"/join", "").Want(303)
		step()
		bob.Post(room+"/resign", "").Want(303)
		ann.Post(ann.Create("seat=me&seat=open")+"/resign", "").Want(303)
		resigned, cat, dan := site.Friends("")
		dan.Post(resigned+"/resign", "").Want(303)
		cat.Post(resigned+"/rematch", "").Want(303)
		table := bob.RealDice("classic,target=1000")
		table.Roll("", "111234")
		table.Bank("111")
		step()
		table.Undo().Want(303)

		site.AwaitJobs()
		live := map[string][]string{}
		for _, name := range tables(site) {
			live[name] = site.Dump(name)
			if len(live[name]) == 0 && derived[name] != "" {
				t.Fatalf("%s is empty", name)
			}
		}
		for _, spoil := range derived {
			site.Exec(spoil)
		}
		if said := site.Command("rebuild"); !strings.Contains(said, "13") {
			t.Fatalf("it says %q", said)
		}
		site.AwaitJobs()
		for _, name := range tables(site) {
			if rebuilt := site.Dump(name); !slices.Equal(rebuilt, live[name]) {
				t.Errorf("%s was\n%s\nand is now\n%s", name, strings.Join(live[name], "\n"), strings.Join(rebuilt, "\n"))
			}
		}
		apptest.PlayOut(timed, ann, bob)
	})
}
