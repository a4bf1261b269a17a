package programs_test

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"tenthousand/app/apptest"
	"tenthousand/engine"
	"tenthousand/events"
)

func TestAPostIsAnsweredWithTheGameAndItsLegalMoves(t *testing.T) {
	me := apptest.One(t).Visitor()
	game := pathOf(post(me, "/games", "seat=me&seat=local&dice=real&opening=500"))
	me.Get(game+".json").Want(200, `"moves":[]`, `"program":false`, `"your_seats":[0,1]`, `"target":10000`, `"turns_left":null`)
	rolled := me.Post(game+"/roll", "version=2&faces=123466", asProgram...).
		Want(200, `"version":3`, `"moves":[{"keep":[0],"points":100,"roll":true,"bank":false}]`, `"program":true`)
	if whole := me.Get(game + ".json").Body; rolled.Body != whole {
		t.Errorf("the answer is\n%s\nand the game\n%s", rolled.Body, whole)
	}
	for _, accept := range []string{"application/json, text/plain, */*", "*/*"} {
		me.Post("/games", "seat=me&seat=local", "Accept", accept).Want(303)
	}
}

func TestEveryPostToATableAnswersAProgramInJSON(t *testing.T) {
	site := apptest.One(t)
	ann, bob, cat := site.Visitor(), site.Visitor(), site.Visitor()
	room := pathOf(post(ann, "/games", "seat=me&seat=open&seat=open"))
	post(ann, room+"/public", "public=on")
	post(bob, room+"/join", "")
	post(bob, room+"/join", "")
	post(ann, room+"/start", "")
	post(bob, room+"/react", "reaction=wow")
	post(bob, room+"/name", "name=Bob&form=rename")
	post(bob, room+"/skip", "")
	post(cat, room+"/ask", "")
	post(cat, room+"/unask", "")
	post(bob, room+"/resign", "")
	post(bob, room+"/way-back", "")
	next := post(ann, room+"/rematch", "")
	if declined := post(bob, pathOf(next)+"/resign", "waiting_at=1"); pathOf(next) == room || declined.Status != engine.Over {
		t.Errorf("the rematch is %s, and then %s", next.ID, declined.Status)
	}

	pad := pathOf(post(ann, "/games", "seat=me&seat=local&dice=pad&target=2000"))
	send := func(route, form string) apptest.Reply {
		return ann.Post(pad+route, fmt.Sprintf("version=%d&%s", ann.Game(pad).Version, form), asProgram...)
	}
	for _, step := range []string{
		"/score points=500&once=a", "/score points=500&once=a", "/score points=100", "/score points=100", "/undo", "/pass",
		"/seats name=Dan&form=players", "/name slot=1&name=Eve", "/order seat=1&seat=0&seat=2", "/correct seat=0&turn=1&points=550",
		"/resign seat=2", "/return seat=2", "/keep",
	} {
		route, form, _ := strings.Cut(step, " ")
		send(route, form).Want(200, `"version":`)
	}
	wantRefusal(t, send("/correct", "seat=0&turn=1&points=51"), 422, "not_a_total")
	wantRefusal(t, send("/correct", "seat=0&turn=1&points=2000&warn=on"), 422, "would_end_game")
	if copied := post(bob, pad+"/copy", ""); pathOf(copied) == pad || !copied.Program {
		t.Errorf("the copy is %s, and a program's: %v", copied.ID, copied.Program)
	} else {
		bob.Verify(pathOf(copied))
	}
	send("/cancel", "").Want(200, `"status":"finished"`)
	ann.Verify(pad)
	wantRefusal(t, send("/rematch", "seat=0"), 422, "who_plays")
	send("/rematch", "seat=1&seat=0").Want(200, `"version":2`)
}

func TestARefusalHasItsUsualStatusAndItsCodeAndStoresNothing(t *testing.T) {
	site := apptest.One(t)
	game, ann, bob := site.Friends("dice=real")
	ann.Table(game).Roll("", "123466")
	for _, c := range []struct {
		by         *apptest.Client
		path, form string
		status     int
		code       string
	}{
		{ann, game + "/roll", "version=2&keep=0", 409, "stale"},
		{bob, game + "/bank", "version=4&keep=0", 403, "not_your_turn"},
		{site.Visitor(), game + "/bank", "version=4&keep=0", 403, "not_seated"},
		{ann, game + "/bank", "version=4&keep=1", 422, "dead_dice"},
		{ann, game + "/bank", "keep=0", 422, "not_a_number"},
		{ann, game + "/bank", "version=4&keep=0&since=-1", 422, "not_in_range"},
		{ann, game + "/bank?wait=yes", "version=4&keep=0", 422, "not_a_choice"},
		{ann, game + "/dance", "", 404, "no_such_page"},
		{ann, "/games/nosuchgame/roll", "version=2", 404, "no_such_game"},
		{ann, "/games", "seat=me&seat=easy&target=7", 422, "not_in_steps"},
	} {
		wantRefusal(t, c.by.Post(c.path, c.form, asProgram...), c.status, c.code)
	}
	wantRefusal(t, ann.Post(game+"/bank", "version=4&keep=0", append(asProgram, "Origin", "https://elsewhere.example")...), 403, "cross_site")
	if g := ann.Game(game); g.Version != 4 || g.Program {
		t.Errorf("the game is at version %d, and a program's: %v", g.Version, g.Program)
	}

	german := site.Visitor().Get("/games/nosuchgame.json", "Accept-Language", "de")
	if said := wantRefusal(t, german, 404, "no_such_game"); !strings.Contains(said, "game") {
		t.Errorf("it says %q", said)
	}
	wantRefusal(t, bob.Get(ann.BeginDaily()+".json"), 403, "daily_hidden")
	ann.Get("/games/nosuchgame.json", "Accept", "text/html,*/*").Want(404, "<html")
}

func TestARateLimitIsRefusedInJSONAndSaysHowLongToWait(t *testing.T) {
	me := apptest.Limited(t).Visitor()
	reply := me.Post("/games", "seat=me&seat=easy", asProgram...)
	for n := 0; reply.Status == 200 && n < 100; n++ {
		reply = me.Post("/games", "seat=me&seat=easy", asProgram...)
	}
	wantRefusal(t, reply.WantHeader("Retry-After", "5"), 429, "too_many_games")
}

func TestTheEventsThatAreLeftOutAreNotEvenRead(t *testing.T) {
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		me := site.Visitor()
		pad := me.Table(me.Create("seat=me&seat=local&dice=pad"))
		pad.Score(500, 600)
		all := me.Game(pad.Path).Events
		site.Exec(`UPDATE events SET body = 'unreadable' WHERE version <= 4`)

		if got := get(me, pad.Path+".json?since=4").Events; !reflect.DeepEqual(got, all[4:]) {
			t.Errorf("since 4 came %v", got)
		}
		versions := func(game events.Document) (all []int) {
			for _, e := range game.Events {
				all = append(all, e.Version)
			}
			return all
		}
		if got := versions(post(me, pad.Path+"/score", "version=6&points=50&since=6")); !slices.Equal(got, []int{7, 8}) {
			t.Errorf("a move came with the events %v", got)
		}
		me.Post(pad.Path+"/score?events=off", "version=8&points=50", asProgram...).Want(200, `"version":10`, `"events":[]`)
		me.Get(pad.Path+".json?since=99999").Want(200, `"events":[]`)
	})
}
