package web_test

import (
	"net/http"
	"net/url"
	"path"
	"strings"
	"testing"
	"time"

	"tenthousand/app/apptest"
	"tenthousand/app/cli"
	"tenthousand/engine"
	"tenthousand/events/storetest"
)

// operator has followed a new link. Commands go by the real clock, so the site's is set to it.
func operator(site *apptest.Site) (c *apptest.Client, link string) {
	site.Clock.Set(time.Now())
	c, link = site.Visitor(), strings.TrimPrefix(command(site, "admin-link", "--public-url", site.URL), site.URL)
	c.Get(c.Get(link).Location()).Want(200, "Moderation")
	return c, link
}

func TestOnlyTheLatestLinkOpensTheOperatorsPageAndOnlyUntilItExpires(t *testing.T) {
	twoNodes(t, func(t *testing.T, site, other *apptest.Site) {
		ann := named(site, "Annabel")
		actions := "/admin" + pageOf(ann)
		isShutOut := func(c *apptest.Client, link string) {
			t.Helper()
			c.Get(link).Want(403, "admin-link")
			c.Get("/admin?q=Ann").Want(403).Lacks(path.Base(actions))
			for _, action := range []string{actions + "/ban", actions + "/lock-name", actions + "/delete", "/admin/sign-out"} {
				c.Post(action, "confirm=on").Want(403)
			}
		}
		isShutOut(ann, "/admin/AAAAAAAAAAAAAAAAAAAAAAAAAA")

		first, firstLink := operator(site)
		first.At(other.URL).Get("/admin?q=Ann").Want(200, "Annabel")
		first.Post(actions+"/ban", "", "Sec-Fetch-Site", "cross-site").Want(403)
		first.Post(actions+"/praise", "").Want(404)
		first.Post(actions+"/delete", "").Want(422, "confirmed")
		isShutOut(ann, "/admin/"+path.Base(ann.Post("/me/link", "").Location()))

		second, secondLink := operator(site)
		isShutOut(first, firstLink)
		site.Clock.Advance(59 * time.Minute)
		second.Get("/admin").Want(200)
		site.Clock.Advance(2 * time.Minute)
		isShutOut(second, secondLink)

		third, thirdLink := operator(site)
		third.Post("/admin/sign-out", "").Want(303)
		isShutOut(third, thirdLink)

		if ann.Get("/me").Want(200, "Annabel"); rowsOf(site, "measures") > 0 {
			t.Error("a measure was taken")
		}
		if strings.Contains(site.Log()+string(backup(site)), path.Base(secondLink)) {
			t.Error("a link is logged or stored")
		}
	})
}

// troll has an offensive name in every place where one can be typed.
func troll(site *apptest.Site) (c *apptest.Client, pages []string, member *apptest.Client) {
	c, member = named(site, "Rude Word"), named(site, "Bob")
	apptest.PlayOut(beginDaily(c), c)
	club := family{c.Post("/clubs", "name=Rude+Club").Location(), c}
	c.Post(club.path+"/members", "name=Rude+Gran").Want(303)
	member.Post(club.read().Invitation, "").Want(303)
	listed := c.Create("seat=me&seat=local&seat_name=&seat_name=Rude+Guest&listed=on")
	c.Create("seat=me&seat=open&public=on")
	awaitJobs(site)
	pages = []string{"/", "/daily", "/watch", "/leaders", listed, club.path, pageOf(c)}
	for _, page := range pages {
		member.Get(page).Want(200, "Rude")
	}
	return c, pages, member
}

func TestAReportedNameIsResetEverywhereAndCannotBeTypedAgain(t *testing.T) {
	storetest.Slow(t)
	twoNodes(t, func(t *testing.T, site, other *apptest.Site) {
		boss, _ := operator(site)
		rude, pages, bob := troll(site)
		page := pageOf(rude)
		rude.Post(page+"/report", "").Want(422, "That player is you")
		bob.Post("/players/nobody/report", "").Want(404)
		for _, reporter := range []*apptest.Client{bob, bob, other.Visitor()} {
			reporter.Get(reporter.Post(page+"/report", "").Location()).Want(200, "Reported. Thank you")
		}
		rude.Post("/me", "name=Innocent").Want(303)
		desk := boss.Get("/admin").Want(200, "Innocent", "2 reports", "Rude Word", "Rude Guest", "Rude Gran", "Rude Club")
		if figure(desk, "Players") != "3" || figure(desk, "Games made") != "3" || figure(desk, "Dailies") != "1" {
			t.Errorf("today is %s", desk.Text("#today"))
		}
		rude.Post("/me", "name=Rude+Word").Want(303)
		for _, query := range []string{"rude w", "GUEST", site.URL + page, site.URL + pages[4] + "/replay"} {
			if found := boss.Get("/admin?q=" + url.QueryEscape(query)).Find(".case"); found.Length() != 1 || found.AttrOr("data-player", "") != path.Base(page) {
				t.Errorf("%q finds %s", query, found.Text())
			}
		}
		boss.Get("/admin?q=%25").Want(200, "No player has that name")
		watching := bob.At(other.URL).Stream(pages[4])
		watching.Until(says("Rude Guest"))

		for range 2 {
			boss.Get(boss.Post("/admin"+page+"/lock-name", "confirm=on").Location()).Want(200, "Names reset and locked", "No report is waiting")
		}
		watching.Until(says("Player 2"))
		rude.Post("/me", "name=Rude+Word").Want(422, "has locked your name")
		rude.Post(pages[4]+"/name", "slot=1&name=Rude").Want(422, "stopped you")
		rude.Post("/games", "seat=me&seat=local&seat_name=&seat_name=Rude").Want(422, "stopped you")
		rude.Post("/clubs", "name=Rude").Want(422, "stopped you")
		rude.Post(pages[5]+"/members", "name=Rude").Want(422, "stopped you")
		rude.Get("/new").Lacks("Rude")
		rude.Post("/me", "face=3").Want(303)
		for _, page := range pages {
			bob.At(other.URL).Get(page).Want(200).Lacks("Rude")
		}

		command(site, "unlock-name", site.URL+page)
		rude.Post("/me", "name=Polite").Want(303)
		if record := boss.Get("/admin").Find("#record li"); record.Length() != 2 || !strings.Contains(record.Text(), "by command") || !strings.Contains(record.Text(), "by page") {
			t.Errorf("the record is %s", record.Text())
		}
	})
}

func TestResetNameLocksUnlessToldNotTo(t *testing.T) {
	site := oneSite(t)
	rude := named(site, "Rude Word")
	command(site, "reset-name", "--no-lock", pageOf(rude))
	rude.Post("/me", "name=Rude+Again").Want(303)
	if said := command(site, "reset-name", pageOf(rude)); !strings.HasPrefix(said, `"Rude Again" is now called "`) {
		t.Errorf("it says %s", said)
	}
	rude.Post("/me", "name=Rude+Again").Want(422)
	rude.Get("/me").Want(200, "has locked your name").Lacks("Rude")
}

func TestABanTakesAPlayerOutOfPublicUntilItIsLifted(t *testing.T) {
	storetest.Slow(t)
	twoNodes(t, func(t *testing.T, site, other *apptest.Site) {
		site.Clock.Set(time.Now())
		rude, pages, bob := troll(site)
		page, cat := pageOf(rude), named(site, "Cat")
		sent, seek := challenge(rude, cat, ""), pair(rude)

		command(site, "ban", page)
		if said := command(site, "ban", page); said != `"Rude Word" was banned already` {
			t.Errorf("it says %s", said)
		}
		isHidden := func() {
			t.Helper()
			for i, path := range pages {
				if shown := bob.At(other.URL).Get(path).Want(200).Lacks("Rude"); i < 4 {
					shown.Lacks(page, pages[4])
				}
			}
		}
		isHidden()
		command(site, "rebuild")
		awaitJobs(site)
		isHidden()

		cat.Get("/").Lacks(sent)
		if pair(cat) == seek || cat.AwaitGame(sent, "the challenge is closed", func(g apptest.Game) bool { return g.Status == engine.Over }).State.Begun() {
			t.Error("they have met someone")
		}
		rude.Post("/pair", "").Want(403, "banned")
		rude.Post(pageOf(bob)+"/challenge", "").Want(403, "banned")
		rude.Post("/games", "seat=me&seat=open&public=on").Want(403, "banned")
		rude.Post(bob.Create("seat=me&seat=open&public=on")+"/join", "").Want(403, "banned")
		bob.Post(page+"/challenge", "").Want(403, "can no longer be invited")
		rude.Post("/me", "name=Ruder").Want(422)
		rude.Get("/me").Want(200, "You are banned")
		rude.Get(rude.Create("seat=me&seat=easy")).Want(200)

		command(site, "unban", page)
		for _, path := range pages[1:] {
			bob.At(other.URL).Get(path).Want(200, "Rude")
		}
		pair(rude)
	})
}

func TestTheOperatorDeletesAPlayerByCommandOrPage(t *testing.T) {
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		boss, _ := operator(site)
		game, ann, bob := friends(site, "")
		anns, bobs := pageOf(ann), pageOf(bob)
		command(site, "delete-player", anns)
		ann.Get(anns).Want(404)
		awaitPage(bob, game, "You win").Want(200, "A former player").Lacks("Ann")
		boss.Get(boss.Post("/admin"+bobs+"/delete", "confirm=on").Location()).Want(200, "Deleted: "+path.Base(anns), "Deleted: "+path.Base(bobs)).Lacks("Bob")

		var out strings.Builder
		args := []string{"ban", "nobody", "--data", site.Store.Folder, "--database-url", site.Store.URL}
		if code := cli.Run(t.Context(), args, cli.Console{Out: &out, Err: &out}); code == 0 || !strings.Contains(out.String(), "nobody: there is no such player") {
			t.Errorf("exit %d: %s", code, &out)
		}
	})
}

func TestNobodyPassesForAComputerOrForANamesake(t *testing.T) {
	storetest.Slow(t)
	site := oneSite(t)
	me := site.Visitor()
	for _, name := range []string{"Hard", "hard 2", "Onyx (Hard)", "Ｈａｒｄ", "Ηаrd", "Computer: Medium"} {
		me.Post("/me", "name="+url.QueryEscape(name)).Want(422, "what a computer is called")
		me.Post("/games", "seat=me&seat=local&seat_name=&seat_name="+url.QueryEscape(name)).Want(422, "what a computer is called")
	}
	for _, name := range []string{"Assunta", "Analía", "Hancock", "Richard", "Pip"} {
		me.Post("/me", "name="+url.QueryEscape(name)).Want(303)
	}
	me.Get(me.Create("seat=me&seat=easy")).Want(200, "Pip (person)")

	first, second := named(site, "Ann"), named(site, "Аnn") // the second begins in Cyrillic
	tag := func(c *apptest.Client) string {
		return "nn " + strings.TrimPrefix(me.Get(pageOf(c)).Text("#tag"), "Player ")
	}
	game := first.Create("seat=me&seat=open&listed=on")
	first.Get(game).Lacks(tag(first))
	second.Post(game+"/join", "").Want(303)
	club := family{first.Post("/clubs", "name=Club").Location(), first}
	second.Post(club.read().Invitation, "").Want(303)
	for _, c := range []*apptest.Client{first, second} {
		apptest.PlayOut(beginDaily(c), c)
		me.Post(pageOf(c)+"/block", "").Want(303)
	}
	awaitJobs(site)
	for _, path := range []string{game, game + "/replay", "/watch", "/daily", "/leaders", club.path} {
		first.Get(path).Want(http.StatusOK, tag(first), tag(second))
	}
	me.Get("/me").Want(http.StatusOK, tag(first), tag(second))
}
