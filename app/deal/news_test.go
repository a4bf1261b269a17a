package deal_test

import (
	"path"
	"testing"
	"time"

	"tenthousand/app/apptest"
	"tenthousand/engine"
)

// wantHome checks which deals a player's Home leads to.
func wantHome(c *apptest.Client, shown []string, others ...string) {
	c.T.Helper()
	c.Get("/").Want(200, shown...).Lacks(others...)
}

func TestHomeTellsAMakerOfResultsUntilTheyHaveLooked(t *testing.T) {
	apptest.Each(t, func(_ *testing.T, site *apptest.Site) {
		ann, bob, cat, dan := site.Named("Ann"), site.Named("Bob"), site.Named("Cat"), site.Named("Dan")
		anns, dice := ann.BeginDeal(short)
		giveUp(ann, anns)
		bobs := enter(bob, dice)
		wantHome(ann, nil, dice)
		ann.Get(dice).Want(200)
		giveUp(bob, bobs)
		wantHome(ann, []string{dice, "Bob"})
		bob.Get(dice).Want(200)
		site.Clock.Advance(time.Second)
		giveUp(cat, enter(cat, dice))
		wantHome(ann, []string{dice, "Cat"})
		ann.Get(dice).Want(200)
		wantHome(ann, nil, dice)

		ann.Block(dan)
		giveUp(dan, enter(dan, dice))
		wantHome(ann, nil, dice, "Dan")
	})
}

func TestThoseWhoPlayedMyLastDealFindMyNextUnlessTheyHaveBlockedMe(t *testing.T) {
	apptest.Each(t, func(_ *testing.T, site *apptest.Site) {
		ann, bob, cat, late, stranger := site.Named("Ann"), site.Named("Bob"), site.Named("Cat"), site.Named("Dan"), site.Named("Eve")
		_, first := ann.BeginDeal(short)
		giveUp(bob, enter(bob, first))
		giveUp(cat, enter(cat, first))
		cat.Block(ann)
		site.Clock.Advance(time.Minute)
		_, second := ann.BeginDeal(short)
		giveUp(late, enter(late, first))
		wantHome(bob, []string{second})
		wantHome(late, []string{second})
		wantHome(cat, nil, second)
		wantHome(stranger, nil, second)

		giveUp(late, enter(late, second))
		wantHome(late, nil, second)

		site.Clock.Advance(time.Minute)
		_, own := bob.BeginDeal(short)
		wantHome(ann, nil, own)
		_, intruding := stranger.BeginDeal("after=" + path.Base(first))
		wantHome(ann, nil, intruding)
		site.Clock.Advance(time.Minute)
		bobs, own := bob.BeginDeal("after=" + path.Base(first))
		wantHome(ann, []string{own})
		giveUp(bob, bobs)
		site.Clock.Advance(time.Minute)
		_, untouched := bob.BeginDeal("after=" + path.Base(first))
		wantHome(ann, []string{own}, untouched)
		giveUp(ann, enter(ann, own))
		wantHome(ann, []string{untouched})
		for range 6 {
			site.Clock.Advance(time.Minute)
			_, own = bob.BeginDeal("after=" + path.Base(first))
		}
		site.WantRows(5, "deals WHERE after_played = $1", path.Base(first))
		wantHome(ann, []string{own})

		site.Clock.Advance(engine.DealLasts)
		wantHome(ann, nil, own)
	})
}
