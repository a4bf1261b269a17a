package player_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"tenthousand/app/apptest"
	"tenthousand/app/push/pushtest"
	"tenthousand/events/storetest"
	"tenthousand/views/parts"
)

func TestSigningOutEndsCookiesOnEveryNodeAtOnce(t *testing.T) {
	const iPhone = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_4 like Mac OS X) " +
		"AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.4 Mobile/15E148 Safari/604.1"
	apptest.TwoNodes(t, func(t *testing.T, site, other *apptest.Site) {
		ann := site.Named("Annabel")
		page, game := ann.Page(), ann.Create("seat=me&seat=local")
		borrowed, link := other.SecondDevice(ann, "User-Agent", iPhone)
		borrowed.Post("/me/alerts", pushtest.Start(t).Subscription("/borrowed").Encode()).Want(204)
		ann.Get("/me/settings").WantText(".devices", "A browser This deviceSafari on iOS Last used 14 Mar 2027")

		ann.Get(ann.Post("/me/sign-out", "devices=others").Location()).Want(200, "Only this device is signed in").Lacks("Safari on")
		refused := borrowed.Post(game+"/roll", "version=2", "HX-Request", "true", parts.ExpectsCookie, "true").Want(403, "signed out")
		refused.WantHeader("HX-Refresh", "true")
		borrowed.Post(link, "").Want(404)
		borrowed.Get("/me").Want(200).Lacks("Annabel")
		site.WantRows(0, "push_subscriptions")

		phone, _ := site.SecondDevice(ann)
		first := ann.Cookie()
		ann.At(other.URL).Get("/me").Want(200, "Annabel")
		ann.Get(ann.Post("/me/sign-out", "devices=this").Location()).Want(200, "Signed out")
		ann.Post("/me/sign-out", "devices=this").Want(303)
		// The first cookie is the one from which the player's id was made.
		other.Visitor().Post("/me", "name=Mallory", first...).Want(403, "signed out")
		other.Visitor().Post(game+"/roll", "version=2", first...).Want(403)
		phone.Get("/me").Want(200, "Annabel")
		if phone.Page() != page {
			t.Error("the other device was signed out too")
		}
	})
}

func TestAPlayerHasAtMostFiftyDevices(t *testing.T) {
	storetest.Sequential(t)
	site := apptest.One(t)
	ann := site.Named("Annabel")
	link := ann.Post("/me/link", "").Location()
	site.Clock.Advance(2 * time.Hour)
	var newest *apptest.Client
	for range 50 {
		newest = site.Visitor()
		newest.Post(link, "").Want(303)
		newest.Get("/").Want(200)
	}
	newest.Get("/me/settings").WantCount(".devices li", 50)
	ann.Get("/me").Lacks("Annabel")
}

func TestAPageViewCannotReplaceAPlayersCookie(t *testing.T) {
	site := apptest.One(t)
	cookies := func(reply apptest.Reply) (set []string) {
		for _, line := range reply.Header.Values("Set-Cookie") {
			if cookie, _, _ := strings.Cut(line, ";"); !strings.HasSuffix(cookie, "=") {
				set = append(set, cookie)
			}
		}
		return set
	}
	hers, first := site.Named("Ann").Cookie()[1], cookies(site.Visitor().Get("/")) // as when Safari leaves hers out
	if len(first) != 1 || !strings.HasPrefix(first[0], "tenthousand_new=") {
		t.Fatalf("a page set %v", first)
	}
	both := []string{"Cookie", first[0] + "; " + hers}
	for _, reply := range []apptest.Reply{
		site.Visitor().Get("/me", both...).Want(200, "Ann"), site.Visitor().Post("/me", "tips=off", both...),
	} {
		if set := cookies(reply); len(set) > 0 && !slices.Equal(set, []string{hers}) {
			t.Errorf("her browser was given %v", set)
		}
	}
	settled := []string{strings.Replace(first[0], "_new", "", 1)}
	for _, reply := range []apptest.Reply{
		site.Visitor().Post("/me", "language=de", "Cookie", first[0]), site.Visitor().Get("/me.json", "Cookie", first[0]),
	} {
		set := slices.DeleteFunc(cookies(reply), func(c string) bool { return strings.Contains(c, "language") })
		if !slices.Equal(set, settled) {
			t.Errorf("a newcomer was given %v", set)
		}
	}
}

func TestARequestFromAnOpenPageIsNeverGivenANewPlayer(t *testing.T) {
	site := apptest.One(t)
	me := site.Named("Ann")
	game := me.Create("seat=me&seat=local")
	for _, headers := range [][]string{{"HX-Request", "true"}, {"Sec-Fetch-Site", "same-origin"}, {"Referer", site.URL + "/watch"}} {
		for _, path := range []string{"/watch", "/daily", game, game + "/replay"} {
			site.Visitor().Get(path, headers...).Want(200).WantHeader("Set-Cookie", "")
		}
	}
	if site.Visitor().Get("/", "Referer", "https://other.invalid/").Header.Get("Set-Cookie") == "" {
		t.Error("a newcomer got no cookie")
	}

	me.Get(game).Want(200, "Expects-Cookie")
	forgetful, asKnown := site.Visitor(), []string{"HX-Request", "true", "Expects-Cookie", "true"}
	for _, reply := range []apptest.Reply{
		forgetful.Get(game, asKnown...), forgetful.Get(game+"/stream", asKnown...), forgetful.Post("/me", "tips=off", asKnown...),
	} {
		reply.Want(403, "did not send its cookie").WantHeader("Set-Cookie", "")
	}
}
