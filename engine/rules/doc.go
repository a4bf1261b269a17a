// Package rules is a set of house rules, its text, and what dice are worth under it.
// It knows nothing of seats or turns.
package rules
