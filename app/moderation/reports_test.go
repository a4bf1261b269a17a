package moderation_test

import (
	"net/url"
	"path"
	"strings"
	"testing"

	"tenthousand/app/apptest"
	"tenthousand/events/storetest"
)

// troll has an offensive name in every place where one can be typed.
func troll(site *apptest.Site) (c *apptest.Client, pages []string, member *apptest.Client) {
	c, member = site.Named("Rude Word"), site.Named("Bob")
	apptest.PlayOut(c.BeginDaily(), c)
	club := c.Club(c.Post("/clubs", "name=Rude+Club").Location())
	c.Post(club.Path+"/members", "name=Rude+Gran").Want(303)
	member.Post(club.Invitation(), "").Want(303)
	listed := c.Create("seat=me&seat=local&seat_name=&seat_name=Rude+Guest&listed=on")
	c.Create("seat=me&seat=open&public=on")
	site.AwaitJobs()
	pages = []string{"/", "/daily", "/watch", "/leaders", listed, club.Path, c.Page()}
	for _, page := range pages {
		member.Get(page).Want(200, "Rude")
	}
	return c, pages, member
}

func TestAReportedNameIsResetEverywhereAndCannotBeTypedAgain(t *testing.T) {
	storetest.Slow(t)
	storetest.Sequential(t)
	apptest.TwoNodes(t, func(t *testing.T, site, other *apptest.Site) {
		boss, _ := site.Operator()
		rude, pages, bob := troll(site)
		page := rude.Page()
		rude.Post(page+"/report", "").Want(422, "That player is you")
		bob.Post("/players/nobody/report", "").Want(404)
		for _, reporter := range []*apptest.Client{bob, bob, other.Visitor()} {
			reporter.Get(reporter.Post(page+"/report", "").Location()).Want(200, "Reported. Thank you")
		}
		rude.Post("/me", "name=Innocent").Want(303)
		admin := boss.Get("/admin").Want(200, "Innocent", "2 reports", "Rude Word", "Rude Guest", "Rude Gran", "Rude Club")
		if admin.Figure("Players") != "3" || admin.Figure("Games made") != "3" || admin.Figure("Dailies") != "1" {
			t.Errorf("today is %s", admin.Text("#today"))
		}
		rude.Post("/me", "name=Rude+Word").Want(303)
		for _, query := range []string{"rude w", "GUEST", site.URL + page, site.URL + pages[4] + "/replay"} {
			found := boss.Get("/admin?q=" + url.QueryEscape(query)).Find(".case")
			if found.Length() != 1 || found.AttrOr("data-player", "") != path.Base(page) {
				t.Errorf("%q finds %s", query, found.Text())
			}
		}
		boss.Get("/admin?q=%25").Want(200, "No player has that name")
		watching := bob.At(other.URL).Stream(pages[4])
		watching.Showing("Rude Guest")

		for range 2 {
			boss.Get(boss.Post("/admin"+page+"/lock-name", "confirm=on").Location()).Want(200, "Names reset and locked", "No report is waiting")
		}
		watching.Showing("Player 2")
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

		site.Command("unlock-name", site.URL+page)
		rude.Post("/me", "name=Polite").Want(303)
		record := boss.Get("/admin").Find("#record li")
		if record.Length() != 2 || !strings.Contains(record.Text(), "by command") || !strings.Contains(record.Text(), "by page") {
			t.Errorf("the record is %s", record.Text())
		}
	})
}

func TestResetNameLocksUnlessToldNotTo(t *testing.T) {
	site := apptest.One(t)
	rude := site.Named("Rude Word")
	site.Command("reset-name", "--no-lock", rude.Page())
	rude.Post("/me", "name=Rude+Again").Want(303)
	if said := site.Command("reset-name", rude.Page()); !strings.HasPrefix(said, `"Rude Again" is now called "`) {
		t.Errorf("it says %s", said)
	}
	rude.Post("/me", "name=Rude+Again").Want(422)
	rude.Get("/me/settings").Want(200, "has locked your name").Lacks("Rude")
}

func TestOnlyFiftyOfAPlayersReportsWait(t *testing.T) {
	storetest.Sequential(t)
	site := apptest.One(t)
	me := site.Visitor()
	for range 50 {
		me.Post(site.Visitor().Page()+"/report", "").Want(303)
	}
	me.Post(site.Visitor().Page()+"/report", "").Want(422, "50 of your reports")
}
