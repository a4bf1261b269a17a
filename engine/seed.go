package engine

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"fmt"

	"tenthousand/engine/rules"
)

// Address names a throw: the seat, that seat's turn (from 1) and the throw
// within the turn (from 1). The roll-off is turn 0, with its round as the throw.
type Address struct {
	Seat        Seat
	Turn, Throw int
}

// Thrower gives the first n faces of the throw at an address.
type Thrower func(at Address, n int) rules.Dice

// Seed fixes every throw of a game before it starts.
type Seed [32]byte

// Commitment is the seed's SHA-256 in hex, which is public from the start.
func (s Seed) Commitment() string {
	sum := sha256.Sum256(s[:])
	return hex.EncodeToString(sum[:])
}

// Throw is the seed's [Thrower].
func (s Seed) Throw(at Address, n int) rules.Dice {
	const unbiased = 252 // the largest multiple of 6 that a byte can reach
	dice := make(rules.Dice, 0, n)
	for block := 0; len(dice) < n; block++ {
		mac := hmac.New(sha256.New, s[:])
		mac.Write(fmt.Appendf(nil, "%d:%d:%d:%d", at.Seat, at.Turn, at.Throw, block))
		for _, b := range mac.Sum(nil) {
			if b < unbiased && len(dice) < n {
				dice = append(dice, rules.Face(b%6+1))
			}
		}
	}
	return dice
}
