package lobby_test

import (
	"testing"

	"tenthousand/app/apptest"
	"tenthousand/engine"
)

// threesome is a game that Ann, Bob and Cat have finished.
func threesome(site *apptest.Site) (game string, ann, bob, cat *apptest.Client) {
	ann, bob, cat = site.Named("Ann"), site.Named("Bob"), site.Named("Cat")
	game = ann.Create("seat=me&seat=open&seat=open")
	for _, step := range []string{"/join", "/resign"} {
		bob.Post(game+step, "").Want(303)
		cat.Post(game+step, "").Want(303)
	}
	return game, ann, bob, cat
}

func TestABlockedPlayerCannotAskForASeat(t *testing.T) {
	apptest.Each(t, func(_ *testing.T, site *apptest.Site) {
		game, ann, bob := site.Friends("")
		early, late := site.Named("Early"), site.Named("Late")
		early.Post(game+"/ask", "").Want(303)
		bob.Block(early)
		bob.Block(late)
		late.Post(game+"/ask", "").Want(403, "blocked")
		ann.Get(game).Lacks("Early", "Late")
		bob.Post(game+"/resign", "").Want(303)
		ann.Get(ann.Post(game+"/rematch", "").Location()).Want(200, "Bob").Lacks("Early")
	})
}

func TestInAGameOfThreeNoRematchIsOfferedAcrossABlock(t *testing.T) {
	site := apptest.One(t)
	game, ann, bob, cat := threesome(site)
	ann.Block(bob)
	bob.Post(game+"/rematch", "").Want(403, "blocked")
	next := ann.Post(game+"/rematch", "").Location()
	ann.Get(next).Want(200, "Cat").Lacks("Bob")
	cat.Post(game+"/rematch", "").Want(303)
	ann.Get(next+".json").Want(200, `"status":"playing"`)
}

func TestABlockEndsAnOfferThatWaits(t *testing.T) {
	apptest.Each(t, func(_ *testing.T, site *apptest.Site) {
		game, ann, bob, _ := threesome(site)
		next := bob.Post(game+"/rematch", "").Location()
		ann.Get("/").Want(200, next)
		ann.Block(bob)
		ann.Get("/").Lacks(next)
		ann.Get(game).Lacks("Accept")
		ann.Post(next+"/join", "").Want(403, "blocked")

		game, ann, bob = site.Friends("")
		bob.Post(game+"/resign", "").Want(303)
		next = ann.Post(game+"/rematch", "").Location()
		ann.Block(bob)
		bob.Get(next+".json").Want(200, `"status":"finished"`)
	})
}

func TestAnOpenTableIsNotOfferedAcrossABlockWithAnyoneAtIt(t *testing.T) {
	apptest.Each(t, func(_ *testing.T, site *apptest.Site) {
		ann, bob, cat := site.Named("Ann"), site.Named("Bob"), site.Named("Cat")
		game := cat.Create("seat=me&seat=open&seat=open&public=on")
		bob.Post(game+"/join", "").Want(303)
		ann.Get("/").Want(200, game)
		ann.Block(bob)
		ann.Get("/").Lacks(game)
		ann.Get("/watch").Lacks(game)
		ann.Post(game+"/join", "").Want(403, "blocked")
		cat.Block(bob)
		cat.Get(game).Lacks("Bob")
		ann.Get("/").Want(200, game)
	})
}

func TestABlockKeepsTwoPlayersApartUntilItIsLifted(t *testing.T) {
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		played, ann, bob := site.Friends("")
		ann.Post(played+"/resign", "").Want(303)
		waiting, open := bob.Challenge(ann, ""), ann.Create("seat=me&seat=open&public=on")
		ann.Block(bob)
		ann.Block(bob)
		ann.Post(ann.Page()+"/block", "").Want(422)
		ann.Get("/me/settings").Want(200, "Blocked players", bob.Page())
		ann.WantStatus(waiting, engine.Over)
		for _, route := range []string{ann.Page() + "/challenge", open + "/join", played + "/rematch"} {
			bob.Post(route, "").Want(403, "blocked")
		}
		bob.Get("/").Lacks(open)
		if ann.Pair() == bob.Pair() || bob.Pair() == ann.Pair() {
			t.Fatal("they were paired")
		}
		ann.Post(bob.Page()+"/unblock", "").Want(303)
		if ann.Pair() != bob.Pair() {
			t.Error("they are still kept apart")
		}
	})
}
