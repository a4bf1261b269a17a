package player_test

import (
	"strings"
	"testing"

	"tenthousand/app/apptest"
	"tenthousand/app/node"
)

func TestAPrivateLinkAsksFirstCanBeReplacedAndIsNeverLogged(t *testing.T) {
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		phone, laptop := site.Named("Ann"), site.Visitor()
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
		if plain := site.Rows(`players WHERE link_hash = $1`, token) + site.Rows(`devices WHERE cookie_hash = $1`, secret); plain > 0 {
			t.Errorf("%d secrets are stored as they are", plain)
		}
	})
}

func TestAPrivateLinkWarnsWhenNoOtherDeviceCanOpenIt(t *testing.T) {
	const warning = "Only this computer can open the link"
	pages := func(site *apptest.Site) []apptest.Reply {
		ann, bob := site.Named("Ann"), site.Named("Bob")
		link := ann.Post("/me/link", "").Location()
		wayBack := bob.Post("/me/link", "then="+strings.TrimPrefix(link, "/link/")).Location()
		return []apptest.Reply{ann.Get(link).Want(200, "Your private link"), bob.Get(wayBack).Want(200, "Your way back")}
	}
	t.Run("on loopback", func(t *testing.T) {
		site := apptest.One(t)
		for _, page := range pages(site) {
			page.Want(200, warning, "--addr 0.0.0.0:"+strings.TrimPrefix(site.URL, "http://127.0.0.1:"))
		}
	})
	t.Run("behind a proxy", func(t *testing.T) {
		site := apptest.One(t, func(s *node.Settings) { s.PublicURL = "http://dice.example.org/" })
		for _, page := range pages(site) {
			page.Lacks(warning)
		}
	})
}

func TestAPrivateLinkSaysWhatWouldBeLostAndOffersAWayBack(t *testing.T) {
	site := apptest.One(t)
	link, laptop := site.Named("Ann").Post("/me/link", "").Location(), site.Named("Bob")
	site.Visitor().Get(link).Lacks("out of reach")
	laptop.Create("seat=me&seat=easy")
	game := laptop.Create("seat=me&seat=hard&seat=easy")

	asking := laptop.Get(laptop.Get(link).Find("#apart").AttrOr("href", "")).Want(200, "2 games will be out of reach")
	kept := laptop.Get(laptop.Post("/me/link", asking.Fields("form:has(#keep)").Encode()).Location()).Want(200, "Your way back to Bob")
	laptop.Post(kept.Find("form:has(#follow)").AttrOr("action", ""), "").Want(303)
	laptop.Get("/me").Want(200, "Ann").Lacks(game)

	laptop.Post(strings.TrimPrefix(kept.Find("#link").AttrOr("value", ""), site.URL), "").Want(303)
	laptop.Get("/me").Want(200, "Bob", game)
}
