package table_test

import (
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"testing"
	"time"

	"tenthousand/app/apptest"
)

// sendWaiting posts entries as a scorepad's queue does, and returns the version that the next would name.
func sendWaiting(c *apptest.Client, game string, version int, turns ...int) int {
	c.T.Helper()
	for _, points := range turns {
		for range 2 { // as if the answer were lost
			reply := c.Post(game+"/score", fmt.Sprintf("version=%d&points=%d&once=key%[2]d", version, points)).Want(http.StatusSeeOther)
			version, _ = strconv.Atoi(reply.Header.Get("Stored-Version"))
		}
	}
	return version
}

func TestAWholeRoundKeptWithoutASignalCountsThoughTheBellHasEndedIt(t *testing.T) {
	apptest.TwoNodes(t, func(t *testing.T, site, other *apptest.Site) {
		cup, game, ann := hall(site, "rules=standard")
		seen := ann.Game(game).Version
		cup.Do("bell", "")
		site.Named("Watcher").Post(game+"/score", fmt.Sprint("points=50&version=", seen)).Want(http.StatusForbidden)

		last := sendWaiting(ann.At(other.URL), game, seen, 100, 200, 300, 400, 500)
		cup.Post(game+"/score", fmt.Sprint("points=50&version=", seen)).Want(http.StatusConflict)
		ann.Get(game).WantText("#bell", "Bell rung")
		ann.Table(game).Undo().Want(http.StatusUnprocessableEntity)
		cup.Table(game).Score(50)
		ann.Post(game+"/score", fmt.Sprint("points=600&version=", last)).Want(http.StatusConflict)

		var scores []int
		for _, row := range cup.JSON().Standings {
			scores = append(scores, row.Score)
		}
		if !slices.Equal(scores, []int{700, 500, 350}) {
			t.Errorf("the standings have %v", scores)
		}
		lookBack(ann, game)
	})
}

func TestWaitingEntriesFinishATableInARoundThatIsOverButDoNotReopenOneLater(t *testing.T) {
	site := apptest.One(t)
	cup, game, ann := hall(site, "rules=standard")
	ann.Table(game).Score(50)
	seen := ann.Game(game).Version
	cup.Do("bell", "")
	cup.Do("rounds", "round=2&unfinished=leave")
	site.Clock.Advance(5 * time.Minute)

	last := sendWaiting(ann, game, seen, 100, 200, 300, 400, 500)
	if g := ann.Game(game); !g.State.Won(2) || g.State.Players[2].Score != 700 {
		t.Errorf("the game stands at %v, with %+v", g.State.Scores(), g.State.Result)
	}
	site.Clock.Advance(time.Minute)
	ann.Post(game+"/score", fmt.Sprint("points=600&version=", last)).Want(http.StatusForbidden)
}
