package lobby

import (
	"context"
	"net/netip"
	"sync"
	"time"

	"tenthousand/app/limit"
	"tenthousand/app/play"
	"tenthousand/engine"
	"tenthousand/engine/refusal"
	"tenthousand/events/projection"
	"tenthousand/events/store"
)

// Games of computers alone play on with nobody asking, so they are counted. docs/running.md lists the limits.
const (
	mostUnattended        = 20
	mostUnattendedAddress = 10
	mostUnattendedPlayer  = 3
)

// admission decides whether a new game may be made.
type admission struct {
	db       *store.DB
	games    *play.Games
	enforced bool
	newGames limit.Rate

	mu sync.Mutex // held from the count of unattended games until the new one is stored
	// from is the address that began each. No address is stored, so each node knows only its own.
	from map[engine.GameID]netip.Addr
}

func newAdmission(db *store.DB, games *play.Games, enforced bool) *admission {
	address, player := limit.Allowance{Burst: 1500, Period: 250 * time.Millisecond}, limit.Allowance{Burst: 30, Period: 10 * time.Second}
	return &admission{db: db, games: games, enforced: enforced, newGames: limit.NewRate(refusal.Code("too_many_games"), address, player)}
}

// admit applies the limits to a new game. Unless it refuses, call stored once the game is, or has failed to be.
func (a *admission) admit(ctx context.Context, id engine.GameID, host engine.PlayerID, seats []engine.Occupant) (stored func(), err error) {
	switch {
	case !a.enforced:
		return func() {}, nil
	case people(seats) > 0:
		return func() {}, a.newGames.Spend(ctx, host)
	}
	a.mu.Lock()
	err = a.checkUnattended(ctx, host)
	if err == nil {
		err = a.newGames.Spend(ctx, host)
	}
	if err != nil {
		a.mu.Unlock()
		return nil, err
	}
	a.from[id] = limit.Address(ctx)
	return a.mu.Unlock, nil
}

func (a *admission) checkUnattended(ctx context.Context, host engine.PlayerID) error {
	playing, err := projection.UnattendedGames(ctx, a.db)
	if err != nil {
		return err
	}
	var ofAddress, ofPlayer int
	from := map[engine.GameID]netip.Addr{} // without the games that have ended
	for _, id := range playing {
		from[id] = a.from[id]
		if from[id].IsValid() && from[id] == limit.Address(ctx) {
			ofAddress++
		}
		if g, err := a.games.AtLeast(ctx, id, 1); err == nil && g.Setup.Host == host {
			ofPlayer++
		}
	}
	a.from = from
	switch {
	case ofPlayer >= mostUnattendedPlayer:
		return refusal.Error{Kind: refusal.Limited, Code: "too_many_own_unattended"}
	case ofAddress >= mostUnattendedAddress, len(playing) >= mostUnattended:
		return refusal.Error{Kind: refusal.Limited, Code: "too_many_unattended"}
	}
	return nil
}

func people(seats []engine.Occupant) (n int) {
	for _, seat := range seats {
		if !seat.Kind.Computer() {
			n++
		}
	}
	return n
}
