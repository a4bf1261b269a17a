package faults

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"path"
	"runtime"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"tenthousand/app/apptest"
	"tenthousand/app/e2e/processtest"
	"tenthousand/engine"
	"tenthousand/events"
	"tenthousand/events/storetest"
)

// evening is people who keep score, run a club, meet strangers and finish games, and who send a thing again until it is answered.
type evening struct {
	t       *testing.T
	node    atomic.Pointer[string]
	rounds  []*atomic.Int64 // that each pastime has completed
	going   sync.WaitGroup
	ending  context.Context
	retries atomic.Int64
}

// ask returns an answer, which may be the refusal of a second copy if the first got none. Any other surprise ends the pastime.
func (e *evening) ask(c *apptest.Client, method, path, form string, ifRepeated ...int) apptest.Reply {
	again := time.NewTicker(20 * time.Millisecond)
	defer again.Stop()
	for repeated := false; e.t.Context().Err() == nil; repeated = true {
		reply, err := c.At(*e.node.Load()).Try(method, path, form)
		switch {
		case err != nil || reply.Status == http.StatusServiceUnavailable:
			if !repeated && method == http.MethodPost {
				e.retries.Add(1)
			}
			<-again.C
		case reply.Status < http.StatusBadRequest, repeated && slices.Contains(ifRepeated, reply.Status):
			return reply
		default:
			e.t.Errorf("%s %s: status %d: %s", path, form, reply.Status, reply.Text("main"))
			runtime.Goexit()
		}
	}
	runtime.Goexit()
	return apptest.Reply{}
}

func (e *evening) create(c *apptest.Client, form string) string {
	return e.ask(c, http.MethodPost, "/games", form).Header.Get("Location")
}

func (e *evening) read(c *apptest.Client, game string) (all []engine.Event, state engine.State) {
	var saved events.Document
	err := json.Unmarshal([]byte(e.ask(c, http.MethodGet, game+".json", "").Body), &saved)
	all = events.Unwrap(saved.Events)
	state, unfolded := engine.Fold(engine.State{}, all...)
	err = cmp.Or(err, unfolded)
	if err != nil {
		e.t.Errorf("%s: %v", game, err)
		runtime.Goexit()
	}
	return all, state
}

// repeat goes through rounds until the evening ends, and then finish the one that they are in.
func (e *evening) repeat(round func(n int)) *atomic.Int64 {
	done := new(atomic.Int64)
	e.rounds = append(e.rounds, done)
	e.going.Go(func() {
		for ; e.ending.Err() == nil; done.Add(1) {
			round(int(done.Load()))
		}
	})
	return done
}

// person is stored before the first kill, as a browser that has its cookie is.
func (e *evening) person(name string) *apptest.Client {
	c := apptest.NewClient(e.t, *e.node.Load())
	c.Post("/me", "name="+name).Want(http.StatusSeeOther)
	return c
}

func (e *evening) keepScore(c *apptest.Client, club string, n int) {
	game := e.create(c, fmt.Sprintf("seat=me&seat=local&dice=pad&club=%s&once=%d", path.Base(club), n))
	turns := []int{50 * (1 + n%10), 0, 1000}
	for _, points := range turns {
		_, state := e.read(c, game)
		form := fmt.Sprintf("version=%d&points=%d", state.Version, points)
		e.ask(c, http.MethodPost, game+"/score", form, http.StatusConflict, http.StatusUnprocessableEntity)
	}
	all, state := e.read(c, game)
	var entered []int
	for _, event := range all {
		if entry, ok := event.(engine.Entered); ok {
			entered = append(entered, entry.Points)
		}
	}
	if !slices.Equal(entered, turns) || !state.Won(0) {
		e.t.Errorf("%s has the turns %v, and not %v", game, entered, turns)
	}
}

func (e *evening) meet(ann, bob *apptest.Client) {
	pair := func(c *apptest.Client) string { return e.ask(c, http.MethodPost, "/pair", "").Header.Get("Location") }
	game := pair(ann)
	for theirs := pair(bob); theirs != game; theirs = pair(bob) { // only if a restart outlasted her place in the queue
		game = pair(ann)
	}
	e.ask(bob, http.MethodPost, game+"/resign", "", http.StatusUnprocessableEntity)
	if _, state := e.read(ann, game); state.Status != engine.Over || len(state.People()) != 2 {
		e.t.Errorf("%s is %s, with %d people", game, state.Status, len(state.People()))
	}
}

func (e *evening) finish(c *apptest.Client, n int) {
	game := e.create(c, "seat=me&seat=easy&once="+strconv.Itoa(n))
	e.ask(c, http.MethodPost, game+"/roll", "version=2", http.StatusConflict)
	e.ask(c, http.MethodPost, game+"/resign", "", http.StatusUnprocessableEntity)
}

// TENTHOUSAND_TEST_KILLS sets how often, on each store.
func TestKillingANodeAgainAndAgainLosesNothingAndDoesNothingTwice(t *testing.T) {
	slow(t)
	kills, err := strconv.Atoi(cmp.Or(os.Getenv("TENTHOUSAND_TEST_KILLS"), "5"))
	check(t, err)
	storetest.EachMigrated(t, func(t *testing.T, store storetest.Location) {
		node := processtest.Node(t, store)
		ending, end := context.WithCancel(t.Context())
		e := &evening{t: t, ending: ending}
		t.Cleanup(e.going.Wait)
		e.node.Store(&node.URL)
		party := startParty(t, node.URL)
		keeper, owner, ann, bob, loser := e.person("Kim"), e.person("Olive"), e.person("Ann"), e.person("Bob"), e.person("Lou")
		league := keeper.Post("/clubs", "name=League&rules=classic,target=1000").Location()
		roll := owner.Post("/clubs", "name=Roll").Location()
		const mostNames = 400
		sheets := e.repeat(func(n int) { e.keepScore(keeper, league, n) })
		names := e.repeat(func(n int) {
			e.ask(owner, http.MethodPost, roll+"/members", fmt.Sprintf("name=Member+%d", n%mostNames))
		})
		meetings := e.repeat(func(int) { e.meet(ann, bob) })
		losses := e.repeat(func(n int) { e.finish(loser, n) })

		for range kills {
			party.awaitMoves()
			for _, done := range e.rounds {
				goal := done.Load() + 1
				apptest.Await(t, "the evening goes on", func() bool { return done.Load() >= goal })
			}
			node.Kill()
			node = processtest.Node(t, store)
			party.goTo(node.URL)
			e.node.Store(&node.URL)
		}
		end()
		e.going.Wait()
		party.account(node.URL)

		db := store.SQL(t)
		count := func(rows string) (n int64) {
			check(t, db.QueryRow(`SELECT COUNT(*) FROM `+rows).Scan(&n))
			return n
		}
		// A killed node's jobs would wait out its 30 s.
		node.Kill()
		_, err := db.Exec(`UPDATE jobs SET run_at = 0`)
		check(t, err)
		node = processtest.Node(t, store)
		apptest.Await(t, "the jobs are done", func() bool { return count(`jobs WHERE kind <> 'publish-rating'`) == 0 })
		const lous = ` WHERE player = (SELECT id FROM players WHERE name = 'Lou')`
		for rows, want := range map[string]int64{
			`club_members WHERE name LIKE 'Member %'`:                                 min(names.Load(), mostNames),
			`events WHERE body LIKE '%"joined"%'`:                                     meetings.Load(),
			`accuracies` + lous:                                                       losses.Load(),
			`figures` + lous + ` AND games = ` + strconv.FormatInt(losses.Load(), 10): 1,
		} {
			if got := count(rows); got != want {
				t.Errorf("%s: %d rows, want %d", rows, got, want)
			}
		}
		keeper.At(node.URL).Get(league+".json").Want(http.StatusOK, fmt.Sprintf(`"name":"Kim","played":%d,"won":%[1]d,`, sheets.Load()))
		t.Logf("%d kills: %d scorepads, %d names, %d pairings and %d graded games; %d posts were sent again",
			kills, sheets.Load(), names.Load(), meetings.Load(), losses.Load(), e.retries.Load())
	})
}
