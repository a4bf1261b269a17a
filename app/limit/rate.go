// Package limit bounds how often one player, or one address, may do something, how much at once, and how much they may store.
package limit

import (
	"context"
	"net/netip"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/time/rate"

	"tenthousand/engine"
	"tenthousand/engine/refusal"
)

// mostBuckets is for each rate; the longest unused is forgotten.
const mostBuckets = 20000

type addressKey struct{}

// From returns the context of a request from a household's address.
func From(ctx context.Context, address netip.Addr) context.Context {
	return context.WithValue(ctx, addressKey{}, address)
}

// Address is where a request came from. It is not valid for work that no request caused.
func Address(ctx context.Context) netip.Addr {
	address, _ := ctx.Value(addressKey{}).(netip.Addr)
	return address
}

// Allowance is a burst, and then one more in each period. The zero value is no limit.
type Allowance struct {
	Burst  int
	Period time.Duration
}

// Rate is an allowance for each address and one for each player. The zero value allows everything.
type Rate struct {
	exceeded  refusal.Error
	byAddress *buckets[netip.Addr]
	byPlayer  *buckets[engine.PlayerID]
}

// NewRate returns a rate that refuses with a code.
func NewRate(code refusal.Code, address, player Allowance) Rate {
	return Rate{refusal.Error{Kind: refusal.Limited, Code: code}, newBuckets[netip.Addr](address), newBuckets[engine.PlayerID](player)}
}

// Spend asks the player's allowance first, so that one player cannot drain their household's.
func (r Rate) Spend(ctx context.Context, player engine.PlayerID) error {
	address := Address(ctx)
	if r.byPlayer.allow(player) && (!address.IsValid() || r.byAddress.allow(address)) {
		return nil
	}
	return r.exceeded
}

// Refund gives back what [Rate.Spend] took, for something that has turned out not to count.
func (r Rate) Refund(ctx context.Context, player engine.PlayerID) {
	r.byPlayer.refund(player)
	r.byAddress.refund(Address(ctx))
}

// Check refuses as [Rate.Spend] would, and spends nothing.
func (r Rate) Check(ctx context.Context, player engine.PlayerID) error {
	if r.byPlayer.empty(player) || r.byAddress.empty(Address(ctx)) {
		return r.exceeded
	}
	return nil
}

// buckets is a token bucket for each key. A nil one allows everything.
type buckets[Key comparable] struct {
	Allowance
	known *lru.Cache[Key, *rate.Limiter]
}

func newBuckets[Key comparable](each Allowance) *buckets[Key] {
	if each == (Allowance{}) {
		return nil
	}
	known, _ := lru.New[Key, *rate.Limiter](mostBuckets) // fails only on a size below 1
	return &buckets[Key]{each, known}
}

func (b *buckets[Key]) empty(key Key) bool {
	if b == nil {
		return false
	}
	bucket, ok := b.known.Get(key)
	return ok && bucket.Tokens() < 1
}

func (b *buckets[Key]) allow(key Key) bool { return b == nil || b.of(key).Allow() }

func (b *buckets[Key]) refund(key Key) {
	if b != nil {
		b.of(key).ReserveN(time.Now(), -1)
	}
}

// charge takes what has been used already. The bucket can go into debt by as much as it holds.
func (b *buckets[Key]) charge(key Key, tokens int) {
	if bucket := b.of(key); bucket.Tokens() > -float64(b.Burst) {
		bucket.ReserveN(time.Now(), min(tokens, b.Burst))
	}
}

func (b *buckets[Key]) of(key Key) *rate.Limiter {
	bucket, ok := b.known.Get(key)
	if !ok {
		bucket = rate.NewLimiter(rate.Every(b.Period), b.Burst)
		if first, raced, _ := b.known.PeekOrAdd(key, bucket); raced {
			bucket = first
		}
	}
	return bucket
}
