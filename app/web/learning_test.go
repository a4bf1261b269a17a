package web_test

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/url"
	"strconv"
	"strings"
	"testing"
	"time"

	"tenthousand/app/apptest"
	"tenthousand/app/cli"
	"tenthousand/app/odds/solved"
	"tenthousand/app/puzzle"
	"tenthousand/app/rating"
	"tenthousand/engine"
	"tenthousand/engine/review"
	"tenthousand/engine/rules"
	"tenthousand/engine/solver"
	"tenthousand/events/storetest"
)

type puzzleJSON struct {
	Path                      string
	Order, Mine, Theirs, Turn int
	Faces                     rules.Dice
	Answer                    *struct {
		Keep []int
		Move string
	}
}

func readPuzzle(c *apptest.Client, address string) (p puzzleJSON) {
	c.T.Helper()
	p.Path, _, _ = strings.Cut(address, "?")
	if err := json.Unmarshal([]byte(c.Get(p.Path+".json").Want(200).Body), &p); err != nil {
		c.T.Fatal(err)
	}
	return p
}

// form is the best answer, or the worst.
func (p puzzleJSON) form(table *solver.Table, right bool) string {
	options := table.Options(solver.Position{Order: p.Order, Mine: p.Mine, Theirs: p.Theirs, Turn: p.Turn}.Facing(rules.Standard(), p.Faces, nil))
	o := options[len(options)-1]
	if right {
		o = options[0]
	}
	form := url.Values{"move": {map[bool]string{false: "roll", true: "bank"}[o.Bank]}}
	for _, position := range o.Keep {
		form.Add("keep", strconv.Itoa(position))
	}
	return form.Encode()
}

func solve(c *apptest.Client, table *solver.Table, route string, right bool) apptest.Reply {
	c.T.Helper()
	p := readPuzzle(c, c.Get(route).Location())
	return c.Get(c.Post(p.Path, p.form(table, right)).Location())
}

func TestPuzzlesHoldTheirAnswerUntilItIsGiven(t *testing.T) {
	table := solved.Standard()
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		me, other := site.Visitor(), site.Visitor()
		p := readPuzzle(me, me.Get("/puzzles/next").Location())
		me.Get(p.Path).Want(200, "Your turn").Lacks("advised", "Best", "chance of winning")
		me.Post(p.Path, "move=roll").Want(422, "at least one")
		me.Post(p.Path, "keep=0&move=pass").Want(422, "roll or bank")
		me.Get("/puzzles/nothing").Want(404)
		me.Get("/puzzles/next?theme=luck").Want(422, "keep_fewer")
		if readPuzzle(me, p.Path).Answer != nil {
			t.Fatal("the answer is there to be read")
		}
		for _, tap := range atOnce(t, p.Path, p.form(table, false), me, me, me) {
			tap.Want(303)
		}
		page := me.Get(me.Post(p.Path, p.form(table, true)).Location()).Want(200, "Not the best", "Played: Keep", "Better: Keep", "Yours")
		if answer := readPuzzle(me, p.Path).Answer; answer == nil || !strings.Contains(p.form(table, true), answer.Move) || page.Text("#reason") == "" {
			t.Errorf("the answer is %+v, because %q", answer, page.Text("#reason"))
		}
		if readPuzzle(other, p.Path).Answer != nil {
			t.Error("another player can read the answer")
		}
		for range 4 {
			solve(me, table, "/puzzles/next?theme=bank_early", true).Want(200, "Right!")
		}
		me.Get("/learn").Want(200, "Level 2 of 4 · 4 of 5 right")

		today := me.Get("/puzzles/today").Location()
		other.Get(today).Want(200, "Puzzle of the day")
		if site.Clock.Advance(24 * time.Hour); other.Get("/puzzles/today").Location() == today {
			t.Error("yesterday's puzzle is today's")
		}
	})
}

func TestARunEndsAtThreeMisses(t *testing.T) {
	table := solved.Standard()
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		me := site.Visitor()
		first := me.Post("/puzzles/run", "").Location()
		if me.Post("/puzzles/run", "").Location() != first {
			t.Error("a second tap begins another run")
		}
		for _, right := range []bool{true, false, true, false} {
			solve(me, table, "/puzzles/run", right).Want(200, "Next puzzle")
			site.Clock.Advance(time.Second)
		}
		solve(me, table, "/puzzles/run", false).Want(200, "Your run ends at 2", "Your best is 2")
		me.Get(first).Want(200, "Right!", "Earlier in a run").Lacks("Your run ends")
		me.Get(me.Post("/puzzles/run", "").Location()).Want(200, "Run: 0 right ○○○")
	})
}

func ratingOf(c *apptest.Client) int {
	var me struct{ Rating int }
	if err := json.Unmarshal([]byte(c.Get("/me.json").Body), &me); err != nil {
		c.T.Fatal(err)
	}
	return me.Rating
}

func awaitJobs(site *apptest.Site) {
	db := site.Store.SQL(site.T)
	defer db.Close()
	apptest.Await(site.T, "the jobs are done", func() bool {
		n := -1
		_ = db.QueryRow(`SELECT (SELECT COUNT(*) FROM jobs WHERE kind <> 'publish-rating' OR run_at <= $1) + (SELECT COUNT(*) FROM games WHERE status = 'finished' AND followed_up < 3)`,
			site.Clock.Now().Add(time.Minute).UnixMilli()).Scan(&n)
		return n == 0
	})
}

// playAs plays a game of one person until it ends, or they have had so many turns.
func playAs(c *apptest.Client, game string, turns int, choose func(engine.State) engine.Choice) {
	for g := c.AwaitPerson(game); g.Status != engine.Over && g.State.Mover().Turns < turns; g = c.AwaitPerson(game) {
		route, form := apptest.Post(g.State, choose(g.State))
		c.Post(game+route, form).Want(303)
	}
}

func perfectly(table *solver.Table) func(engine.State) engine.Choice {
	return func(s engine.State) engine.Choice {
		if options := table.Options(s); len(options) > 0 {
			return options[0].Choice
		}
		return engine.Choice{}
	}
}

// atWorst always gives up as much as it can.
func atWorst(table *solver.Table) func(engine.State) engine.Choice {
	return func(s engine.State) engine.Choice {
		if options := table.Options(s); len(options) > 0 {
			return options[len(options)-1].Choice
		}
		return engine.Choice{}
	}
}

func TestARatingFollowsDecisionsHoweverAGameEnds(t *testing.T) {
	storetest.Slow(t)
	table := solved.Standard()
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		good, bad, gone := site.Visitor(), site.Visitor(), site.Visitor()
		for _, form := range []string{"coach=on", "rules=standard,target=9000"} {
			unrated := good.Create("seat=me&seat=easy&" + form)
			playAs(good, unrated, 1, apptest.SensibleChoice)
			good.Post(unrated+"/resign", "").Want(303)
		}
		games := map[*apptest.Client]string{}
		for c, choose := range map[*apptest.Client]func(engine.State) engine.Choice{good: perfectly(table), bad: atWorst(table), gone: atWorst(table)} {
			games[c] = c.Create("seat=me&seat=easy")
			playAs(c, games[c], 8, choose)
		}
		awaitJobs(site)
		for c, game := range games {
			if c.Game(game).Status != engine.Over {
				c.Get("/me.json").Want(200, `"rating":null`)
			}
			if c != gone {
				c.Post(game+"/resign", "")
			}
		}
		site.Clock.Advance(31 * 24 * time.Hour)
		gone.AwaitGame(games[gone], "the game is abandoned", func(g apptest.Game) bool { return g.Status == engine.Over })
		awaitJobs(site)
		easy := int(rating.Mark(engine.Easy))
		before := fmt.Sprint(ratingOf(good), ratingOf(bad), ratingOf(gone))
		if ratingOf(good) <= easy || ratingOf(bad) >= easy || ratingOf(gone) >= easy || ratingOf(gone) == 0 {
			t.Errorf("the ratings are %s", before)
		}
		good.Get("/me").Want(200, "provisional", "You would beat", "times in 100")

		db := site.Store.SQL(t)
		if _, err := db.Exec(`DELETE FROM rated_games`); err != nil {
			t.Fatal(err)
		}
		if code := cli.Run(context.WithoutCancel(t.Context()), []string{"rebuild", "--data=" + site.Store.Folder, "--database-url=" + site.Store.URL}, cli.Console{Out: io.Discard, Err: io.Discard}); code != 0 {
			t.Fatalf("rebuild exits with %d", code)
		}
		if awaitJobs(site); fmt.Sprint(ratingOf(good), ratingOf(bad), ratingOf(gone)) != before {
			t.Error("a rebuild gives other ratings")
		}

		good.Get("/learn").Want(200, "None is waiting")
		missed := bad.Get("/puzzles/again").Location()
		solve(bad, table, "/puzzles/again", false).Want(200, "From one of your games", "come back tomorrow")
		for bad.Get("/puzzles/again").Location() != "/learn#mistakes" {
			solve(bad, table, "/puzzles/again", true).Want(200, "Right!")
		}
		site.Clock.Advance(24 * time.Hour)
		if bad.Get("/learn").Want(200, "Try 1 again"); bad.Get("/puzzles/again").Location() != missed || readPuzzle(bad, missed).Answer != nil {
			t.Error("the one that was missed does not come back")
		}
	})
}

func TestAMistakeWithACloseSecondBestComesBackAndThatAnswerMendsIt(t *testing.T) {
	table := solved.Standard()
	p := puzzle.Puzzle{Position: solver.Position{Mine: 5450, Theirs: 6600, Dice: 6}, Throw: rules.Dice{1, 1, 5, 5, 2, 3}}
	options := table.Options(p.State())
	second, worst := review.Judge(table, p.State(), options[1].Choice), review.Judge(table, p.State(), options[len(options)-1].Choice)
	if second.Grade != review.Fine || worst.Grade < review.Mistake {
		t.Fatalf("the second best is %s, and the worst %s", second.Grade, worst.Grade)
	}
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		me := site.Visitor()
		id := me.Game(me.Create("seat=me&seat=open")).State.Setup.Host
		if err := site.Store.Open(t).Write(puzzle.RecordMistakes(id, worst.Seat, []review.Decision{worst}, site.Clock.Now())...); err != nil {
			t.Fatal(err)
		}
		path := me.Get("/puzzles/again").Location()
		route, form := apptest.Post(p.State(), second.Made.Choice)
		me.Get(me.Post(path, form+"&move="+route[1:]).Location()).Want(200, "Close enough", "From one of your games")
		site.Clock.Advance(48 * time.Hour)
		me.Get("/learn").Want(200, "None is waiting")
	})
}

func TestADailyShowsOnceItsDayHasClosed(t *testing.T) {
	table := solved.Standard()
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		me, other := site.Visitor(), site.Visitor()
		daily := beginDaily(me)
		playAs(me, daily, 8, atWorst(table))
		me.Post(daily+"/resign", "")
		awaitJobs(site)
		other.Get(pageOf(me)).Want(200).Lacks("rating-now")
		other.Get(daily + "/try?at=3").Want(403)
		if ratingOf(me) == 0 || me.Get("/puzzles/again").Location() != "/learn#mistakes" {
			t.Error("it is not in my own rating, or is a puzzle already")
		}
		site.Clock.Advance(25 * time.Hour)
		other.Get(pageOf(me)).Want(200, "rating-now")
		me.Get("/learn").Want(200, "/puzzles/again")
	})
}

func TestTheBoardsListThoseWhoMayBeWatched(t *testing.T) {
	storetest.Longest(t)
	table := solved.Standard()
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		ann := named(site, "Ann")
		for established := false; !established; established = strings.Contains(ann.Get("/me.json").Body, `"provisional":false`) {
			site.Visitor().Get("/leaders").Want(200, "Nobody has an established rating")
			game := ann.Create("seat=me&seat=medium")
			playAs(ann, game, engine.MaxEvents, perfectly(table))
			awaitJobs(site)
		}
		page := site.Visitor().Get("/leaders")
		if page.Text("#strongest tbody") != "1Ann2,000" || !strings.HasPrefix(page.Text("#week tbody"), "1Ann") {
			t.Errorf("the boards have %q and %q", page.Text("#strongest tbody"), page.Text("#week tbody"))
		}
		ann.Post("/me", "listed=off").Want(303)
		site.Visitor().Get("/leaders").Lacks("Ann")
		ann.Post("/me", "listed=on").Want(303)
		site.Clock.Advance(7 * 24 * time.Hour)
		site.Visitor().Get("/leaders").Want(200, "Ann", "Nobody has result points yet")
		ann.Post("/me", "name=1").Want(303)
	})
}

func TestLearningIsInTheCatalogue(t *testing.T) {
	storetest.Slow(t)
	site, table := oneSite(t), solved.Standard()
	me := reader{site.Visitor()}
	game := me.Create("seat=me&seat=easy")
	playAs(me.Client, game, 8, atWorst(table))
	me.Post(game+"/resign", "")
	awaitJobs(site)
	try := me.Get(game+"/review").Find(".try").AttrOr("href", "")
	me.reads("/learn", "/leaders", "/me", "/strategy", "/strategy?rules=zilch", "/odds?faces=152346", "/odds?faces=23", "/odds?faces=1111111", game+"/review", try, try+"&move=roll")
	me.Post("/puzzles/run", "").Want(303)
	for _, route := range []string{"/puzzles/next", "/puzzles/today", "/puzzles/again", "/puzzles/run"} {
		p := readPuzzle(me.Client, me.Get(route).Location())
		me.reads(p.Path)
		me.reads(me.Post(p.Path, p.form(table, false)).Location())
	}
}

func TestASetThatWasOverlookedIsNamed(t *testing.T) {
	apptest.Each(t, func(_ *testing.T, site *apptest.Site) {
		p := puzzle.Puzzle{Position: solver.Position{Dice: 6}, Throw: rules.Dice{5, 4, 1, 1, 4, 5}}
		me := site.Visitor()
		me.Get(me.Post("/puzzles/"+string(p.ID()), "keep=0&keep=2&keep=3&keep=5&move=bank").Location()).Want(200, "This throw holds three pairs, worth")
	})
}
