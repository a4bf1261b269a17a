package web_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"tenthousand/app/apptest"
	"tenthousand/app/cli"
	"tenthousand/app/node"
	"tenthousand/engine"
	"tenthousand/views/words"
)

func figure(page apptest.Reply, label string) string {
	return page.Text(".figures dt:contains('" + label + "') + dd")
}

func TestFiguresAreKeptForEachPresetAndLeaveOutWhatDoesNotCount(t *testing.T) {
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		me := site.Visitor()
		var wins, points, turns, busts, banked, best int
		for range 2 {
			g := apptest.PlayOut(me.Create("seat=me&seat=easy&rules=tavern"), me)
			points += g.ResultPoints[0]
			if g.State.Won(0) {
				wins++
			}
			for _, r := range g.Events {
				if e, ok := r.Event.(engine.Banked); ok && e.Seat == 0 {
					turns, banked, best = turns+1, banked+e.Points, max(best, e.Points)
				}
				if r.Event == engine.Event(engine.Busted{Seat: 0}) {
					turns, busts = turns+1, busts+1
				}
			}
		}
		for _, uncounted := range []string{"seat=easy&target=5000", "seat=local", "seat=local&dice=real", "seat=easy&coach=on"} {
			me.Post(me.Create("seat=me&"+uncounted)+"/resign", "seat=0").Want(303)
		}

		page := me.Get("/me").Want(200, fmt.Sprintf("Easy: won %d of 2", wins))
		for label, want := range map[string]string{
			"Games": "2", "Wins": fmt.Sprint(wins), "Result points": fmt.Sprint(points), "Best turn": words.In(words.English).Number(best),
			"Mean turn": words.In(words.English).Number(banked / turns), "Bust rate": fmt.Sprintf("%d%%", int(100*(float64(busts)/float64(turns))+0.5)),
		} {
			if got := figure(page, label); got != want {
				t.Errorf("%s is %q, want %s", label, got, want)
			}
		}
	})
}

func TestHistoryIsNewestFirstPagedAndFiltered(t *testing.T) {
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		won, me, friend := friends(site, "")
		friend.Post(won+"/resign", "").Want(303)
		site.Clock.Advance(time.Second)
		lost := me.Create("seat=me&seat=easy&seat=hard")
		me.Post(lost+"/resign", "").Want(303)
		var newest string
		for range 20 {
			site.Clock.Advance(time.Second)
			newest = me.Create("seat=me&seat=medium")
		}
		listed := func(page apptest.Reply) (games []string) {
			for _, a := range page.Find(".games a").EachIter() {
				games = append(games, a.AttrOr("href", ""))
			}
			return games
		}
		first := me.Get("/me")
		if games := listed(first); len(games) != 20 || games[0] != newest {
			t.Errorf("the first page has %v", games)
		}
		older, _, _ := strings.Cut(first.Find("[rel=next]").AttrOr("href", ""), "#")
		for path, want := range map[string]string{
			older: lost + " " + won, "/me?result=won": won, "/me?result=lost": lost,
			"/me?opponent=people": won, "/me?opponent=hard": lost, "/me?opponent=hard&result=won": "",
		} {
			if got := strings.Join(listed(me.Get(path).Want(200)), " "); got != want {
				t.Errorf("%s lists %q, want %q", path, got, want)
			}
		}
		me.Get("/me?opponent=ghost").Want(422, "easy, medium, hard or people")

		public := "/players/" + string(me.Game(won).State.Setup.Host)
		friend.Get(public+"?result=lost").Want(200, "Ann", lost).Lacks("private link")
		friend.Get(public + "?result=won").Lacks(won)
		friend.Get("/players/nobody").Want(404, "no such player")
	})
}

func TestAPrivateLinkAsksFirstCanBeReplacedAndIsNeverLogged(t *testing.T) {
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		phone, laptop := named(site, "Ann"), site.Visitor()
		game := phone.Create("seat=me&seat=local")
		old := phone.Post("/me/link", "").Location()
		link := phone.Post("/me/link", "").Location()
		phone.Get(link).Want(200, site.URL+link)
		laptop.Get(old).Want(404, "replaced")
		laptop.Post(old, "").Want(404)

		laptop.Get(link).Want(200, "Play as Ann here?")
		laptop.Post(game+"/roll", "version=2").Want(403)
		laptop.Post(link, "", "Sec-Fetch-Site", "cross-site").Want(403)
		cookie := laptop.Post(link, "").Want(303).Header.Get("Set-Cookie")
		laptop.Post(game+"/roll", "version=2").Want(303)
		phone.Get("/me").Want(200, "Ann", game)

		secret, _, _ := strings.Cut(strings.TrimPrefix(cookie, "tenthousand="), ";")
		token := strings.TrimPrefix(link, "/link/")
		if log := site.Log(); !strings.Contains(log, "/link/:token") || strings.Contains(log, token) || strings.Contains(log, secret) {
			t.Errorf("the log reads %s", log)
		}
		var plain int
		err := site.Store.SQL(t).QueryRow(`SELECT (SELECT COUNT(*) FROM players WHERE link_hash = $1) + (SELECT COUNT(*) FROM devices WHERE cookie_hash = $2)`,
			token, secret).Scan(&plain)
		if err != nil || plain > 0 {
			t.Errorf("%d secrets are stored as they are (%v)", plain, err)
		}
	})
}

func TestAnOperatorCanResetAName(t *testing.T) {
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		troll := named(site, "Rude Word")
		game := beginDaily(troll)
		troll.Post(game+"/resign", "").Want(303)
		page := site.Visitor().Get("/daily").Want(200, "Rude Word").Find(".leaderboard th a").AttrOr("href", "")

		var out strings.Builder
		args := []string{"reset-name", site.URL + page, "--data", site.Store.Folder, "--database-url", site.Store.URL}
		if code := cli.Run(t.Context(), args, cli.Console{Out: &out, Err: &out}); code != 0 {
			t.Fatalf("exit %d: %s", code, &out)
		}
		for _, path := range []string{"/daily", page, game} {
			troll.Get(path).Want(200).Lacks("Rude Word")
		}
	})
}

func TestTipsAreShownUntilTheyAreDismissedOrAGameIsFinished(t *testing.T) {
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		for name, enough := range map[string]func(*apptest.Client){
			"dismissed": func(c *apptest.Client) { c.Post("/me", "tips=off").Want(303) },
			"finished":  func(c *apptest.Client) { c.Post(c.Create("seat=me&seat=easy")+"/resign", "").Want(303) },
		} {
			me := site.Visitor()
			game := me.Create("seat=me&seat=easy")
			before := me.Get(game).Find("#teaching").Length()
			enough(me)
			if after := me.Get(game).Find("#teaching").Length(); before != 1 || after != 0 {
				t.Errorf("%s: tips were %d and then %d", name, before, after)
			}
		}
	})
}

func TestAPrivateLinkWarnsWhenNoOtherDeviceCanOpenIt(t *testing.T) {
	const warning = "Only this computer can open the link"
	pages := func(site *apptest.Site) []apptest.Reply {
		ann, bob := named(site, "Ann"), named(site, "Bob")
		link := ann.Post("/me/link", "").Location()
		wayBack := bob.Post("/me/link", "then="+strings.TrimPrefix(link, "/link/")).Location()
		return []apptest.Reply{ann.Get(link).Want(200, "Your private link"), bob.Get(wayBack).Want(200, "Your way back")}
	}
	t.Run("on loopback", func(t *testing.T) {
		apptest.Each(t, func(_ *testing.T, site *apptest.Site) {
			for _, page := range pages(site) {
				page.Want(200, warning, "--addr 0.0.0.0:"+strings.TrimPrefix(site.URL, "http://127.0.0.1:"))
			}
		})
	})
	t.Run("behind a proxy", func(t *testing.T) {
		apptest.Each(t, func(_ *testing.T, site *apptest.Site) {
			for _, page := range pages(site) {
				page.Lacks(warning)
			}
		}, func(s *node.Settings) { s.PublicURL = "http://dice.example.org/" })
	})
}
