// Package learn answers for the pages that teach: the rules, the odds, strategy and puzzles.
package learn

import (
	"tenthousand/app/odds"
	"tenthousand/app/play"
	"tenthousand/app/puzzle"
	"tenthousand/app/rating"
)

// Handlers are this area's, with the services that they use.
type Handlers struct {
	Games     *play.Games
	Computers *play.Computers
	Odds      *odds.Tables
	Ratings   *rating.Ratings
	Puzzles   *puzzle.Book
}
