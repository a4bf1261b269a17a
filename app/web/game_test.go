package web_test

import (
	"strings"
	"testing"
	"time"

	"tenthousand/app/apptest"
	"tenthousand/app/audit"
	"tenthousand/app/node"
	"tenthousand/events/storetest"
)

func TestAGameAgainstTheComputerPlaysToTheEndWithPlainForms(t *testing.T) {
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		me := site.Visitor()
		me.Get("/").Want(200, "Play now")
		game := me.Create("seat=me&seat=medium&target=2000")
		stream := site.Visitor().Stream(game)

		end := apptest.PlayOut(game, me)

		me.Get(game).Want(200, "Play again").Lacks("result point") // its rules are changed
		stream.At(end.Version).Want(200, "Game over").Lacks("Play again")
		report, err := audit.Check(strings.NewReader(me.Get(game + ".json").Body))
		if err != nil || !report.DiceChecked {
			t.Fatalf("the saved game does not check out: %+v, %v", report, err)
		}
		for _, page := range []string{game + "/replay", game + "/review", game + "/dice", "/me", "/watch", "/daily", "/new", "/rules", "/odds"} {
			me.Get(page).Want(200)
		}
	})
}

func TestTheJSONHasThePublicShapeAndKeepsTheSeedUntilTheEnd(t *testing.T) {
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		me := site.Visitor()
		game := me.Create("seat=me&seat=easy&target=1000")
		me.Get(game+".json").Want(200, `"version":2,"status":"playing","seat":0,"faces":[],"turn_points":0,"scores":[0,0],`+
			`"winner":null,"result_points":null,"commitment":"`, `"seed":null`,
			`{"version":2,"type":"started","at":"2027-03-14T12:00:00Z","seat":0}`)
		stream := me.Stream(game)
		var before []string
		end := apptest.PlayUntil(game, func(apptest.Game) bool {
			for _, route := range []string{"", ".json", "/dice", "/replay"} {
				before = append(before, me.Get(game+route).Body)
			}
			return false
		}, me)

		if end.Seed == nil || end.Seat != nil || len(end.ResultPoints) != 2 {
			t.Fatalf("a finished game reads %+v", end.Document)
		}
		stream.Until(func(f apptest.Frame) bool {
			before = append(before, f.Body)
			return f.Version == end.Version
		})
		if strings.Contains(strings.Join(before, "")+site.Log(), *end.Seed) {
			t.Error("the seed was shown before the end, or logged")
		}
		me.Get(game).Want(200, *end.Seed, *end.Commitment)
		me.Get(game+"/dice").Want(200, *end.Seed, *end.Commitment)
	})
}

func TestAStreamBeginsWithTheCurrentTableAndCarriesTheComputersMoves(t *testing.T) {
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		me := site.Visitor()
		game := me.Create("seat=easy&seat=me")
		stream := me.Stream(game)
		first, _ := stream.Next()
		if first.Want(200, "Pip’s turn", "Skip ahead"); first.Version != 2 {
			t.Fatalf("the first frame is version %d", first.Version)
		}
		site.Clock.Advance(time.Second)
		stream.At(3).Want(200, "Pip threw")
	}, paced)
}

func paced(s *node.Settings) { s.Pace = time.Second }

func TestSkippingPlaysOutOneComputersTurnAndNoMore(t *testing.T) {
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		me := site.Visitor()
		game := me.Create("seat=easy&seat=medium&seat=me")
		site.Visitor().Post(game+"/skip", "").Want(403)
		me.Post(game+"/skip", "").Want(303)
		if s := me.Game(game).State; s.Turn.Seat != 1 || s.Turn.Throws != 0 {
			t.Fatalf("after a skip the turn is %+v", s.Turn)
		}
	}, paced)
}

func TestTheFasterPaceIsRememberedAndUsed(t *testing.T) {
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		hasty, patient := site.Visitor(), site.Visitor()
		hasty.Post("/me", "pace=quick").Want(303)
		slow, fast := patient.Create("seat=easy&seat=me"), hasty.Create("seat=easy&seat=me")
		if got := hasty.Get(fast).Find("#pace-switch").AttrOr("aria-pressed", ""); got != "true" {
			t.Errorf("the switch reads %q", got)
		}
		site.Clock.Advance(500 * time.Millisecond)
		hasty.AwaitGame(fast, "the quick computer has thrown", func(g apptest.Game) bool { return g.Version > 2 })
		if got := patient.Game(slow).Version; got != 2 {
			t.Errorf("the steady computer is already at version %d", got)
		}
	}, paced)
}

func TestHomeOffersUnfinishedGamesAndMarksThoseWaitingOnMe(t *testing.T) {
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		me, friend := site.Visitor(), site.Visitor()
		over, mine, theirs := me.Create("seat=me&seat=easy"), me.Create("seat=me&seat=easy"), me.Create("seat=open&seat=me")
		me.Post(over+"/resign", "").Want(303)
		friend.Post(theirs+"/join", "").Want(303)

		home := me.Get("/").Lacks(over)
		if got := home.Text(link(mine) + " .badge"); got != "Your turn" {
			t.Errorf("my move is marked %q", got)
		}
		if got := home.Text(link(theirs) + " .badge"); got != "Playing" {
			t.Errorf("their move is marked %q", got)
		}
		if title := friend.Get(theirs).Text("title"); !strings.Contains(title, "Your turn") {
			t.Errorf("the mover's tab says %q", title)
		}
	})
}

func link(path string) string { return `a[href="` + path + `"]` }

func TestEveryPageHasAStrictPolicyAndNothingInline(t *testing.T) {
	t.Parallel()
	site := apptest.Start(t, storetest.SQLite(t))
	me := site.Visitor()
	game := me.Create("seat=me&seat=easy&target=1000")
	apptest.PlayOut(game, me)
	ownTranslation := `[rel="alternate"][hreflang][href^="` + site.URL + `/"]` // which search engines want in full
	for _, path := range []string{"/", game, game + "/replay", game + "/review", game + "/dice", "/me", "/watch", "/daily", "/new", "/rules", "/odds", "/none"} {
		page := me.Get(path)
		policy := page.Header.Get("Content-Security-Policy")
		if !strings.HasPrefix(policy, "default-src 'none'") || strings.Contains(policy, "unsafe") {
			t.Errorf("%s has the policy %q", path, policy)
		}
		if n := page.Find(`[style], style, script:not([src^="/"]), link:not([href^="/"])`).Not(ownTranslation).Length(); n > 0 {
			t.Errorf("%s has %d inline or foreign resources", path, n)
		}
	}
}
