package web_test

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"

	"tenthousand/app/apptest"
	"tenthousand/engine"
	"tenthousand/engine/rules"
)

// table is a game with real dice, which is how a test chooses its throws.
type table struct {
	path string
	by   *apptest.Client
}

func realDice(c *apptest.Client, ruleSet string) table {
	return table{c.Create("seat=me&seat=local&dice=real&rules=" + ruleSet), c}
}

// post makes a move at the current version. Keep holds faces, not positions.
func (t table) post(route, keep, faces string) apptest.Reply {
	t.by.T.Helper()
	g := t.by.Game(t.path)
	dice, _ := rules.ParseDice(keep)
	positions, _ := g.Faces.Find(dice)
	_, form := apptest.Post(g.State, engine.Choice{Keep: positions})
	return t.by.Post(t.path+route, form+"&faces="+faces)
}

func (t table) roll(keep, faces string) { t.by.T.Helper(); t.post("/roll", keep, faces).Want(303) }
func (t table) bank(keep string)        { t.by.T.Helper(); t.post("/bank", keep, "").Want(303) }
func (t table) undo() apptest.Reply     { t.by.T.Helper(); return t.post("/undo", "", "") }

// atOnce sends the posts together, and returns the replies in their order.
func atOnce(t *testing.T, path, form string, clients ...*apptest.Client) []apptest.Reply {
	replies := make([]apptest.Reply, len(clients))
	var all sync.WaitGroup
	for i, c := range clients {
		all.Go(func() {
			var err error
			if replies[i], err = c.Try(http.MethodPost, path, form); err != nil {
				t.Error(err)
			}
		})
	}
	all.Wait()
	return replies
}

func TestARefusalSaysWhyAndStoresNothing(t *testing.T) {
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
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
			c.by.Post(game+c.route, c.form, "HX-Request", "true").Want(c.status, c.says).Lacks("<html")
		}
		if got := me.Game(game).Version; got != 4 {
			t.Errorf("refusals took the game to version %d", got)
		}
		for _, id := range []string{"nosuchgame12", "%00", "%ff", strings.Repeat("a", 300)} {
			me.Post("/games/"+id+"/roll", "version=2").Want(404, "no such game")
			me.Get("/games/"+id+".json").Want(404, "no such game")
		}
	})
}

func TestARefusedFormKeepsWhatWasLiftedAndTyped(t *testing.T) {
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		table := realDice(site.Visitor(), "standard")
		table.roll("", "112335")
		page := table.post("/roll", "15", "123").Want(422)
		if page.Find("[name=keep][checked]").Length() != 2 || page.Find("[name=faces]").AttrOr("value", "") != "123" {
			t.Errorf("the form came back as %s", page.Body)
		}
	})
}

func TestHtmxGetsTheTableAloneAndAStaleTabGetsTheCurrentOne(t *testing.T) {
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		table := realDice(site.Visitor(), "standard")
		for _, status := range []int{200, 409} {
			reply := table.by.Post(table.path+"/roll", "version=2&faces=112335", "HX-Request", "true").Want(status).Lacks("<html")
			if got := reply.Find("#table").AttrOr("data-version", ""); got != "3" {
				t.Errorf("status %d came with version %q", status, got)
			}
		}
	})
}

func TestEightIdenticalPostsAtOnceMoveOnce(t *testing.T) {
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		me := site.Visitor()
		game := me.Create("seat=me&seat=local")
		var statuses []int
		for _, reply := range atOnce(t, game+"/roll", "version=2", slices.Repeat([]*apptest.Client{me}, 8)...) {
			statuses = append(statuses, reply.Status)
		}
		slices.Sort(statuses)
		throws := strings.Count(me.Get(game+".json").Body, `"rolled"`)
		if fmt.Sprint(statuses) != "[303 409 409 409 409 409 409 409]" || throws != 1 {
			t.Errorf("statuses %v, and %d throws", statuses, throws)
		}
	})
}

func TestFacesAreTakenAsPeopleTypeThem(t *testing.T) {
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		table := realDice(site.Visitor(), "classic") // its roll-off is not for real dice
		for _, typed := range []string{"112335", "1+1+2+3+3+5", "1,1,2,3,3,5", "1,+1,+2,+3,+3,+5", "1-1-2-3-3-5"} {
			table.roll("", typed)
			if g := table.by.Game(table.path); g.Faces.String() != "112335" || *g.Seat != 0 || g.Commitment != nil {
				t.Errorf("%q gave %+v", typed, g.Document)
			}
			table.undo().Want(303)
		}
		me := site.Visitor()
		game := me.Create("seat=me&seat=easy")
		me.Post(game+"/roll", "version=2&faces=111111").Want(422, "thrown for you")
		me.Post(game+"/undo", "version=2").Want(422, "only with real dice")
	})
}

func TestUndoTakesBackWholeMovesIncludingTheWinButNeverAResignation(t *testing.T) {
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		me := site.Visitor()
		table := realDice(me, "classic,target=1000")
		table.roll("", "111234")
		table.roll("111", "234")
		table.undo().Want(303)
		table.bank("111")
		me.Get("/me?result=won").Want(200, table.path)

		table.undo().Want(303)
		if g := me.Game(table.path); g.Status != engine.Playing || g.Faces.String() != "111234" || g.Scores[0] != 0 {
			t.Errorf("after undoing the win: %+v", g.Document)
		}
		me.Get("/me?result=won").Lacks(table.path)
		me.Get("/").Want(200, table.path, "Real dice")
		table.undo().Want(303)
		table.undo().Want(422, "no move to take back")

		table.roll("", "111234")
		me.Post(table.path+"/resign", "").Want(422, "which seat")
		me.Post(table.path+"/resign", "seat=1").Want(303)
		table.undo().Want(422, "no move to take back")
	})
}
