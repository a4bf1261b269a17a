package wayback_test

import (
	"testing"
	"time"

	"tenthousand/app/apptest"
	"tenthousand/app/node"
	"tenthousand/app/passkey/passkeytest"
)

func atLocalhost(s *node.Settings) { s.PublicURL = passkeytest.Origin }

// finish plays some games, and returns the last.
func finish(c *apptest.Client, games int) (game string) {
	c.T.Helper()
	for range games {
		game = c.Create("seat=me&seat=local&dice=pad&rules=classic")
		c.Table(game).Score(0, 10000)
	}
	return game
}

// wantOffers looks at a game's page, and at the details that an open table asks for.
func wantOffers(c *apptest.Client, game string, n int) {
	c.T.Helper()
	c.Get(game).Want(200).WantCount("#way-back", n)
	c.Get(game+"/finale", apptest.FromHtmx...).Want(200).WantCount("#way-back", n).WantCount("noscript", 0)
}

func TestAWayBackIsOfferedAfterTheThirdGameAndNotDuringOneOrToASpectator(t *testing.T) {
	site := apptest.One(t)
	ann, bob := site.Named("Ann"), site.Named("Bob")
	open := ann.Create("seat=me&seat=local")
	wantOffers(ann, finish(ann, 2), 0)
	third := finish(ann, 1)
	wantOffers(ann, third, 1)
	wantOffers(ann, open, 0)
	ann.Get(open).Lacks("passkey")

	finish(bob, 3)
	wantOffers(bob, third, 0)
	bob.Get(third + "/way-back").Want(403)
	site.Visitor().Post(third+"/way-back", "").Want(403)
	site.WantRows(0, "way_back_offers")
}

func TestAClubIsEnoughToLose(t *testing.T) {
	ann := apptest.One(t).Named("Ann")
	ann.Post("/clubs", "name=Pub").Want(303)
	wantOffers(ann, finish(ann, 1), 1)
}

func TestAStreakOfThreeIsEnoughToLose(t *testing.T) {
	site := apptest.One(t)
	ann := site.Named("Ann")
	for _, offers := range []int{0, 0, 1} {
		daily := ann.BeginDaily()
		ann.Post(daily+"/resign", "").Want(303)
		wantOffers(ann, daily, offers)
		site.Clock.Advance(24 * time.Hour)
	}
}

func TestTheOfferWaitsUntilItIsSeenAndIsThenNeverMadeAgain(t *testing.T) {
	apptest.TwoNodes(t, func(_ *testing.T, site, other *apptest.Site) {
		ann, laptop := site.Named("Ann"), other.Visitor()
		laptop.Post(ann.Post("/me/code", "").Location(), "").Want(303)
		third := finish(ann, 3)
		wantOffers(ann, third, 1)
		site.Clock.Advance(time.Hour)
		fourth := finish(ann, 1)
		wantOffers(laptop, fourth, 1)

		ann.Get(ann.Get(fourth).Want(200, "only in the 2 browsers").Find("#way-back [hx-get]").AttrOr("hx-get", "")).Want(204)
		laptop.Get(fourth + "/way-back").Want(200) // which takes it away
		wantOffers(ann.At(other.URL), fourth, 1)
		wantOffers(laptop, fourth, 0)
		wantOffers(ann, third, 0)

		site.Clock.Advance(time.Minute)
		wantOffers(ann, fourth, 0)
		wantOffers(ann.At(other.URL), finish(ann, 1), 0)
	})
}

func TestDecliningEndsTheOfferWhetherOrNotItWasSeen(t *testing.T) {
	apptest.Each(t, func(_ *testing.T, site *apptest.Site) {
		for _, seen := range []bool{true, false} {
			ann := site.Named("Ann")
			game := finish(ann, 3)
			if seen {
				ann.Get(game + "/way-back").Want(204)
			}
			ann.Post(game+"/way-back", "").WantLocation(game)
			wantOffers(ann, game, 0)
			ann.Get("/me").WantCount("#only-here", 1)
		}
	})
}

func TestEitherWayBackEndsTheOfferAndTheNoteOnMe(t *testing.T) {
	site := apptest.One(t, atLocalhost)
	site.Visitor().Get("/me").WantCount("#only-here", 0)
	for _, keep := range []func(*apptest.Client){
		func(c *apptest.Client) { passkeytest.Save(c) },
		func(c *apptest.Client) { c.Post("/me/link", "").Want(303) },
	} {
		ann := site.Named("Ann")
		game := finish(ann, 3)
		ann.Get("/me").Want(200, "You live only in this browser.").WantAttr("#only-here a", "href", "/me/settings#way-back")
		keep(ann)
		wantOffers(ann, game, 0)
		ann.Get("/me").WantCount("#only-here", 0)

		ann.Post("/me/sign-out", "devices=others").Want(303)
		ann.Get("/me").WantCount("#only-here", 1)
		site.Visitor().Get(ann.Page()).WantCount("#only-here", 0)
	}
}
