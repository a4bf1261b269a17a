package account_test

import (
	"fmt"
	"net/http"
	"net/url"
	"path"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"tenthousand/app/account"
	"tenthousand/app/apptest"
	"tenthousand/app/node"
	"tenthousand/app/player"
	"tenthousand/app/push/pushtest"
	"tenthousand/engine"
	"tenthousand/events/projection"
	"tenthousand/events/storetest"
)

// own is what /me.json says, as far as these tests look.
type own struct {
	ID, Name        string
	Merged, Blocks  []string
	Repeats         []string `json:"repeated_dailies"`
	Games, Dailies  []struct{ ID, Game, Result string }
	Figures         []projection.Figures
	RuleSets        []account.RuleSet `json:"rule_sets"`
	Puzzles         account.Puzzles
	Settings        account.Settings
	Alerts, Devices []struct{}
}

func ownOf(c *apptest.Client) (me own) {
	c.T.Helper()
	c.Get("/me.json").Decode(&me)
	return me
}

func (o own) counted() (games int) {
	for _, f := range o.Figures {
		games += f.Games
	}
	return games
}

func (o own) resultOf(game string) string {
	for _, g := range o.Games {
		if g.ID == path.Base(game) {
			return g.Result
		}
	}
	return "missing"
}

// wantRebuildAgrees checks that the derived tables are as a rebuild makes them.
func wantRebuildAgrees(site *apptest.Site) {
	site.T.Helper()
	site.AwaitJobs()
	live := map[string][]string{}
	for table := range strings.FieldsSeq("games player_games figures totals_alone " +
		"dailies repeats accuracies rated_games ratings result_points week_totals") {
		live[table] = site.Dump(table)
	}
	site.Command("rebuild")
	site.AwaitJobs()
	for table, rows := range live {
		if rebuilt := site.Dump(table); !slices.Equal(rebuilt, rows) {
			site.T.Errorf("%s was\n%s\nand is now\n%s", table, strings.Join(rows, "\n"), strings.Join(rebuilt, "\n"))
		}
	}
}

// meet plays a game that counts between some players, and returns its path.
func meet(host *apptest.Client, guests ...*apptest.Client) string {
	game := host.Create("seat=me" + strings.Repeat("&seat=open", len(guests)))
	for _, guest := range guests {
		guest.Post(game+"/join", "").Want(303)
	}
	all := append([]*apptest.Client{host}, guests...)
	apptest.PlayUntil(game, func(g apptest.Game) bool { return g.State.Turn.Round > 3 }, all...)
	for _, loser := range all[:len(guests)] {
		loser.Post(game+"/resign", "")
	}
	host.WantStatus(game, engine.Over)
	return game
}

func TestAMergerBringsEverythingAlongAndARebuildAgrees(t *testing.T) {
	storetest.Slow(t)
	apptest.TwoNodes(t, func(t *testing.T, site, other *apptest.Site) {
		ann, annie, bob, cat := site.Named("Ann"), site.Named("Annie"), site.Named("Bob"), site.Named("Cat")
		annsID, anniesID := ann.ID(), annie.ID()
		tablet, anniesLink := other.SecondDevice(annie)
		for _, who := range []*apptest.Client{ann, annie, ann} {
			who.GiveUpAfter(who.BeginDaily(), 2, apptest.SensibleChoice)
			site.Clock.Advance(24 * time.Hour)
		}
		alone := annie.Create("seat=me&seat=easy")
		annie.GiveUpAfter(alone, 3, apptest.WorstChoice)
		meet(bob, annie)
		between, withBob := meet(ann, annie), meet(annie, ann, bob)
		ann.Solve("/puzzles/next", true)
		annie.Solve("/puzzles/next", false)
		annie.Block(cat)
		dan := site.Named("Dan")
		dan.Block(annie)
		annie.Post("/me/rules", "name=Grans&rules=classic,opening=500").Want(303)
		open := bob.Create("seat=me&seat=open&first=host")
		annie.Post(open+"/join", "").Want(303)
		bob.At(other.URL).Get(open).Want(200, "Annie") // so that node has it under the old id
		// These come last, since an alert that waits for her to look away would wait for ever on a clock that stands.
		pushes := pushtest.Start(t)
		annie.Post("/me/alerts", pushes.Subscription("/phone").Encode()).Want(204)
		tablet.Post("/me/alerts", pushes.Subscription("/tablet").Encode()).Want(204)
		site.AwaitJobs()
		events, bobs := site.Dump("events"), ownOf(bob)

		link := ann.Post("/me/link", "").Location()
		annie.Get(link).Want(200, "Are both of these you?", "Ann", "Annie", "cannot be undone", "2 games between the two")
		annie.Get(annie.Post(link, "merge=on").Location()).Want(200, "all your games are together").Lacks("Annie")

		me := ownOf(annie.At(other.URL))
		got := fmt.Sprint(me.ID == annsID, me.Name, me.Merged, len(me.Games), me.counted(), len(me.Dailies),
			me.Puzzles.Answered, me.Puzzles.Solved, me.Blocks, len(me.RuleSets), len(me.Alerts), len(me.Devices))
		if want := fmt.Sprint(true, "Ann", []string{anniesID}, 8, 5, 3, 2, 1, []string{cat.ID()}, 1, 1, 2); got != want {
			t.Errorf("she has %s\nwant    %s", got, want)
		}
		if me.resultOf(between) != "played" || me.resultOf(withBob) != "played" || me.resultOf(alone) != "lost" {
			t.Errorf("her games are %v", me.Games)
		}
		if now := ownOf(bob); !slices.Equal(now.Figures, bobs.Figures) || now.resultOf(withBob) != "won" {
			t.Errorf("Bob had %v, and has %v", bobs.Figures, now.Figures)
		}
		if streak := ann.Get("/me").Figure("Daily streak"); streak != "3 days" {
			t.Errorf("her streak is %s", streak)
		}
		if !slices.Equal(site.Dump("events"), events) {
			t.Error("the events have changed")
		}
		ann.Get("/me").Want(200, "Not counted")
		ann.Get(between).Want(200, "earns nothing").WantCount("#earned", 0)
		for _, page := range []string{alone, alone + "/replay", open + "/replay", "/players/" + annsID, "/leaders", "/watch"} {
			bob.Get(page).Want(200, "Ann").Lacks("Annie", "former player")
		}
		bob.Get("/players/" + anniesID).WantLocation("/players/" + annsID)
		dan.Post("/players/"+annsID+"/challenge", "").Want(403)
		if tablet.ID() == annsID || tablet.ID() == anniesID {
			t.Error("her other device is still signed in")
		}
		site.Visitor().Get(anniesLink).Want(404)

		// The other node still has the old id, and no reason to read the game again.
		bob.At(other.URL).Post(open+"/resign", "").Want(303)
		if ownOf(ann).resultOf(open) != "won" {
			t.Error("the game that was in play is not hers")
		}
		wantRebuildAgrees(site)
		ann.Verify(alone)

		ann.Post("/me/delete", "confirm=on").Want(303)
		site.Command("rebuild")
		site.AwaitJobs()
		bob.Get(alone).Want(200, "A former player")
		for table := range strings.FieldsSeq("ratings rated_games accuracies result_points week_totals mistakes puzzlers rule_sets blocks") {
			site.WantRows(0, table+` WHERE player IN ($1, $2)`, annsID, anniesID)
		}
	})
}

func TestAnOpenSeatIsPlayedOnAtAnyNodeAndAnUndoDoesNotGiveItBack(t *testing.T) {
	apptest.TwoNodes(t, func(_ *testing.T, site, other *apptest.Site) {
		ann, annie := site.Named("Ann"), site.Named("Annie")
		pad := annie.At(other.URL).Table(annie.Create("seat=me&seat=local&seat_name=&seat_name=Gran&dice=pad"))
		pad.Score(500, 300)
		inAnotherTab := "points=350&shown_to=" + annie.ID()
		daily := annie.BeginDaily()
		annie.At(other.URL).AwaitPerson(daily)
		annie.MergeInto(ann).Want(303)
		ann.At(other.URL).Stream(daily).Showing("Your turn")
		pad.By = annie.At(other.URL)
		pad.Undo().Want(303)
		pad.Send("/score", inAnotherTab).Want(303)
		pad.Score(1000)
		ann.Get(pad.Path).Want(200, "Gran", "1,500").Lacks("Annie")
	})
}

func TestOfTwoDailiesTheEarlierCountsWhoeverPlayedIt(t *testing.T) {
	storetest.Slow(t)
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		ann, annie := site.Named("Ann"), site.Named("Annie")
		var earlier, later []string
		// The later game lasts longer each day, and so most likely holds a record that has to go. Today's is left open.
		for day, order := range [][2]*apptest.Client{{ann, annie}, {annie, ann}, {annie, ann}} {
			site.Clock.Advance(24 * time.Hour)
			earlier = append(earlier, order[0].BeginDaily())
			order[0].GiveUpAfter(earlier[day], 1, apptest.SensibleChoice)
			site.Clock.Advance(time.Second)
			later = append(later, order[1].BeginDaily())
			if day < 2 {
				apptest.PlayOut(later[day], order[1])
			}
		}
		site.AwaitJobs()
		annie.MergeInto(ann).Want(303)
		apptest.PlayOut(later[2], ann)

		me := ownOf(ann)
		for day := range 3 {
			if me.Dailies[2-day].Game != path.Base(earlier[day]) || me.Repeats[2-day] != path.Base(later[day]) || me.resultOf(later[day]) != "played" {
				t.Errorf("on day %d she has %v and %v", day, me.Dailies, me.Repeats)
			}
		}
		if me.counted() != 3 || ann.BeginDaily() != earlier[2] {
			t.Errorf("%d games count", me.counted())
		}
		ann.Get(later[2]).Want(200, "This Daily does not count").Lacks("Rank")
		site.Visitor().Get(earlier[2]).Want(403)
		wantRebuildAgrees(site)
	})
}

func TestADailyThatWasOnlyOpenedElsewhereBreaksNoStreak(t *testing.T) {
	site := apptest.One(t)
	ann, inChatApp := site.Named("Ann"), site.Visitor()
	glimpsed := inChatApp.BeginDaily()
	inChatApp.AwaitPerson(glimpsed)
	for range 2 {
		site.Clock.Advance(time.Second)
		ann.GiveUpAfter(ann.BeginDaily(), 1, apptest.SensibleChoice)
		site.Clock.Advance(24 * time.Hour)
	}
	inChatApp.AwaitGame(glimpsed, "its day closes", func(g apptest.Game) bool { return g.Status == engine.Over })
	inChatApp.MergeInto(ann).Want(303)
	if streak := ann.Get("/me").Figure("Daily streak"); streak != "2 days" || ownOf(ann).Dailies[1].Game != path.Base(glimpsed) {
		t.Errorf("her streak is %s, with %v", streak, ownOf(ann).Dailies)
	}
}

func TestAnUnfinishedGameBetweenTheTwoRefusesAndUsesNothingUp(t *testing.T) {
	site := apptest.One(t)
	game, ann, bob := site.Friends("")
	code, bobsID := ann.Post("/me/code", "").Location(), bob.ID()
	bob.Get(code).Want(200, "unfinished game together").WantAttr("#together", "href", game).WantCount("#merge", 0)
	bob.Post(code, "merge=on").Want(422, "unfinished game together", game)
	if bob.ID() != bobsID {
		t.Fatal("he is someone else")
	}
	bob.Post(game+"/resign", "").Want(303)
	bob.Post(code, "merge=on").Want(303)
	site.Visitor().Post(code, "").Want(404)

	rematch := ann.Post(game+"/rematch", "").Location()
	apptest.PlayOut(rematch, bob)
	if me := ownOf(bob); me.ID != ann.ID() || len(me.Games) != 2 || me.counted() != 0 {
		t.Errorf("she has %+v", me)
	}
}

func TestOnASharedComputerTheAnswerCanBeNo(t *testing.T) {
	site := apptest.One(t)
	ann, bob := site.Named("Ann"), site.Named("Bob")
	bob.Create("seat=me&seat=easy")
	phone, _ := site.SecondDevice(bob)
	link := ann.Post("/me/link", "").Location()
	drawnForBob := bob.Get(link).AsDrawn("#merging", "merge", "on")
	bob.Post(link, "").Want(303)
	if len(ownOf(bob).Games) != 0 || bob.ID() != ann.ID() || len(ownOf(phone).Games) != 1 {
		t.Error("his game has moved")
	}

	cat := site.Named("Cat")
	cat.Create("seat=me&seat=easy")
	cat.Post(link, drawnForBob).Want(422, "has become another player") // a stale tab
	site.WantRows(0, `merges`)
}

func TestNothingIsCutToFitALimit(t *testing.T) {
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		ann, annie := site.Named("Ann"), site.Named("Annie")
		for i, who := range []*apptest.Client{ann, annie} {
			for n := range player.MostRuleSets {
				rules := "classic,target=" + strconv.Itoa(2000+500*(n+i*5)) // half of Annie's are also Ann's, under other names
				who.Post("/me/rules", url.Values{"name": {"Set " + strconv.Itoa(n)}, "rules": {rules}}.Encode()).Want(303)
			}
			site.Exec(`WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 200)
				INSERT INTO blocks SELECT CAST($1 AS TEXT), CAST($1 AS TEXT) || i FROM n`, who.ID())
			for n := range 12 {
				who.Post("/clubs", "name=Club"+strconv.Itoa(n)).Want(303)
			}
		}
		annie.MergeInto(ann).Want(303)
		me := ownOf(ann)
		if len(me.RuleSets) != 20 || len(me.Blocks) != 400 {
			t.Fatalf("she has %d rule sets and %d blocks", len(me.RuleSets), len(me.Blocks))
		}
		site.WantRows(24, `clubs WHERE owner = $1`, me.ID)
		ann.Get("/new").Want(200)
		ann.Post("/me/rules/"+me.RuleSets[0].ID+"/rename", "name=Other").Want(303)
		ann.Post("/me/rules", "name=More&rules=classic,target=1000").Want(422, "up to 10")

		site.Exec(`WITH RECURSIVE n (i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < 100)
			INSERT INTO merges SELECT 'x' || i, CAST($1 AS TEXT) FROM n`, me.ID)
		site.Named("Nan").MergeInto(ann).Want(422, "At most 100 players")
	})
}

func TestABanOrALockCannotBeLeftBehind(t *testing.T) {
	site := apptest.One(t)
	for measure, holds := range map[string]func(account.Settings) bool{
		"ban":               func(s account.Settings) bool { return s.Banned },
		"reset-name --lock": func(s account.Settings) bool { return s.Locked && s.Name == "" },
	} {
		for restrained := range 3 {
			two := []*apptest.Client{site.Named("Ann"), site.Named("Annie")}
			ids := []string{two[0].ID(), two[1].ID()}
			if restrained < 2 {
				site.Command(append(strings.Fields(measure), ids[restrained])...)
				two[1].Solve("/puzzles/next", true)
				two[1].Get(two[0].Post("/me/link", "").Location()).Want(200, "will hold for both")
			}
			two[1].MergeInto(two[0]).Want(303)
			if restrained == 2 { // by the id that the operator had noted
				site.Command(append(strings.Fields(measure), ids[1])...)
			}
			if me := ownOf(two[0]); !holds(me.Settings) {
				t.Errorf("after %s of %d she has %+v", measure, restrained, me.Settings)
			}
		}
	}
}

func TestTheHeirTakesANameOnlyIfTheyHaveNoneAndHiddenGamesStayHidden(t *testing.T) {
	site := apptest.One(t)
	nameless, annie := site.Visitor(), site.Named("Annie")
	annie.Post("/me", "listed=off&face=3").Want(303)
	annie.MergeInto(nameless).Want(303)
	if s := ownOf(nameless).Settings; s.Name != "Annie" || s.Face != 3 || s.Listed {
		t.Errorf("she has %+v", s)
	}
}

func TestMergersAtOnceLoseNoGame(t *testing.T) {
	storetest.Slow(t)
	apptest.TwoNodes(t, func(t *testing.T, site, other *apptest.Site) {
		// Each of a ring wants to become the next, twice over, while a game of theirs ends at the other node.
		const size = 4
		var ring, rivals [size]*apptest.Client
		var links, games [size]string
		for i := range size {
			games[i], ring[i], rivals[i] = site.Friends("")
			links[i] = ring[i].Post("/me/link", "").Location()
			rivals[i].At(other.URL).Get(games[i]).Want(200)
		}
		var all sync.WaitGroup
		post := func(c *apptest.Client, path, form string, headers ...string) {
			all.Go(func() {
				if reply, err := c.Try(http.MethodPost, path, form, headers...); err != nil || reply.Status >= 500 {
					t.Errorf("%s: %d (%v)", path, reply.Status, err)
				}
			})
		}
		for i, c := range ring {
			for _, node := range []*apptest.Site{site, other} {
				post(node.Visitor(), links[(i+1)%size], "merge=on", c.Cookie()...)
			}
			post(rivals[i].At(other.URL), games[i]+"/resign", "")
		}
		all.Wait()
		if merged := site.Rows(`merges`); merged < 1 || merged >= size {
			t.Errorf("%d of %d were absorbed", merged, size)
		}
		site.WantRows(0, `merges WHERE heir IN (SELECT absorbed FROM merges)`)
		site.WantRows(size, `player_games WHERE result = 'won' AND player NOT IN (SELECT absorbed FROM merges)`)
		wantRebuildAgrees(site)
	})
}

func TestASecondTapGetsInThoughTheFirstHasEndedItsCookie(t *testing.T) {
	site := apptest.One(t)
	for _, route := range []string{"/me/code", "/me/link"} {
		ann, annie := site.Named("Ann"), site.Named("Annie")
		annie.Create("seat=me&seat=easy")
		link, oldCookie := ann.Post(route, "").Location(), annie.Cookie()
		form := annie.Get(link).AsDrawn("#merging", "merge", "on")
		for range 3 { // no answer but the last reaches her browser
			annie = site.Visitor()
			annie.Post(link, form, oldCookie...).Want(303)
		}
		if me := ownOf(annie); me.ID != ann.ID() || len(me.Games) != 1 || len(me.Merged) != 1 {
			t.Errorf("by %s she has %+v", route, me)
		}
		site.Visitor().Get("/me", oldCookie...).Want(200).Lacks("Ann")
	}
}

func addHistory(site *apptest.Site, to *apptest.Client, games int) {
	site.Exec(`WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < $2)
		INSERT INTO player_games SELECT 'g' || i, $1, i, 'easy', 'played', FALSE, FALSE, '', NULL FROM n`, to.ID(), games)
}

func TestAHistoryThatIsTooLongToMoveCanStillAbsorbAnother(t *testing.T) {
	site := apptest.One(t)
	ann := site.Named("Ann")
	addHistory(site, ann, 20_001)
	ann.MergeInto(site.Visitor()).Want(422, "the other way round")
	site.Named("Annie").MergeInto(ann).Want(303)
}

func TestMovingGamesCountsTowardsWhatAnAddressStoresInADay(t *testing.T) {
	site := apptest.One(t, func(s *node.Settings) { s.RateLimit, s.DailyStorage = true, 1 })
	ann, heirs := site.Named("Ann"), []string{site.Visitor().Post("/me/link", "").Location(), site.Visitor().Post("/me/link", "").Location()}
	addHistory(site, ann, 600)
	ann.Post(heirs[0], "merge=on").Want(303)
	ann.Post(heirs[1], "merge=on").Want(429)
	ann.Post(heirs[1], "").Want(303)
}
