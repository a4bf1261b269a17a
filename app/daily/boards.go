// Package daily places attempts at the Daily among the others of their day, and reminds those who ask to play it.
package daily

import (
	"context"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"tenthousand/app/memo"
	"tenthousand/app/odds"
	"tenthousand/app/par"
	"tenthousand/app/play"
	"tenthousand/engine"
	"tenthousand/events/projection"
	"tenthousand/events/store"
)

// Reading a day's finishers takes time in proportion to their number, and so many
// ask for them. A crowded day is therefore held for a moment, in which a rank hardly moves.
const (
	crowded  = 200
	heldFor  = 5 * time.Second
	daysHeld = 8
)

// Config is what boards are read with.
type Config struct {
	Store *store.DB
	Now   func() time.Time
	Games *play.Games
	Pars  *par.Pars
	Odds  *odds.Tables
}

// Boards are those of a store's days.
type Boards struct {
	config   Config
	held     *lru.Cache[engine.Day, heldDay]
	measures *memo.Cache[engine.GameID, Measure]
}

type heldDay struct {
	projection.Finishers
	until time.Time
}

// New returns the boards of a store.
func New(config Config) *Boards {
	held, _ := lru.New[engine.Day, heldDay](daysHeld) // it fails only on a size below 1
	return &Boards{config, held, memo.New[engine.GameID, Measure](measuresHeld)}
}

// Of returns a day's finishers.
func (b *Boards) Of(ctx context.Context, day engine.Day) (projection.Finishers, error) {
	now := b.config.Now()
	if held, ok := b.held.Get(day); ok && now.Before(held.until) {
		return held.Finishers, nil
	}
	finishers, err := projection.FinishersOf(ctx, b.config.Store, day)
	if finishers.Size() >= crowded {
		b.held.Add(day, heldDay{finishers, now.Add(heldFor)})
	}
	return finishers, err
}

// FirstDay is that of Daily number 1: the first on which anyone played here, or else today.
func (b *Boards) FirstDay(ctx context.Context) (engine.Day, error) {
	return projection.FirstDay(ctx, b.config.Store, engine.DayOf(b.config.Now()))
}
