package limit

import (
	"context"
	"net/netip"
	"sync"
	"time"

	"github.com/hashicorp/golang-lru/v2/simplelru"

	"tenthousand/engine"
	"tenthousand/engine/refusal"
)

// playersShare is how many players it takes to use up their address's day.
const playersShare = 25

// Storage bounds the bytes that an address and a player add to the store in a day, by UTC. A nil one allows everything.
type Storage struct {
	forAddress int64
	now        func() time.Time

	mu        sync.Mutex
	day       int64
	byAddress *simplelru.LRU[netip.Addr, int64]
	byPlayer  *simplelru.LRU[engine.PlayerID, int64]
}

// NewStorage allows an address so many bytes a day.
func NewStorage(forAddress int64, now func() time.Time) *Storage {
	s := &Storage{forAddress: forAddress, now: now}
	// Neither can fail with a size above 0.
	s.byAddress, _ = simplelru.NewLRU[netip.Addr, int64](mostBuckets, nil)
	s.byPlayer, _ = simplelru.NewLRU[engine.PlayerID, int64](mostBuckets, nil)
	return s
}

// Payer is a player at an address. The zero value pays for nothing, and is never refused.
type Payer struct {
	storage *Storage
	address netip.Addr
	player  engine.PlayerID
}

type payerKey struct{}

// PaidBy returns a context whose writes count against a player and the context's address.
func (s *Storage) PaidBy(ctx context.Context, player engine.PlayerID) context.Context {
	if s == nil {
		return ctx
	}
	return context.WithValue(ctx, payerKey{}, Payer{s, Address(ctx), player})
}

// PayerOf is the one that [Storage.PaidBy] has set, if any.
func PayerOf(ctx context.Context) Payer {
	payer, _ := ctx.Value(payerKey{}).(Payer)
	return payer
}

// Charge counts what has been stored.
func (p Payer) Charge(bytes int) { p.add(int64(bytes)) }

// Check refuses a payer whose day is used up.
func (p Payer) Check() error {
	switch ofAddress, ofPlayer := p.add(0); {
	case p.storage == nil:
	case ofPlayer >= p.storage.forAddress/playersShare:
		return refusal.Error{Kind: refusal.Limited, Code: "stored_enough"}
	case ofAddress >= p.storage.forAddress:
		return refusal.Error{Kind: refusal.Limited, Code: "address_stored_enough"}
	}
	return nil
}

func (p Payer) add(bytes int64) (ofAddress, ofPlayer int64) {
	s := p.storage
	if s == nil {
		return 0, 0
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if day := s.now().Unix() / (24 * 60 * 60); day != s.day {
		s.day = day
		s.byAddress.Purge()
		s.byPlayer.Purge()
	}
	return raise(s.byAddress, p.address, bytes), raise(s.byPlayer, p.player, bytes)
}

func raise[Key comparable](totals *simplelru.LRU[Key, int64], key Key, by int64) int64 {
	total, _ := totals.Get(key)
	if by > 0 {
		totals.Add(key, total+by)
	}
	return total + by
}
