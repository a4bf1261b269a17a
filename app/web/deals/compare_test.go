package deals_test

import (
	"strings"
	"testing"

	"tenthousand/app/apptest"
)

func TestAnyTwoGamesOfADealAreLaidSideBySide(t *testing.T) {
	site := apptest.One(t)
	ann, link, game, score := sent(site)
	ann.Get(game).WantAttr("#rival", "href", link+"/compare?a=1&b=par")
	ann.Get(link+"/compare").WantText(".side bdi", "AnnPar")
	bob, cat := site.Named("Bob"), site.Named("Cat")
	givesUp(bob, link, "")
	apptest.PlayOut(cat.Post(link, "").Location(), cat)

	says := func(c *apptest.Client, query, sides, begins string) apptest.Reply {
		t.Helper()
		page := c.Get(link+"/compare"+query).WantText(".side bdi", sides).WantCount(".side-by-side tbody", 10)
		if said := page.Text("#decisive h2") + " " + page.Text("#decisive .sentence"); !strings.HasPrefix(said, begins) {
			t.Errorf("%s says %q", query, said)
		}
		return page
	}
	says(bob, "", "BobAnn", "Turn 1 mattered most You gave up; Ann played on").
		WantText("#turn-10 td:last-child small", "total "+number(score))
	says(ann, "?a=2&b=1", "BobAnn", "Turn 1 mattered most You played on")
	says(ann, "?a=2&b=3", "BobCat", "Turn 1 mattered most Bob gave up; Cat played on")
	alike := says(ann, "", "AnnCat", "Every decision was the same.").WantCount(".parted", 0)
	says(ann, "?"+alike.AsDrawn("#choose form", "a", "par", "b", "2"), "ParBob", "Turn 1 mattered most Par played on")

	site.Visitor().Post(link, "").Want(303)
	for _, missing := range []string{"?a=4", "?b=0", "?b=Ann"} {
		ann.Get(link+"/compare"+missing).Want(404, "under that number")
	}
}

func TestHomeTellsWhoHasPlayedMyDiceUntilIHaveLookedAndOffersMyNextToThem(t *testing.T) {
	site := apptest.One(t)
	ann, link, game, score := sent(site)
	ann.Get("/").WantCount("#deals", 0)
	bob := site.Named("Bob")
	givesUp(bob, link, "")
	ann.Get("/news?waiting=0").WantCount("#news a", 1)
	ann.Get(link, apptest.FromHtmx...).Want(200) // a board that is open in another tab

	home := ann.Get("/").WantText(".played h3", "Bob played your dice: 0 to your "+number(score))
	ann.Get(home.Find(".played a").AttrOr("href", "")).WantText(".side bdi", "AnnBob")
	ann.Get("/").WantCount("#deals", 0)

	givesUp(site.Visitor(), link, "")
	givesUp(site.Visitor(), link, "")
	ann.Get("/").WantText(".played small", "and 1 more has played").WantAttr(".played a", "href", link)
	ann.Get(link)
	ann.Get("/").WantCount("#deals", 0)

	next := ann.Post(game+"/rematch", "").Location()
	bob.Get("/").WantText(".new-dice h3", "Ann is playing new dice. Try them too")
	score = apptest.PlayOut(next, ann).Scores[0]
	offer := bob.Get("/").WantText(".new-dice h3", "Ann made "+number(score)+" with new dice. Can you?")
	bob.Post(offer.Find(".new-dice a").AttrOr("href", ""), "").Want(303)
	bob.Get("/").WantCount("#deals", 0)
}
