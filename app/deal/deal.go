// Package deal is the same dice for friends: who made a deal, who has played it, and who is told.
// Its seed, its closing and who may see its games are the Daily's mechanism: see [engine.SameDice].
package deal

import (
	"context"
	"time"

	"tenthousand/app/limit"
	"tenthousand/app/lobby"
	"tenthousand/app/play"
	"tenthousand/engine"
	"tenthousand/engine/refusal"
	"tenthousand/engine/rules"
	"tenthousand/events/store"
)

// MostPlayers is how many games a deal takes.
const MostPlayers = 500

// Why a deal cannot be played.
var (
	ErrNoSuchDeal = refusal.Error{Kind: refusal.Missing, Code: "no_such_deal"}
	ErrFull       = refusal.Error{Code: "deal_is_full", Most: MostPlayers}
)

// Deal is one seed and one rule set.
type Deal struct {
	engine.Deal
	Maker engine.PlayerID // empty once they have been deleted
	Rules rules.Set
}

// Config is what deals are made with.
type Config struct {
	Store  *store.DB
	Games  *play.Games
	Tables *lobby.Tables
	// RateLimit turns on the limit on how many places one address can take.
	RateLimit bool
}

// Deals are those of a store.
type Deals struct {
	db     *store.DB
	games  *play.Games
	tables *lobby.Tables
	places limit.Rate
}

// New returns the deals of a store.
func New(c Config) *Deals {
	d := &Deals{db: c.Store, games: c.Games, tables: c.Tables}
	if c.RateLimit { // enough for a school's year, and too few to fill someone's deal
		d.places = limit.NewRate(refusal.Code("too_many_games"), limit.Allowance{Burst: 250, Period: time.Minute}, limit.Allowance{})
	}
	return d
}

func find(ctx context.Context, db *store.DB, id engine.DealID) (Deal, error) {
	row, found, err := store.Find[struct {
		Maker    engine.PlayerID
		Rules    string
		ClosesAt int64 `db:"closes_at"`
	}](ctx, db, `SELECT maker, rules, closes_at FROM deals WHERE id = $1`, id)
	if err != nil {
		return Deal{}, err
	} else if !found {
		return Deal{}, ErrNoSuchDeal
	}
	ruleSet, err := rules.Parse(row.Rules)
	return Deal{engine.Deal{ID: id, Closes: time.UnixMilli(row.ClosesAt).UTC()}, row.Maker, ruleSet}, err
}

// lock makes a write take turns, on every node, with the others about a deal.
func lock(id engine.DealID) store.Statement {
	return store.SQL(`UPDATE deals SET maker = maker WHERE id = $1`, string(id))
}
