// Package finale is a game that is over: who won and how, and the ways on from there.
package finale
