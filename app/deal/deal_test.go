package deal_test

import (
	"fmt"
	"path"
	"slices"
	"strings"
	"testing"
	"time"

	"tenthousand/app/apptest"
	"tenthousand/app/deal"
	"tenthousand/engine"
	"tenthousand/events/storetest"
)

const short = "rules=ten_turns,turns=3"

// board is a deal's JSON.
type board struct {
	Results []struct {
		Rank, Score int
		Name        string
	}
	Par  *int
	Seed *string
}

func boardOf(c *apptest.Client, dice string) (b board) {
	c.T.Helper()
	c.Get(dice + ".json").Decode(&b)
	return b
}

func (b board) String() string {
	var rows []string
	for _, r := range b.Results {
		rows = append(rows, fmt.Sprint(r.Rank, " ", r.Name))
	}
	return strings.Join(rows, ", ")
}

func wantBoard(c *apptest.Client, dice, want string) {
	c.T.Helper()
	if got := boardOf(c, dice).String(); got != want {
		c.T.Errorf("the board is %q, want %q", got, want)
	}
}

func enter(c *apptest.Client, dice string) (game string) {
	c.T.Helper()
	return c.Post(dice, "").Location()
}

func giveUp(c *apptest.Client, game string) {
	c.T.Helper()
	c.Post(game+"/resign", "").Want(303)
}

// scoring begins deals until one's first turn scores, and plays that turn.
func scoring(c *apptest.Client, form string) (game, dice string) {
	c.T.Helper()
	for {
		game, dice = c.BeginDeal(form)
		c.PlayAs(game, 1, apptest.SensibleChoice)
		if c.Game(game).Scores[0] > 0 {
			return game, dice
		}
	}
}

func throws(g apptest.Game) (all []engine.Rolled) {
	for _, record := range g.Events {
		if rolled, is := record.Event.(engine.Rolled); is {
			all = append(all, rolled)
		}
	}
	return all
}

func TestFriendsGetTheSameThrowsOnceEachAndEqualsShareARank(t *testing.T) {
	apptest.TwoNodes(t, func(t *testing.T, site, other *apptest.Site) {
		ann, bob, cat := site.Named("Ann"), other.Named("Bob"), site.Named("Cat")
		anns, dice := scoring(ann, short)
		first := apptest.PlayOut(anns, ann)
		site.Clock.Advance(6 * 24 * time.Hour)
		giveUp(cat, enter(cat, dice))

		taps := apptest.AtOnce(t, dice, "", bob, bob.At(site.URL), bob, bob.At(site.URL))
		bobs := taps[0].Location()
		for _, tap := range taps {
			tap.WantLocation(bobs)
		}
		wantBoard(ann, dice, "1 Ann, 2 Cat")
		second := apptest.PlayOut(bobs, bob)
		if fmt.Sprint(throws(first)) != fmt.Sprint(throws(second)) || *second.Deal != engine.DealID(path.Base(dice)) {
			t.Errorf("Ann threw %v, and Bob %v in deal %s", throws(first), throws(second), *second.Deal)
		}
		if second.Winner != nil || len(second.ResultPoints) > 0 || second.State.Result.Reason != engine.TurnsPlayed {
			t.Errorf("it ended as %+v", second.State.Result)
		}
		wantBoard(site.Visitor(), dice, "1 Ann, 1 Bob, 3 Cat")
		bob.Post(dice, "").WantLocation(bobs)
		bob.Verify(anns)

		before := site.Dump("deal_games")
		site.Command("rebuild")
		if after := site.Dump("deal_games"); !slices.Equal(before, after) {
			t.Errorf("%v is rebuilt as %v", before, after)
		}
	})
}

func TestASecondTapMakesOneDealAndAnotherFormAnother(t *testing.T) {
	apptest.TwoNodes(t, func(t *testing.T, site, other *apptest.Site) {
		ann := site.Named("Ann")
		taps := apptest.AtOnce(t, "/deals", "once=ABCDEFGHIJKLMNOPQRSTUVWXYZ", ann, ann.At(other.URL), ann, ann.At(other.URL))
		for _, tap := range taps {
			tap.WantLocation(taps[0].Location())
		}
		site.WantRows(1, "deals")
		game, _ := ann.BeginDeal("")
		if ann.Game(game).State.Setup.Commitment == ann.Game(taps[0].Location()).State.Setup.Commitment {
			t.Error("two deals have one seed")
		}
	})
}

func TestAfterAWeekOpenGamesEndOnTheirScoreAndTheSeedIsShown(t *testing.T) {
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		ann, bob, late := site.Named("Ann"), site.Named("Bob"), site.Named("Cat")
		anns, dice := scoring(ann, short)
		banked := ann.Game(anns).Scores[0]
		site.Clock.Advance(engine.DealLasts - time.Second)
		bobs := enter(bob, dice)
		if ann.Game(anns).Status != engine.Playing || boardOf(late, dice).Seed != nil {
			t.Fatal("it has closed a second early")
		}

		site.Clock.Advance(time.Second)
		// The runner may close the game first, which makes the move stale. Either way nothing is thrown.
		if reply := bob.Post(bobs+"/roll", "version=2"); reply.Status != 409 {
			reply.Want(422, "over")
		}
		bob.AwaitGame(bobs, "it has closed without a throw", func(g apptest.Game) bool { return g.Status == engine.Over && g.Version == 3 })
		g := late.AwaitGame(anns, "it has closed", func(g apptest.Game) bool { return g.Status == engine.Over })
		if g.State.Result.Reason != engine.DealClosed || g.Scores[0] != banked || g.Seed == nil || *boardOf(late, dice).Seed != *g.Seed {
			t.Errorf("it ended as %+v on %v, with the seed %v", g.State.Result, g.Scores, g.Seed)
		}
		late.Verify(anns)
		wantBoard(late, dice, "1 Ann, 2 Bob")
		late.Post(dice, "").Want(422, "is over")
		bob.Post(dice, "").WantLocation(bobs)
		site.WantRows(0, "deal_news")
	})
}

func TestOfThoseWhoRaceForTheLastPlaceOneGetsIt(t *testing.T) {
	apptest.TwoNodes(t, func(t *testing.T, site, other *apptest.Site) {
		ann := site.Named("Ann")
		anns, dice := ann.BeginDeal("")
		site.Exec(`INSERT INTO deal_places (deal, number, game, sender) VALUES ($1, $2, 'another', 0)`, path.Base(dice), deal.MostPlayers-1)
		seated := 0
		for _, reply := range apptest.AtOnce(t, dice, "", site.Named("B"), other.Named("C"), site.Named("D"), other.Named("E")) {
			if reply.Status == 303 {
				seated++
			} else {
				reply.Want(422, "500 players")
			}
		}
		if seated != 1 {
			t.Errorf("%d got the last place", seated)
		}
		site.WantRows(2, "deal_games")
		ann.Post(dice, "").WantLocation(anns)
	})
}

func TestOneAddressCannotFillADeal(t *testing.T) {
	storetest.Slow(t)
	site := apptest.Limited(t, "127.0.0.1")
	from := func(address string) []string { return []string{"X-Forwarded-For", address} }
	_, dice := site.Named("Ann").BeginDeal("")
	apptest.MeetLimit(t, 250, "Too many", func(int) apptest.Reply { return site.Visitor().Post(dice, "", from("192.0.2.1")...) })
	site.Visitor().Post(dice, "", from("192.0.2.2")...).Want(303)
}

func TestADealOutlastsItsMakerAndLeavesOutTheBannedAndTheDeleted(t *testing.T) {
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		ann, bob, cat, dan := site.Named("Ann"), site.Named("Bob"), site.Named("Cat"), site.Named("Dan")
		anns, dice := ann.BeginDeal(short)
		giveUp(ann, anns)
		giveUp(bob, enter(bob, dice))
		giveUp(cat, enter(cat, dice))
		site.Command("ban", bob.ID())
		ann.Post("/me/delete", "confirm=on&player="+ann.ID()).Want(303)
		giveUp(dan, enter(dan, dice))
		wantBoard(dan, dice, "1 Cat, 1 Dan")
		dan.Get(dice).Want(200).Lacks("Ann", "Bob")
		site.WantRows(0, "deal_news")
		if own := boardOf(bob, dice); len(own.Results) != 3 {
			t.Errorf("the banned player sees %v", own)
		}
	})
}

func TestWhereTwoWhoBecomeOneBothEnteredTheEarlierEntryCounts(t *testing.T) {
	apptest.TwoNodes(t, func(t *testing.T, site, other *apptest.Site) {
		for _, laterIsOver := range []bool{true, false} {
			ann, bob, bobby := site.Named("Ann"), site.Named("Bob"), other.Named("Bobby")
			anns, dice := scoring(ann, "")
			apptest.PlayOut(anns, ann)
			earlier := enter(bobby, dice)
			site.Clock.Advance(time.Minute)
			later := enter(bob, dice)
			if laterIsOver {
				apptest.PlayOut(later, bob)
			}
			_, made := bobby.BeginDeal(short)

			bobby.MergeInto(bob).Want(303)
			if !laterIsOver {
				apptest.PlayOut(later, bob)
			}
			wantBoard(bob, dice, "1 Ann")
			bob.Get(anns).Want(403)
			bob.Post(dice, "").WantLocation(earlier)
			giveUp(bob, earlier)
			wantBoard(bob, dice, "1 Ann, 2 Bob")
			bob.Get(anns).Want(200)
			bob.Get("/me.json").Want(200, `"deals_made":["`+path.Base(made), `"repeated_dailies":["`+path.Base(later))
		}
		before := site.Dump("deal_games")
		site.Command("rebuild")
		if after := site.Dump("deal_games"); !slices.Equal(before, after) {
			t.Errorf("%v is rebuilt as %v", before, after)
		}
	})
}
