package web_test

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"fmt"
	"net/http"
	"path"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"tenthousand/app/apptest"
	"tenthousand/app/audit"
	"tenthousand/app/cli"
	"tenthousand/app/node"
	"tenthousand/app/odds/solved"
	"tenthousand/app/push/pushtest"
	"tenthousand/engine"
	"tenthousand/events/storetest"
	"tenthousand/views/parts"
)

// twoNodes runs a test on two nodes of each kind of store.
func twoNodes(t *testing.T, test func(t *testing.T, site, other *apptest.Site)) {
	storetest.Each(t, func(t *testing.T, store storetest.Location) {
		bus := storetest.NATS(t).URL
		site := apptest.Start(t, store, func(s *node.Settings) { s.NATSURL = bus })
		test(t, site, apptest.Start(t, store, func(s *node.Settings) { s.NATSURL, s.Now = bus, site.Clock.Now }))
	})
}

// command runs one on a site's store, and returns what it printed on standard output.
func command(site *apptest.Site, args ...string) string {
	site.T.Helper()
	var out, complaints strings.Builder
	args = append(args, "--data", site.Store.Folder, "--database-url", site.Store.URL)
	if code := cli.Run(site.T.Context(), args, cli.Console{Out: &out, Err: &complaints}); code != 0 {
		site.T.Fatalf("%s: exit %d: %s", args[0], code, &complaints)
	}
	return strings.TrimSpace(out.String())
}

// backup is a fresh one, made as the manual says.
func backup(site *apptest.Site) []byte {
	t := site.T.(*testing.T)
	if site.Store.URL != "" {
		return site.Store.Dump(t)
	}
	file := filepath.Join(t.TempDir(), "backup.db")
	command(site, "backup", file)
	return read(t, file)
}

func rowsOf(site *apptest.Site, from string, args ...any) int {
	db, n := site.Store.SQL(site.T), 0
	defer db.Close()
	if err := db.QueryRow(`SELECT COUNT(*) FROM `+from, args...).Scan(&n); err != nil {
		site.T.Fatal(err)
	}
	return n
}

// cookieOf is a header that goes on sending a player's present cookie, whatever the site sets.
func cookieOf(c *apptest.Client) []string {
	cookie, _, _ := strings.Cut(c.Get("/").Header.Get("Set-Cookie"), ";")
	return []string{"Cookie", cookie}
}

func secondDevice(site *apptest.Site, owner *apptest.Client, headers ...string) (device *apptest.Client, link string) {
	device, link = site.Visitor(), owner.Post("/me/link", "").Location()
	device.Post(link, "", headers...).Want(303)
	device.Get("/", headers...).Want(200)
	return device, link
}

func TestADeletedPlayerIsGoneFromEveryNodeAndBackupAndStaysGone(t *testing.T) {
	storetest.Slow(t)
	twoNodes(t, func(t *testing.T, site, other *apptest.Site) {
		zed, bob := named(site, "Zedekiah"), named(site, "Bob")
		page := pageOf(zed)
		id := path.Base(page)
		zed.Post("/me", "face=4&colour=2").Want(303)
		phone, link := secondDevice(other, zed)
		oldCookie := cookieOf(zed)

		finished := zed.Create("seat=me&seat=open&listed=on&target=1000")
		bob.Post(finished+"/join", "").Want(303)
		apptest.PlayOut(finished, zed, bob)
		apptest.PlayOut(beginDaily(zed), zed)
		atHome := zed.Create("seat=me&seat=local&seat_name=&seat_name=Quintessa")
		solve(zed, solved.Standard(), "/puzzles/next", true)
		open := bob.Create("seat=me&seat=open&clock=86400")
		zed.Post(open+"/join", "").Want(303)
		asked := challenge(zed, named(site, "Cat"), "")
		bob.Post(page+"/report", "").Want(303)

		kept := family{zed.Post("/clubs", "name=The+Kept").Location(), zed}
		zed.Post(kept.path+"/members", "name=Granny").Want(303)
		bob.Post(kept.read().Invitation, "").Want(303)
		kept.tonight("Zedekiah", "Granny").score(500)
		closed := zed.Post("/clubs", "name=Xanadu").Location()
		zed.Post(closed+"/members", "name=Ximenez").Want(303)
		zed.Post("/me/alerts", pushtest.Start(t).Subscription("/zeds-phone").Encode()).Want(204)
		awaitJobs(site)

		private := []string{"Zedekiah", "Quintessa", "Xanadu", "Ximenez", "zeds-phone"}
		before, events := backup(site), bob.Get(finished+".json").Body
		for _, text := range private {
			if !bytes.Contains(before, []byte(text)) {
				t.Fatalf("the search cannot find %s while it is there", text)
			}
		}
		watching := bob.At(other.URL).Stream(open)
		watching.Until(says("Zedekiah"))

		zed.Get("/me/delete").Want(200, "Delete Zedekiah?", "cannot be undone", "4 unfinished games", "The Kept passes")
		zed.Post("/me/delete", "").Want(422, "has to be confirmed")
		zed.Get(zed.Post("/me/delete", "confirm=on&player="+id).Location()).Want(200, "You have been deleted")
		zed.Post("/me/delete", "confirm=on&player="+id).Want(303) // a second tap

		gone := func() {
			t.Helper()
			for _, node := range []*apptest.Site{other, site} {
				bob.At(node.URL).Get(finished).Want(200, "A former player", "Bob").Lacks(private...)
				for _, path := range []string{"/", "/watch", "/daily", "/leaders", "/me", atHome, open, kept.path, finished + "/replay"} {
					bob.At(node.URL).Get(path).Want(200).Lacks(private...)
				}
				node.Visitor().Get(page).Want(404)
				node.Visitor().Get(link).Want(404)
				node.Visitor().Get("/me", oldCookie...).Want(200).Lacks("Zedekiah", id)
			}
			after := backup(site)
			for _, text := range private {
				if bytes.Contains(after, []byte(text)) {
					t.Errorf("a fresh backup has %s", text)
				}
			}
			for _, table := range []string{"devices", "ratings", "rated_games", "accuracies", "result_points", "week_totals", "mistakes", "puzzlers", "puzzle_answers", "club_members", "reports"} {
				if n := rowsOf(site, table+` WHERE player = $1`, id); n > 0 {
					t.Errorf("%s has %d rows of theirs", table, n)
				}
			}
		}
		gone()
		watching.Until(says("A former player"))
		if pageOf(phone) == page {
			t.Error("their other device is still them")
		}
		for _, game := range []string{open, atHome, asked} {
			if g := bob.Game(game); g.Status != engine.Over {
				t.Errorf("%s is still %s", game, g.Status)
			}
		}
		bob.Get(open).Want(200, "You win")
		bob.Post(kept.path+"/members", "name=Gramps").Want(303) // as only an owner can
		family{kept.path, bob}.stands("Bob 0/0, Gramps 0/0, Granny 0/0")
		if bob.Get(finished+".json").Body != events {
			t.Error("a finished game has changed")
		}

		command(site, "rebuild")
		awaitJobs(site)
		gone()
		if rowsOf(site, `rated_games`)+rowsOf(site, `accuracies`) > 2 {
			t.Error("more than Bob's games are graded")
		}
	})
}

func TestAStaleTabDeletesAndSignsOutNobodyElse(t *testing.T) {
	site := oneSite(t)
	ann, bob := named(site, "Ann"), named(site, "Bob")
	drawnForAnn := "&player=" + path.Base(pageOf(ann))
	bob.Post("/me/delete", "confirm=on"+drawnForAnn).Want(422, "has become another player")
	bob.Post("/me/sign-out", "devices=this"+drawnForAnn).Want(422, "has become another player")
	site.Visitor().Post("/me/delete", "confirm=on"+drawnForAnn).Want(403, "signed out")
	ann.Post("/me/delete", "confirm=on", "Sec-Fetch-Site", "cross-site").Want(403)
	ann.Post("/me/sign-out", "devices=some").Want(422, "this or others")
	ann.Get("/me").Want(200, "Ann")
	bob.Get("/me").Want(200, "Bob")
}

func TestNamesThatAnEarlierReleaseStoredGoWithWhoeverTypedThem(t *testing.T) {
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		ann, bob := named(site, "Ann"), named(site, "Bob")
		const form = "seat=me&seat=local&seat_name=&seat_name="
		anns, bobs := ann.Create(form+"Quintessa"), bob.Create(form+"Ximenez")
		if _, err := site.Store.SQL(t).Exec(`UPDATE seat_names SET author = ''`); err != nil {
			t.Fatal(err)
		}
		ann.Post("/me/delete", "confirm=on").Want(303)
		bob.Get(anns).Want(200).Lacks("Quintessa")
		bob.Get(bobs).Want(200, "Ximenez")
	})
}

func TestSigningOutEndsCookiesOnEveryNodeAtOnce(t *testing.T) {
	const iPhone = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_4 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.4 Mobile/15E148 Safari/604.1"
	twoNodes(t, func(t *testing.T, site, other *apptest.Site) {
		ann := named(site, "Annabel")
		page, game := pageOf(ann), ann.Create("seat=me&seat=local")
		borrowed, link := secondDevice(other, ann, "User-Agent", iPhone)
		borrowed.Post("/me/alerts", pushtest.Start(t).Subscription("/borrowed").Encode()).Want(204)
		if listed := ann.Get("/me").Text(".devices"); listed != "A browser This deviceSafari on iOS Last used 14 Mar 2027" {
			t.Errorf("the devices are %q", listed)
		}

		ann.Get(ann.Post("/me/sign-out", "devices=others").Location()).Want(200, "Only this device is signed in").Lacks("Safari on")
		refused := borrowed.Post(game+"/roll", "version=2", "HX-Request", "true", parts.ExpectsCookie, "true").Want(403, "signed out")
		if refused.Header.Get("HX-Refresh") != "true" {
			t.Error("the open page is left as it was")
		}
		borrowed.Post(link, "").Want(404)
		borrowed.Get("/me").Want(200).Lacks("Annabel")
		if rowsOf(site, "push_subscriptions") > 0 {
			t.Error("the borrowed computer still gets alerts")
		}

		phone, _ := secondDevice(site, ann)
		first := cookieOf(ann)
		ann.At(other.URL).Get("/me").Want(200, "Annabel")
		ann.Get(ann.Post("/me/sign-out", "devices=this").Location()).Want(200, "Signed out")
		ann.Post("/me/sign-out", "devices=this").Want(303)
		// The first cookie is the one from which the player's id was made.
		other.Visitor().Post("/me", "name=Mallory", first...).Want(403, "signed out")
		other.Visitor().Post(game+"/roll", "version=2", first...).Want(403)
		phone.Get("/me").Want(200, "Annabel")
		if pageOf(phone) != page {
			t.Error("the other device was signed out too")
		}
	})
}

func TestTheDownloadHasAllThatIsHeldAndNoSecret(t *testing.T) {
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		anns, bobs := smiths(site)
		ann := anns.by
		apptest.PlayOut(ann.Create("seat=me&seat=easy&rules=tavern"), ann)
		anns.tonight("Ann", "Gran").score(1000)
		playing := beginDaily(ann)
		solve(ann, solved.Standard(), "/puzzles/next", false)
		ann.Post(pageOf(bobs.by)+"/block", "").Want(303)
		bobs.by.Post(pageOf(ann)+"/report", "").Want(303)
		_, link := secondDevice(site, ann)

		reply := ann.Get(ann.Get("/me").Find("#download").AttrOr("href", "")).Want(200)
		archive, err := zip.NewReader(strings.NewReader(reply.Body), int64(len(reply.Body)))
		if err != nil || len(archive.File) != 4 || !strings.Contains(reply.Header.Get("Content-Disposition"), "2027-03-14.zip") {
			t.Fatalf("%v, %v", err, reply.Header)
		}
		files := map[string]string{}
		for _, f := range archive.File {
			var content bytes.Buffer
			if file, err := f.Open(); err == nil {
				_, _ = content.ReadFrom(file)
			}
			files[f.Name] = content.String()
			if _, err := audit.Check(&content); err != nil && f.Name != "me.json" && f.Name != playing[1:]+".json" {
				t.Errorf("%s: %v", f.Name, err)
			}
		}
		if files[playing[1:]+".json"] != strings.TrimSpace(ann.Get(playing+".json").Body)+"\n" {
			t.Error("a game in play tells more, or less, than its own JSON")
		}
		var lists map[string]any
		if err := json.Unmarshal([]byte(files["me.json"]), &lists); err != nil {
			t.Fatal(err)
		}
		for name, want := range map[string]int{"games": 3, "devices": 2, "clubs": 1, "blocks": 1, "reports": 1, "puzzle_answers": 1, "figures": 1, "alerts": 0} {
			if list, ok := lists[name].([]any); !ok || len(list) != want {
				t.Errorf("%s is %v", name, lists[name])
			}
		}
		if !strings.Contains(files["me.json"], `"Gran"`) || strings.Contains(fmt.Sprint(lists["reports"]), path.Base(pageOf(bobs.by))) {
			t.Errorf("the names are %v, and the reports %v", lists["names"], lists["reports"])
		}
		for _, secret := range []string{path.Base(link), strings.TrimPrefix(cookieOf(ann)[1], "tenthousand=")} {
			if strings.Contains(files["me.json"], secret) {
				t.Error("it holds a secret")
			}
		}
	})
}

// A table that is added with a column for a player fails this, until the download and the deletion have been thought of.
func TestEveryTableThatNamesAPlayerIsInTheDownloadOrTheDeletion(t *testing.T) {
	site := oneSite(t)
	rows, err := site.Store.SQL(t).Query(`SELECT DISTINCT m.name FROM sqlite_master m JOIN pragma_table_info(m.name) c
		WHERE m.type = 'table' AND c.name IN ('player', 'author', 'host', 'owner', 'reporter', 'challenger')`)
	if err != nil {
		t.Fatal(err)
	}
	defer rows.Close()
	source := string(read(t, "../account/held.go")) + string(read(t, "../account/delete.go"))
	tables := 0
	for ; rows.Next(); tables++ {
		var table string
		// A seed's owner is a game or a day, and an open table closes when its host withdraws.
		if err := rows.Scan(&table); err != nil || !strings.Contains(source, " "+table+" ") && table != "seeds" && table != "public_tables" {
			t.Errorf("%s is in neither (%v)", table, err)
		}
	}
	if rows.Err() != nil || tables < 20 {
		t.Errorf("%d tables were found (%v)", tables, rows.Err())
	}
}

func TestTheSiteHasItsOperatorsNameAndContact(t *testing.T) {
	t.Parallel()
	for contact, link := range map[string]string{
		"Ann <ann@example.org>": "mailto:ann@example.org", "https://example.org/a?b=c": "https://example.org/a?b=c", "javascript:alert(1)": "", "<b>Ask at the bar": "",
	} {
		me := apptest.Start(t, storetest.SQLite(t), func(s *node.Settings) { s.SiteName, s.Contact = `Joe's "Dice"`, contact }).Visitor()
		page := me.Get("/privacy").Want(http.StatusOK, `Joe's "Dice" has no accounts`, contact)
		if got := page.Find("#contact a").AttrOr("href", ""); got != link || page.Text("title") != `Privacy · Joe's "Dice"` || page.Text(".brand") != `Joe's "Dice"` {
			t.Errorf("%s leads to %q, under %q", contact, got, page.Text("title"))
		}
		var manifest struct{ Name string }
		if err := json.Unmarshal([]byte(me.Get(page.Find("link[rel=manifest]").AttrOr("href", "")).Body), &manifest); err != nil || manifest.Name != `Joe's "Dice"` {
			t.Errorf("the app is called %q (%v)", manifest.Name, err)
		}
	}
}

func TestAPlayerHasAtMostFiftyDevices(t *testing.T) {
	site := oneSite(t)
	ann := named(site, "Annabel")
	link := ann.Post("/me/link", "").Location()
	site.Clock.Advance(2 * time.Hour)
	var newest *apptest.Client
	for range 50 {
		newest = site.Visitor()
		newest.Post(link, "").Want(303)
		newest.Get("/").Want(200)
	}
	if listed := newest.Get("/me").Find(".devices li").Length(); listed != 50 {
		t.Errorf("%d are listed", listed)
	}
	ann.Get("/me").Lacks("Annabel")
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
