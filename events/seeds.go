package events

import (
	"context"
	"crypto/rand"
	"errors"

	"tenthousand/engine"
)

// NewSeed draws a seed, with the statement that stores it for a game.
func NewSeed(game engine.GameID) (engine.Seed, Statement) {
	seed := randomSeed()
	return seed, SQL(`INSERT INTO seeds (owner, seed) VALUES ($1, $2)`, string(game), seed[:])
}

// DaySeed returns the seed that all of a day's games share. The first node to ask draws it.
func (s *Store) DaySeed(ctx context.Context, day engine.Day) (engine.Seed, error) {
	seed, found, err := s.seed(ctx, string(day))
	if found || err != nil {
		return seed, err
	}
	drawn := randomSeed()
	err = s.Write(SQL(`INSERT INTO seeds (owner, seed) VALUES ($1, $2) ON CONFLICT DO NOTHING`, string(day), drawn[:]))
	if err != nil {
		return seed, err
	}
	seed, _, err = s.seed(ctx, string(day))
	return seed, err
}

// Seed returns the seed that a game with the server's dice committed to.
func (s *Store) Seed(ctx context.Context, game engine.GameID, setup engine.Setup) (engine.Seed, error) {
	owner := string(game)
	if setup.Daily != "" {
		owner = string(setup.Daily)
	}
	seed, _, err := s.seed(ctx, owner)
	if err == nil && seed.Commitment() != setup.Commitment {
		err = DamagedError{game, errors.New("its seed is missing or does not match its commitment")}
	}
	return seed, err
}

func (s *Store) seed(ctx context.Context, owner string) (seed engine.Seed, found bool, err error) {
	stored, found, err := Find[[]byte](ctx, s, `SELECT seed FROM seeds WHERE owner = $1`, owner)
	copy(seed[:], stored)
	return seed, found, err
}

func randomSeed() (seed engine.Seed) {
	rand.Read(seed[:])
	return seed
}
