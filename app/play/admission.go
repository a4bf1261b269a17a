package play

import (
	"context"
	"net/netip"
	"sync"
	"time"

	"tenthousand/app/limit"
	"tenthousand/engine"
	"tenthousand/engine/refusal"
	"tenthousand/events/projection"
)

// Games of computers alone play on with nobody asking, so they are counted. docs/running.md lists the limits.
const (
	mostUnattended        = 20
	mostUnattendedAddress = 10
	mostUnattendedPlayer  = 3
)

// admission decides whether a new game may be made. The zero value admits all.
type admission struct {
	enforced bool
	newGames limit.Rate

	mu sync.Mutex // held from the count of unattended games until the new one is stored
	// from is the address that began each. No address is stored, so each node knows only its own.
	from map[engine.GameID]netip.Addr
}

// EnforceLimits turns on the limits on new games. Call it before any is made.
func (p *Games) EnforceLimits() {
	p.admission.enforced = true
	p.admission.newGames = limit.NewRate(refusal.Code("too_many_games"),
		limit.Allowance{Burst: 1500, Period: 250 * time.Millisecond}, limit.Allowance{Burst: 30, Period: 10 * time.Second})
}

// admit applies the limits to a new game, unless it is free of them, as the Daily is.
// Unless it refuses, call stored once the game is, or has failed to be.
func (p *Games) admit(ctx context.Context, id engine.GameID, host engine.PlayerID, seats []engine.Occupant, free bool) (stored func(), err error) {
	a := &p.admission
	switch {
	case !a.enforced || free:
		return func() {}, nil
	case people(seats) > 0:
		return func() {}, a.newGames.Spend(ctx, host)
	}
	a.mu.Lock()
	if err = p.checkUnattended(ctx, host); err == nil {
		err = a.newGames.Spend(ctx, host)
	}
	if err != nil {
		a.mu.Unlock()
		return nil, err
	}
	a.from[id] = limit.Address(ctx)
	return a.mu.Unlock, nil
}

func (p *Games) checkUnattended(ctx context.Context, host engine.PlayerID) error {
	playing, err := projection.UnattendedGames(ctx, p.config.Store)
	if err != nil {
		return err
	}
	var ofAddress, ofPlayer int
	from := map[engine.GameID]netip.Addr{} // without the games that have ended
	for _, id := range playing {
		if from[id] = p.admission.from[id]; from[id].IsValid() && from[id] == limit.Address(ctx) {
			ofAddress++
		}
		if g, err := p.AtLeast(ctx, id, 1); err == nil && g.Setup.Host == host {
			ofPlayer++
		}
	}
	p.admission.from = from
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

// ListedByDefault is true for a table of at most one person. A game among people is private unless they ask.
func ListedByDefault(seats []engine.Occupant) bool { return people(seats) < 2 }

// mayList keeps off the lists a game against computers whose host has chosen not to be watched.
func (p *Games) mayList(ctx context.Context, setup engine.Setup) (bool, error) {
	if !setup.Listed || people(setup.Seats) != 1 {
		return setup.Listed, nil
	}
	profiles, err := p.config.Players.Profiles(ctx, []engine.PlayerID{setup.Host})
	return !profiles[setup.Host].Unlisted, err
}
