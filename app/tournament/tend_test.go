package tournament_test

import (
	"net/http"
	"slices"
	"testing"
	"time"

	"tenthousand/app/apptest"
	"tenthousand/app/tournament"
	"tenthousand/engine"
)

func TestTheBellRingsByTheClockThoughTheNodeThatSetItHasGone(t *testing.T) {
	apptest.TwoNodes(t, func(t *testing.T, site, other *apptest.Site) {
		cup := site.Visitor().Organise("table_size=2&minutes=25", guests(4)...)
		tables := cup.Begin(1)
		site.Stop()
		cup = cup.As(cup.At(other.URL))
		pad := cup.Table(tables[0].Path())
		site.Clock.Advance(25*time.Minute - time.Second)
		pad.Score(300)
		if cup.Game(pad.Path).State.TimeCalled {
			t.Fatal("the bell rang early")
		}

		site.Clock.Advance(time.Minute)
		cup.AwaitGame(pad.Path, "time is called", func(g apptest.Game) bool { return g.State.TimeCalled })
		pad.Score(500)
		cup.WantStatus(pad.Path, engine.Over)
		apptest.Await(t, "the table with paper owes its totals", func() bool { return cup.JSON().Rounds[0][1].Status == "awaits_totals" })
		wantStatus(cup, "playing")
		cup.HandIn(1, 2, 100, 200)
		wantStatus(cup, "between")
	})
}

func TestTheOrganisersBellReachesEveryTableOnceAndNoLaterRound(t *testing.T) {
	cup := apptest.One(t).Visitor().Organise("table_size=2", guests(4)...)
	cup.Send("bell", "").Want(http.StatusUnprocessableEntity, "has not begun")
	tables := cup.Begin(1)
	for _, table := range tables {
		cup.Table(table.Path()).Score(300)
	}
	cup.Do("bell", "")
	cup.Do("bell", "")
	for _, table := range tables {
		if g := cup.Game(table.Path()); !g.State.TimeCalled || g.Status != engine.Playing {
			t.Fatalf("after the bell a table is %s, with time called %t", g.Status, g.State.TimeCalled)
		}
		cup.Table(table.Path()).Score(100)
	}
	next := cup.Begin(2)
	cup.Send("bell", "round=1").Want(http.StatusConflict)
	cup.WantStatus(next[0].Path(), engine.Playing)
}

// online is a tournament with the site's dice, which some people have entered.
func online(site *apptest.Site, form string, names ...string) (cup apptest.Tournament, people map[string]*apptest.Client) {
	cup, people = site.Visitor().Organise("dice=server&"+form), map[string]*apptest.Client{}
	for _, name := range names {
		people[name] = site.Named(name)
		cup.Admit(people[name])
	}
	return cup, people
}

// playOut plays a table's game for those who are there, and lets the clock run for anyone else. It returns how long that took.
func playOut(site *apptest.Site, table apptest.TournamentTable, there map[string]*apptest.Client) (waited time.Duration) {
	watcher := site.Visitor()
	for g := watcher.Game(table.Path()); g.Status != engine.Over; g = watcher.Game(table.Path()) {
		if mover := there[table.Entrants[*g.Seat]]; mover != nil {
			mover.Move(table.Path(), g)
			continue
		}
		step := g.State.MoveTime() + time.Second // a node leaves that long to another
		site.RunOut(watcher, table.Path(), step)
		waited += step
	}
	return waited
}

func TestSomeoneAbsentCostsUnderAMinuteAndIsLeftOutUntilTheyReturn(t *testing.T) {
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		cup, people := online(site, "rules=standard,turns=4", "Ann", "Bob", "Cy")
		cup.Do("entrants", "names=Paper")
		cy := people["Cy"]
		delete(people, "Cy")
		seated := func(round int, want ...string) apptest.TournamentTable {
			t.Helper()
			table := cup.Begin(round)[0]
			if got := slices.Sorted(slices.Values(table.Entrants)); !slices.Equal(got, want) {
				t.Fatalf("round %d seats %v, want %v", round, got, want)
			}
			return table
		}
		if waited := playOut(site, seated(1, "Ann", "Bob", "Cy"), people); waited == 0 || waited > time.Minute {
			t.Errorf("the others waited %v", waited)
		}
		second := seated(2, "Ann", "Bob")
		cup.As(cy).Do("join", "")
		playOut(site, second, people)
		seated(3, "Ann", "Bob", "Cy")
	})
}

func TestRoundsBeginByThemselvesAfterAPauseOnceEnoughAreThere(t *testing.T) {
	apptest.TwoNodes(t, func(t *testing.T, site, _ *apptest.Site) {
		cup, people := online(site, "rules=standard,turns=1&automatic=on", "Ann", "Bob")
		awaitRound := func(round int) apptest.TournamentTable {
			apptest.Await(t, "the round begins", func() bool { return len(cup.JSON().Rounds) == round })
			return cup.JSON().Rounds[round-1][0]
		}
		playOut(site, cup.Begin(1)[0], people)
		wantStatus(cup, "between")
		site.Clock.Advance(tournament.Pause + time.Second)
		second := awaitRound(2)

		playOut(site, second, map[string]*apptest.Client{"Ann": people["Ann"]})
		site.Clock.Advance(time.Hour)
		site.AwaitJobs()
		wantStatus(cup, "between")
		cup.As(people["Bob"]).Do("join", "")
		playOut(site, awaitRound(3), people)
		site.Clock.Advance(time.Hour)
		site.AwaitJobs()
		wantStatus(cup, "finished")
		site.WantRows(3, "games")
	})
}

func TestWithdrawingOnlineGivesUpTheSeatAtOnce(t *testing.T) {
	site := apptest.One(t)
	cup, people := online(site, "rules=standard,turns=2", "Ann", "Bob", "Cy")
	table := cup.Begin(1)[0]
	cup.As(people[table.Entrants[0]]).Do("withdraw", "")
	delete(people, table.Entrants[0])
	if waited := playOut(site, table, people); waited > 0 {
		t.Errorf("the others waited %v", waited)
	}
	if next := cup.Begin(2)[0]; slices.Contains(next.Entrants, table.Entrants[0]) {
		t.Errorf("round 2 seats %v", next.Entrants)
	}
}
