package events

import (
	"context"
	"crypto/rand"
	"errors"

	"tenthousand/engine"
	"tenthousand/events/store"
)

// RandomSeed draws a seed that nobody can foresee.
func RandomSeed() (seed engine.Seed) {
	rand.Read(seed[:])
	return seed
}

// KeepSeed stores a game's own seed.
func KeepSeed(game engine.GameID, seed engine.Seed) store.Statement {
	return store.SQL(`INSERT INTO seeds (owner, seed) VALUES ($1, $2)`, string(game), seed[:])
}

// SharedSeed returns the seed of all the games with the same dice. The first node to ask draws it.
func SharedSeed(ctx context.Context, db *store.DB, dice engine.SameDice, draw func() engine.Seed) (engine.Seed, error) {
	seed, found, err := storedSeed(ctx, db, dice.Name)
	if found || err != nil {
		return seed, err
	}
	drawn := draw()
	err = db.Write(store.SQL(`INSERT INTO seeds (owner, seed) VALUES ($1, $2) ON CONFLICT DO NOTHING`, dice.Name, drawn[:]))
	if err != nil {
		return seed, err
	}
	seed, _, err = storedSeed(ctx, db, dice.Name)
	return seed, err
}

// Seed returns the seed that a game with the server's dice committed to.
func Seed(ctx context.Context, db *store.DB, game engine.GameID, setup engine.Setup) (engine.Seed, error) {
	owner := string(game)
	if dice, same := setup.SameDice(); same {
		owner = dice.Name
	}
	seed, _, err := storedSeed(ctx, db, owner)
	if err == nil && seed.Commitment() != setup.Commitment {
		err = DamagedError{game, errors.New("its seed is missing or does not match its commitment")}
	}
	return seed, err
}

func storedSeed(ctx context.Context, db *store.DB, owner string) (seed engine.Seed, found bool, err error) {
	stored, found, err := store.Find[[]byte](ctx, db, `SELECT seed FROM seeds WHERE owner = $1`, owner)
	copy(seed[:], stored)
	return seed, found, err
}
