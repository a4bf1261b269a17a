package player

import (
	"context"
	"sync/atomic"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"tenthousand/events/store"
)

const (
	cachedCookies = 32768
	// trustFor is how long a node goes by the cookies that it remembers before it asks whether any has ended.
	trustFor = 200 * time.Millisecond
)

// cookies spares a busy node a read for each request. Whoever ends a cookie
// raises the store's round and then waits out [trustFor], so by the time that they
// are answered no node takes it, whatever state the bus is in.
type cookies struct {
	known *lru.Cache[Token, holder]
	round atomic.Pointer[round]
}

type round struct {
	number int64
	asked  time.Time
}

// holder is a stored cookie's player.
type holder struct {
	Visitor
	seen  int64 // as in [Device]
	round int64 // that was read before the cookie was
}

func newCookies() *cookies {
	known, _ := lru.New[Token, holder](cachedCookies) // fails only on a size below 1
	return &cookies{known: known}
}

func (c *cookies) currentRound(ctx context.Context, db *store.DB) (int64, error) {
	asked := time.Now()
	if last := c.round.Load(); last != nil && asked.Sub(last.asked) < trustFor {
		return last.number, nil
	}
	number, _, err := store.Find[int64](ctx, db, `SELECT round FROM sign_outs`)
	if err == nil {
		c.round.Store(&round{number, asked})
	}
	return number, err
}

// EndCookies stores statements that end devices, and returns once no node recognises those.
func (d *Directory) EndCookies(statements ...store.Statement) error {
	if err := d.db.Write(append(statements, store.SQL(`UPDATE sign_outs SET round = round + 1`))...); err != nil {
		return err
	}
	time.Sleep(trustFor)
	return nil
}
