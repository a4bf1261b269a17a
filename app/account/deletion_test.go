package account_test

import (
	"bytes"
	"path"
	"testing"

	"tenthousand/app/apptest"
	"tenthousand/app/push/pushtest"
	"tenthousand/engine"
	"tenthousand/events/storetest"
)

func TestADeletedPlayerIsGoneFromEveryNodeAndBackupAndStaysGone(t *testing.T) {
	storetest.Slow(t)
	apptest.TwoNodes(t, func(t *testing.T, site, other *apptest.Site) {
		zed, bob := site.Named("Zedekiah"), site.Named("Bob")
		page := zed.Page()
		id := path.Base(page)
		zed.Post("/me", "face=4&colour=2").Want(303)
		phone, link := other.SecondDevice(zed)
		oldCookie := zed.Cookie()

		finished := zed.Create("seat=me&seat=open&listed=on&target=1000")
		bob.Post(finished+"/join", "").Want(303)
		apptest.PlayOut(finished, zed, bob)
		apptest.PlayOut(zed.BeginDaily(), zed)
		atHome := zed.Create("seat=me&seat=local&seat_name=&seat_name=Quintessa")
		zed.Solve("/puzzles/next", true)
		open := bob.Create("seat=me&seat=open&clock=86400")
		zed.Post(open+"/join", "").Want(303)
		asked := zed.Challenge(site.Named("Cat"), "")
		bob.Post(page+"/report", "").Want(303)

		kept := zed.Club(zed.Post("/clubs", "name=The+Kept").Location())
		zed.Post(kept.Path+"/members", "name=Granny").Want(303)
		bob.Post(kept.Invitation(), "").Want(303)
		kept.Tonight("Zedekiah", "Granny").Score(500)
		closed := zed.Post("/clubs", "name=Xanadu").Location()
		zed.Post(closed+"/members", "name=Ximenez").Want(303)
		zed.Post("/me/alerts", pushtest.Start(t).Subscription("/zeds-phone").Encode()).Want(204)
		site.AwaitJobs()

		private := []string{"Zedekiah", "Quintessa", "Xanadu", "Ximenez", "zeds-phone"}
		before, events := site.Backup(), bob.Get(finished+".json").Body
		for _, text := range private {
			if !bytes.Contains(before, []byte(text)) {
				t.Fatalf("the search cannot find %s while it is there", text)
			}
		}
		watching := bob.At(other.URL).Stream(open)
		watching.Showing("Zedekiah")

		zed.Get("/me/delete").Want(200, "Delete Zedekiah?", "cannot be undone", "4 unfinished games", "The Kept passes")
		zed.Post("/me/delete", "").Want(422, "has to be confirmed")
		zed.Get(zed.Post("/me/delete", "confirm=on&player="+id).Location()).Want(200, "You have been deleted")
		zed.Post("/me/delete", "confirm=on&player="+id).Want(303) // a second tap

		gone := func() {
			t.Helper()
			for _, node := range []*apptest.Site{other, site} {
				bob.At(node.URL).Get(finished).Want(200, "A former player", "Bob").Lacks(private...)
				for _, path := range []string{"/", "/watch", "/daily", "/leaders", "/me", atHome, open, kept.Path, finished + "/replay"} {
					bob.At(node.URL).Get(path).Want(200).Lacks(private...)
				}
				node.Visitor().Get(page).Want(404)
				node.Visitor().Get(link).Want(404)
				node.Visitor().Get("/me", oldCookie...).Want(200).Lacks("Zedekiah", id)
			}
			after := site.Backup()
			for _, text := range private {
				if bytes.Contains(after, []byte(text)) {
					t.Errorf("a fresh backup has %s", text)
				}
			}
			for _, table := range []string{
				"devices", "ratings", "rated_games", "accuracies", "result_points", "week_totals", "mistakes", "puzzlers", "puzzle_answers",
				"club_members", "reports",
			} {
				site.WantRows(0, table+` WHERE player = $1`, id)
			}
		}
		gone()
		watching.Showing("A former player")
		if phone.Page() == page {
			t.Error("their other device is still them")
		}
		for _, game := range []string{open, atHome, asked} {
			bob.WantStatus(game, engine.Over)
		}
		bob.Get(open).Want(200, "You win")
		bob.Post(kept.Path+"/members", "name=Gramps").Want(303) // as only an owner can
		bob.Club(kept.Path).Stands("Bob 0/0, Gramps 0/0, Granny 0/0")
		if bob.Get(finished+".json").Body != events {
			t.Error("a finished game has changed")
		}

		site.Command("rebuild")
		site.AwaitJobs()
		gone()
		if site.Rows(`rated_games`)+site.Rows(`accuracies`) > 2 {
			t.Error("more than Bob's games are graded")
		}
	})
}

func TestAStaleTabDeletesAndSignsOutNobodyElse(t *testing.T) {
	site := apptest.One(t)
	ann, bob := site.Named("Ann"), site.Named("Bob")
	drawnForAnn := "&player=" + ann.ID()
	bob.Post("/me/delete", "confirm=on"+drawnForAnn).Want(422, "has become another player")
	bob.Post("/me/sign-out", "devices=this"+drawnForAnn).Want(422, "has become another player")
	site.Visitor().Post("/me/delete", "confirm=on"+drawnForAnn).Want(403, "signed out")
	ann.Post("/me/delete", "confirm=on", "Sec-Fetch-Site", "cross-site").Want(403)
	ann.Post("/me/sign-out", "devices=some").Want(422, "this or others")
	ann.Get("/me").Want(200, "Ann")
	bob.Get("/me").Want(200, "Bob")
}

func TestADeviceThatWasSignedOutOrDeletedIsToldAndMakesNoPlayer(t *testing.T) {
	apptest.Each(t, func(_ *testing.T, site *apptest.Site) {
		for _, end := range [][2]string{{"/me/sign-out", "devices=others"}, {"/me/delete", "confirm=on"}} {
			me := site.Named("Zedekiah")
			phone, _ := site.SecondDevice(me)
			old, cookie := phone.Get("/me/settings"), phone.Cookie()
			me.Post(end[0], end[1]).Want(303)
			players := site.Rows("players")

			site.Visitor().Post("/me", "name=Zedekiah", cookie...).Want(403, "signed out")
			site.Visitor().Get("/me.zip", cookie...).Want(403, "signed out")
			phone.Get("/").Want(200, "has been signed out")
			phone.Get("/").Lacks("signed out")
			phone.Post("/me", old.AsDrawn("#my-look", "face", "2")).Want(403, "signed out")
			phone.Get(old.Find("#download").AttrOr("href", "")).Want(403, "signed out")
			site.WantRows(players, "players")
			phone.Create("seat=me&seat=easy")
		}
	})
}

func TestPrivacySaysWhatTheSitesOwnStoreKeepsOfAnErasedName(t *testing.T) {
	apptest.Each(t, func(_ *testing.T, site *apptest.Site) {
		if page := site.Visitor().Get("/privacy"); site.Store.URL == "" {
			page.Want(200, "within a minute").Lacks("PostgreSQL")
		} else {
			page.Want(200, "PostgreSQL", "no time limit").Lacks("within a minute")
		}
	})
}
