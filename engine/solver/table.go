// Package solver computes the exact chance of winning a two-player game with
// best play on both sides.
package solver

// Table is a solved game.
type Table struct{}
