package web_test

import (
	"testing"

	"tenthousand/app/apptest"
)

// threesome is a game that Ann, Bob and Cat have finished.
func threesome(site *apptest.Site) (game string, ann, bob, cat *apptest.Client) {
	ann, bob, cat = named(site, "Ann"), named(site, "Bob"), named(site, "Cat")
	game = ann.Create("seat=me&seat=open&seat=open")
	for _, step := range []string{"/join", "/resign"} {
		bob.Post(game+step, "").Want(303)
		cat.Post(game+step, "").Want(303)
	}
	return game, ann, bob, cat
}

func block(by, other *apptest.Client) { by.T.Helper(); by.Post(pageOf(other)+"/block", "").Want(303) }

func TestABlockedPlayerCannotAskForASeat(t *testing.T) {
	apptest.Each(t, func(_ *testing.T, site *apptest.Site) {
		game, ann, bob := friends(site, "")
		early, late := named(site, "Early"), named(site, "Late")
		early.Post(game+"/ask", "").Want(303)
		block(bob, early)
		block(bob, late)
		late.Post(game+"/ask", "").Want(403, "blocked")
		ann.Get(game).Lacks("Early", "Late")
		bob.Post(game+"/resign", "").Want(303)
		ann.Get(ann.Post(game+"/rematch", "").Location()).Want(200, "Bob").Lacks("Early")
	})
}

func TestInAGameOfThreeNoRematchIsOfferedAcrossABlock(t *testing.T) {
	apptest.Each(t, func(_ *testing.T, site *apptest.Site) {
		game, ann, bob, cat := threesome(site)
		block(ann, bob)
		bob.Post(game+"/rematch", "").Want(403, "blocked")
		next := ann.Post(game+"/rematch", "").Location()
		ann.Get(next).Want(200, "Cat").Lacks("Bob")
		cat.Post(game+"/rematch", "").Want(303)
		ann.Get(next+".json").Want(200, `"status":"playing"`)
	})
}

func TestABlockEndsAnOfferThatWaits(t *testing.T) {
	apptest.Each(t, func(_ *testing.T, site *apptest.Site) {
		game, ann, bob, _ := threesome(site)
		next := bob.Post(game+"/rematch", "").Location()
		ann.Get("/").Want(200, next)
		block(ann, bob)
		ann.Get("/").Lacks(next)
		ann.Get(game).Lacks("Accept")
		ann.Post(next+"/join", "").Want(403, "blocked")

		game, ann, bob = friends(site, "")
		bob.Post(game+"/resign", "").Want(303)
		next = ann.Post(game+"/rematch", "").Location()
		block(ann, bob)
		bob.Get(next+".json").Want(200, `"status":"finished"`)
	})
}

func TestAnOpenTableIsNotOfferedAcrossABlockWithAnyoneAtIt(t *testing.T) {
	apptest.Each(t, func(_ *testing.T, site *apptest.Site) {
		ann, bob, cat := named(site, "Ann"), named(site, "Bob"), named(site, "Cat")
		game := cat.Create("seat=me&seat=open&seat=open&public=on")
		bob.Post(game+"/join", "").Want(303)
		ann.Get("/").Want(200, game)
		block(ann, bob)
		ann.Get("/").Lacks(game)
		ann.Get("/watch").Lacks(game)
		ann.Post(game+"/join", "").Want(403, "blocked")
		block(cat, bob)
		cat.Get(game).Lacks("Bob")
		ann.Get("/").Want(200, game)
	})
}
