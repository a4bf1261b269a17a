package player_test

import (
	"testing"

	"tenthousand/app/apptest"
)

func TestASecondTapGetsTheSameLinkAndAStaleTabEndsNone(t *testing.T) {
	apptest.TwoNodes(t, func(_ *testing.T, site, other *apptest.Site) {
		ann := site.Named("Ann")
		form, stale := ann.Get("/me/settings").AsDrawn("#own-link"), ann.Get("/me/settings").AsDrawn("#own-link")
		link := ann.Post("/me/link", form).Location()
		ann.At(other.URL).Post("/me/link", form).WantLocation(link)
		ann.At(other.URL).Post("/me/link", stale).Want(422, "It still works")
		site.Visitor().Post(link, "").Want(303)
	})
}

func TestALinkIsReplacedOnlyByAFormThatSaidSo(t *testing.T) {
	apptest.Each(t, func(_ *testing.T, site *apptest.Site) {
		ann := site.Named("Ann")
		replacing := func() string {
			page := ann.Get("/me/settings").Want(200, "The old link stops working")
			return page.AsDrawn("#own-link") + "&replaces=" + page.Find("#replace-link").AttrOr("value", "")
		}
		old := ann.Post("/me/link", "").Location()
		form, stale := replacing(), replacing()
		link := ann.Post("/me/link", form).Location()
		ann.Post("/me/link", form).WantLocation(link)
		ann.Post("/me/link", stale).Want(422)
		site.Visitor().Post(old, "").Want(404)
		site.Visitor().Post(link, "").Want(303)
	})
}

func TestAnOldFormDoesNotBringBackALinkThatSigningOutEnded(t *testing.T) {
	site := apptest.One(t)
	ann := site.Named("Ann")
	form := ann.Get("/me/settings").AsDrawn("#own-link")
	ended := ann.Post("/me/link", form).Location()
	ann.Post("/me/sign-out", "devices=others").Want(303)
	fresh := ann.Post("/me/link", form).Location()
	site.Visitor().Post(ended, "").Want(404)
	site.Visitor().Post(fresh, "").Want(303)
}

func TestASecondTapOnTheWayToAnothersLinkGetsTheSameWayBack(t *testing.T) {
	site := apptest.One(t)
	bob := site.Named("Bob")
	bob.Post("/me/link", "").Want(303)
	form := bob.Get(site.Named("Ann").Post("/me/link", "").Location()).AsDrawn(`form[action="/me/link"]`)
	bob.Post("/me/link", form).WantLocation(bob.Post("/me/link", form).Location())
}

func TestTheSameFormGivesAnotherPlayerAnotherLink(t *testing.T) {
	site := apptest.One(t)
	if link := site.Visitor().Post("/me/link", "once=1").Location(); link == site.Visitor().Post("/me/link", "once=1").Location() {
		t.Errorf("both have %s", link)
	}
}
