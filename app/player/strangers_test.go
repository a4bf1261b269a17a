package player_test

import (
	"testing"

	"tenthousand/app/apptest"
)

func TestWhereverAStrangerIsRefusedTheyCanGetInAndAreLedBack(t *testing.T) {
	site := apptest.One(t)
	full, ann, _ := site.Friends("")
	club := ann.Post("/clubs", "name=Smiths").Location()
	invitation, waiting, alone := ann.Club(club).Invitation(), ann.Create("seat=me&seat=open"), ann.Create("seat=me&seat=local")
	reserved, daily := ann.Create("seat=me&seat=open&club="+club[len("/clubs/"):]), ann.BeginDaily()
	for _, c := range []struct{ get, post, form, back string }{
		{get: "/", back: "/me"}, {get: "/me", back: "/me"}, {get: "/me/settings", back: "/me"}, {get: "/goodbye", back: "/me"},
		{get: full, back: full}, {get: waiting, back: waiting}, {get: alone, back: alone}, {get: reserved, back: reserved},
		{get: daily, back: daily}, {get: club, back: club}, {get: invitation, back: invitation},
		{post: reserved + "/join", back: reserved}, {post: alone + "/roll", form: "version=2", back: alone},
		{post: "/me", form: "face=1&shown_to=" + ann.ID(), back: "/"},
	} {
		stranger := site.Visitor()
		var refused apptest.Reply
		if c.get != "" {
			refused = stranger.Get(c.get)
		} else {
			refused = stranger.Post(c.post, c.form)
		}
		form := stranger.Get(refused.WantCount("#played-before", 1).Find("#played-before").AttrOr("href", ""))
		code := ann.Get(ann.Post("/me/code", "").Location()).Text("#device-code")
		asking := stranger.Get(stranger.Post("/link", form.AsDrawn("#comeback", "code", code)).Location())
		stranger.Post(asking.Find("form:has(#follow)").AttrOr("action", ""), asking.AsDrawn("form:has(#follow)")).WantLocation(c.back)
	}

	for _, path := range []string{"/", "/me", full, waiting, club} {
		ann.Get(path).Want(200).WantCount("#played-before", 0)
	}
	ann.Get("/me/settings").WantCount("#played-before", 1)
	site.Named("Cat").Get(full).WantCount("#played-before", 1)
	site.Visitor().Get("/games/none").WantCount("#played-before", 0)
}

func TestADevicesCodeTypedForATableIsPointedToItsPlace(t *testing.T) {
	site := apptest.One(t)
	site.Visitor().Get("/join?code=bcdf+ghjk").Want(404, "adding a device").WantAttr("#to-link", "href", "/link/BCDFGHJK")
}
