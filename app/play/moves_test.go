package play_test

import (
	"encoding/json"
	"path"
	"strings"
	"testing"
	"time"

	"github.com/jmoiron/sqlx"

	"tenthousand/app/apptest"
	"tenthousand/app/node"
	"tenthousand/engine"
	"tenthousand/events/storetest"
)

func TestARefusalSaysWhyAndStoresNothing(t *testing.T) {
	storetest.Sequential(t)
	site := apptest.One(t)
	me, friend, stranger := site.Visitor(), site.Visitor(), site.Visitor()
	game := me.Create("seat=me&seat=open&dice=real&opening=500")
	me.Post(game+"/roll", "version=1&faces=111125").Want(422, "has not started")
	friend.Post(game+"/join", "").Want(303)
	me.Post(game+"/bank", "version=3").Want(422, "nothing to bank")
	me.Post(game+"/roll", "version=3&faces=111125").Want(303)

	for _, c := range []struct {
		by          *apptest.Client
		route, form string
		status      int
		says        string
	}{
		{me, "/bank", "version=4&keep=0&keep=1&keep=2&keep=4", 422, "The 2 does not score."},
		{me, "/bank", "version=4&keep=0&keep=0", 422, "kept twice"},
		{me, "/bank", "version=4&keep=6", 422, "no die at position 6"},
		{me, "/bank", "version=4&keep=-1", 422, "no die at position -1"},
		{me, "/bank", "version=4&keep=first", 422, "whole number"},
		{me, "/bank", "version=4", 422, "Keep at least one die"},
		{me, "/bank", "version=4&keep=0", 422, "400 more to open"},
		{me, "/bank", "keep=0", 422, "Version must be"},
		{me, "/roll", "version=4&keep=0&faces=1234", 422, "5 dice, but you entered 4"},
		{me, "/roll", "version=4&keep=0&faces=12347", 422, "is not a face"},
		{me, "/roll", "version=3&faces=111125", 409, "moved on"},
		{me, "/roll", "version=99", 409, "moved on"},
		{me, "/resign", "seat=1", 403, "not yours"},
		{me, "/resign", "seat=8", 422, "no such seat"},
		{me, "/start", "", 422, "already started"},
		{me, "/rematch", "", 422, "until this game is over"},
		{friend, "/bank", "version=4&keep=0", 403, "not your turn"},
		{friend, "/bank", "version=3&keep=0", 409, "moved on"},
		{friend, "/undo", "version=4", 403, "Only the host"},
		{friend, "/pass", "version=4", 422, "five minutes"},
		{stranger, "/bank", "version=3&keep=0", 403, "no seat"},
		{stranger, "/roll", "version=soon", 403, "no seat"},
		{stranger, "/resign", "", 403, "no seat"},
		{stranger, "/undo", "version=4", 403, "no seat"},
	} {
		c.by.Post(game+c.route, c.form).Want(c.status, c.says, "<html", `id="table"`)
		c.by.Post(game+c.route, c.form, apptest.FromHtmx...).Want(c.status, c.says).Lacks("<html")
	}
	if got := me.Game(game).Version; got != 4 {
		t.Errorf("refusals took the game to version %d", got)
	}
	for _, id := range []string{"nosuchgame12", "%00", "%ff", strings.Repeat("a", 300)} {
		me.Post("/games/"+id+"/roll", "version=2").Want(404, "no such game")
		me.Get("/games/"+id+".json").Want(404, "no such game")
	}
}

func TestFacesAreTakenAsPeopleTypeThem(t *testing.T) {
	site := apptest.One(t)
	table := site.Visitor().RealDice("classic") // its roll-off is not for real dice
	for _, typed := range []string{"112335", "1+1+2+3+3+5", "1,1,2,3,3,5", "1,+1,+2,+3,+3,+5", "1-1-2-3-3-5"} {
		table.Roll("", typed)
		if g := table.By.Game(table.Path); g.Faces.String() != "112335" || *g.Seat != 0 || g.Commitment != nil {
			t.Errorf("%q gave %+v", typed, g.Document)
		}
		table.Undo().Want(303)
	}
	me := site.Visitor()
	game := me.Create("seat=me&seat=easy")
	me.Post(game+"/roll", "version=2&faces=111111").Want(422, "thrown for you")
	me.Post(game+"/undo", "version=2").Want(422, "only with real dice")
}

func TestUndoTakesBackWholeMovesIncludingTheWinAndAResignation(t *testing.T) {
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		me := site.Visitor()
		table := me.RealDice("classic,target=1000")
		table.Roll("", "111234")
		table.Roll("111", "234")
		table.Undo().Want(303)
		table.Bank("111")
		me.Get("/me?result=won").Want(200, table.Path)

		table.Undo().Want(303)
		if g := me.Game(table.Path); g.Status != engine.Playing || g.Faces.String() != "111234" || g.Scores[0] != 0 {
			t.Errorf("after undoing the win: %+v", g.Document)
		}
		me.Get("/me?result=won").Lacks(table.Path)
		me.Get("/").Want(200, table.Path, "Real dice")
		table.Undo().Want(303)
		table.Undo().Want(422, "no move to take back")

		table.Roll("", "111234")
		me.Post(table.Path+"/resign", "").Want(422, "which seat")
		me.Post(table.Path+"/resign", "seat=1").Want(303)
		table.Undo().Want(303)
		me.WantStatus(table.Path, engine.Playing)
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
			_, err := db.Exec(`UPDATE events SET body = $1 WHERE game = $2 AND version = 1`, body, path.Base(game))
			if err != nil || !json.Valid([]byte(body)) {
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
