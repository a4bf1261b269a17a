package web

import (
	"net/netip"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/time/rate"

	"tenthousand/engine"
)

// Limits that always hold. docs/running.md lists these and the rates below.
const (
	largestBody    = 16 << 10
	slowestRequest = 10 * time.Second
	mostStreams    = 20000
	mostBuckets    = 20000 // for each rate; the longest unused is forgotten
)

// limits are those that --rate-limit switches. Each is set well above what a
// party of 50 behind one address needs. The zero value allows everything.
type limits struct {
	requests, moves, games, players, questions limit

	streamsPerAddress int
	exhibitions       share // games of computers alone, at once
}

func newLimits(on bool) limits {
	if !on {
		return limits{}
	}
	byAddress, byPlayer := newBuckets[netip.Addr], newBuckets[engine.PlayerID]
	return limits{
		requests: limit{"requests", byAddress(2*time.Millisecond, 2000), nil},
		moves:    limit{"moves", byAddress(5*time.Millisecond, 1000), byPlayer(100*time.Millisecond, 120)},
		games:    limit{"new games", byAddress(time.Second, 300), byPlayer(10*time.Second, 30)},
		players:  limit{"new players", byAddress(10*time.Second, 200), nil},
		// A question is a rule set that has to be solved. Those already solved are free.
		questions: limit{"questions about new rules", byAddress(20*time.Second, 60), byPlayer(2*time.Minute, 5)},

		streamsPerAddress: 400,
		exhibitions:       share{all: 20, address: 10, player: 3},
	}
}

// share bounds something that everyone draws on, and one visitor's part of it.
type share struct{ all, address, player int }

// tooFast is a refusal that waiting will cure.
type tooFast string

func (what tooFast) Error() string {
	return "too many " + string(what) + " just now: wait a moment and try again"
}

type limit struct {
	what      tooFast
	byAddress *buckets[netip.Addr]
	byPlayer  *buckets[engine.PlayerID]
}

// spend asks the player's bucket first, so that one player cannot drain their household's.
func (l limit) spend(r *request) error {
	if l.byPlayer.allow(r.me.ID) && l.byAddress.allow(r.network()) {
		return nil
	}
	return l.what
}

// buckets is a token bucket for each key. A nil one allows everything.
type buckets[Key comparable] struct {
	refill time.Duration
	burst  int
	known  *lru.Cache[Key, *rate.Limiter]
}

func newBuckets[Key comparable](refill time.Duration, burst int) *buckets[Key] {
	known, _ := lru.New[Key, *rate.Limiter](mostBuckets) // fails only on a size below 1
	return &buckets[Key]{refill, burst, known}
}

func (b *buckets[Key]) allow(key Key) bool {
	if b == nil {
		return true
	}
	bucket, ok := b.known.Get(key)
	if !ok {
		bucket = rate.NewLimiter(rate.Every(b.refill), b.burst)
		if first, raced, _ := b.known.PeekOrAdd(key, bucket); raced {
			bucket = first
		}
	}
	return bucket.Allow()
}
