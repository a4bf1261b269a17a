// Package engine is the game of Ten Thousand as pure values: rules, scoring,
// dice, and the pair of functions that every move goes through.
//
// [Decide] turns a command into events, or refuses it. [Evolve] applies one
// event to a state. Neither reads a clock nor does I/O, and neither changes
// its arguments, so a [State] can be shared between goroutines.
package engine
