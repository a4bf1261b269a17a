package apptest

import (
	"net/http"
	"slices"
	"sync"
	"testing"
	"time"

	"tenthousand/engine"
)

// AtOnce sends the same post from each client together, and returns the replies in their order.
func AtOnce(t testing.TB, path, form string, clients ...*Client) []Reply {
	replies := make([]Reply, len(clients))
	var all sync.WaitGroup
	for i, c := range clients {
		all.Go(func() {
			var err error
			if replies[i], err = c.Try(http.MethodPost, path, form); err != nil {
				t.Error(err)
			}
		})
	}
	all.Wait()
	return replies
}

// MeetLimit repeats a request until it is refused in some words, which must take more than its allowance.
func MeetLimit(t testing.TB, allowance int, words string, request func(n int) Reply) {
	t.Helper()
	for n := range 20 * allowance {
		reply := request(n)
		if reply.Status != http.StatusTooManyRequests {
			continue
		}
		reply.Want(http.StatusTooManyRequests, words)
		if wait := reply.Header.Get("Retry-After"); n < allowance || wait == "" {
			t.Fatalf("refused after %d of %d, with Retry-After %q", n, allowance, wait)
		}
		return
	}
	t.Fatalf("never met %q", words)
}

// PairAll has an even number of seekers all ask at once, each by every one of their clients, and checks
// that each ends in exactly one game, with another. It returns how long each waited for it to begin.
func PairAll(t testing.TB, seekers [][]*Client) []time.Duration {
	t.Helper()
	type table struct {
		seekers []int
		begun   time.Time // when the later of them first had an answer
	}
	var all sync.WaitGroup
	var mu sync.Mutex
	tables, began := map[string]*table{}, time.Now()
	for i, clients := range seekers {
		for _, c := range clients {
			all.Go(func() {
				reply, err := c.Try(http.MethodPost, "/pair", "")
				if err != nil || reply.Status != http.StatusSeeOther {
					t.Errorf("a seeker got status %d, %v", reply.Status, err)
					return
				}
				mu.Lock()
				defer mu.Unlock()
				game := reply.Header.Get("Location")
				if tables[game] == nil {
					tables[game] = &table{}
				}
				if at := tables[game]; !slices.Contains(at.seekers, i) {
					at.seekers, at.begun = append(at.seekers, i), time.Now()
				}
			})
		}
	}
	all.Wait()
	var waits []time.Duration
	for game, at := range tables {
		g := seekers[0][0].Game(game)
		paired := g.State.Begun() && g.State.Setup.Met == engine.Paired
		if len(at.seekers) != 2 || !paired || g.State.Players[0].Player == g.State.Players[1].Player {
			t.Errorf("%s is %s, and was given to %v", game, g.Status, at.seekers)
		}
		waits = append(waits, at.begun.Sub(began), at.begun.Sub(began))
	}
	if len(waits) != len(seekers) {
		t.Errorf("%d seekers are at %d tables", len(seekers), len(tables))
	}
	return waits
}
