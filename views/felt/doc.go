// Package felt is the middle of a table: the dice, what is at stake, and the notes and tools around them.
package felt
