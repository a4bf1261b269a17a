package web_test

import (
	"encoding/json"
	"os"
	"path"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/jmoiron/sqlx"

	"tenthousand/app/apptest"
	"tenthousand/app/node"
	"tenthousand/events/store"
	"tenthousand/events/storetest"
)

func TestGamesThatAnEarlierReleaseFinishedAreGradedWithNobodyAsking(t *testing.T) {
	storetest.Slow(t)
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		me, db := site.Visitor(), sqlx.NewDb(site.Store.SQL(t), "")
		graded := func() bool {
			var accuracies, jobs int
			return db.Get(&accuracies, `SELECT COUNT(*) FROM accuracies`) == nil && db.Get(&jobs, `SELECT COUNT(*) FROM jobs`) == nil && accuracies == 1 && jobs == 0
		}
		apptest.PlayOut(me.Create("seat=me&seat=easy&rules=tavern"), me)
		apptest.PlayOut(me.Create("seat=me&seat=easy&rules=tavern,straight=100"), me) // which no job may solve
		apptest.Await(t, "the game is graded", graded)

		if _, err := db.Exec(`DELETE FROM accuracies; UPDATE games SET followed_up = 0`); err != nil { // as such a node leaves it
			t.Fatal(err)
		}
		apptest.Await(t, "the game is graded again", graded)
		if strings.Contains(site.Log(), "straight=100") {
			t.Error("grading solved rules that are no preset")
		}
	})
}

func TestTheFirstReleasesStoreIsGradedInTheBackground(t *testing.T) {
	if testing.Short() {
		t.Skip("it solves the standard rules")
	}
	t.Parallel()
	db, folder := storetest.SQLite(t), "testdata/released/1"
	if err := os.WriteFile(filepath.Join(db.Folder, store.SQLiteFile), read(t, filepath.Join(folder, store.SQLiteFile)), 0o600); err != nil {
		t.Fatal(err)
	}
	site := apptest.Start(t, db)
	cookie := "tenthousand=" + strings.TrimSpace(string(read(t, filepath.Join(folder, "cookie.txt"))))
	apptest.Await(t, "Me has a chart", func() bool {
		return strings.Contains(site.Visitor().Get("/me", "Cookie", cookie).Body, "in the latest game")
	})
}

func TestANodeMakesNoMoveInAGameWithARuleThatItDoesNotKnow(t *testing.T) {
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		me, db := site.Visitor(), sqlx.NewDb(site.Store.SQL(t), "")
		games := []string{me.Create("seat=me&seat=easy"), me.Create("seat=easy&seat=me")}
		other := me.Create("seat=easy&seat=me")
		site.Stop()
		me.Forget()
		for _, game := range games {
			var body string
			if err := db.Get(&body, `SELECT body FROM events WHERE game = $1 AND version = 1`, path.Base(game)); err != nil {
				t.Fatal(err)
			}
			body = strings.Replace(body, `"rules":{`, `"rules":{"of_next_year":true,`, 1)
			if _, err := db.Exec(`UPDATE events SET body = $1 WHERE game = $2 AND version = 1`, body, path.Base(game)); err != nil || !json.Valid([]byte(body)) {
				t.Fatal(err, body)
			}
		}
		site.Clock.Advance(time.Minute)
		site.Resume()

		me.AwaitGame(other, "the computer has moved in a game of known rules", func(g apptest.Game) bool { return g.Version > 2 })
		me.Post(games[0]+"/roll", "version=2").Want(503, "a house rule that this server does not know")
		me.Post(games[1]+"/skip", "").Want(503)
		var moved int
		if err := db.Get(&moved, `SELECT COUNT(*) FROM events WHERE version > 2 AND game <> $1`, path.Base(other)); err != nil || moved > 0 {
			t.Errorf("%d events were added (%v)", moved, err)
		}
	}, func(s *node.Settings) { s.Pace = time.Second })
}
