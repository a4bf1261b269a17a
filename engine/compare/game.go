package compare

import (
	"tenthousand/engine"
	"tenthousand/engine/rules"
)

// Game is a finished game alone, with as many turns as its rules have.
type Game []Turn

// Turn is one of a [Game].
type Turn struct {
	Throws []Throw
	End    End
	Gain   int // what it did to the score: less than 0 for a penalty or a wipe
	Score  int // afterwards
}

// Throw is one of a [Turn], and what was kept from it.
type Throw struct {
	Faces, Kept rules.Dice
	MustRoll    bool // no keep could have been banked
}

// End is how a turn ended.
type End int

// The ways in which a turn ends. The last three also end the game.
const (
	Unplayed End = iota // the game was over by then
	Banked
	Busted
	Wiped
	AllAlike // a throw that wins on the spot
	GaveUp
	OutOfTime
)

// Stopped reports whether the player left the turn as it was.
func (e End) Stopped() bool { return e == GaveUp || e == OutOfTime }

// Read tells a game from its events, which must have been folded without an error before.
func Read(events []engine.Event) Game {
	var (
		s      engine.State
		game   Game
		throws []Throw
	)
	end := func(how End) {
		score := s.Players[0].Score
		game, throws = append(game, Turn{Throws: throws, End: how, Gain: score - game.Score(), Score: score}), nil
	}
	for _, event := range events {
		s = engine.Evolve(s, event)
		switch e := event.(type) {
		case engine.Rolled:
			throws = append(throws, Throw{Faces: e.Faces, MustRoll: s.CheckAnyBank() != nil})
		case engine.Kept:
			throws[len(throws)-1].Kept = e.Faces
		case engine.Banked:
			end(Banked)
		case engine.Busted:
			end(Busted)
		case engine.Penalised:
			last := &game[len(game)-1]
			last.Gain, last.Score = -e.Points, last.Score-e.Points
		case engine.Wiped:
			end(Wiped)
		case engine.Resigned:
			end(GaveUp)
		case engine.Finished:
			switch e.Reason {
			case engine.SixOfAKind:
				end(AllAlike)
			case engine.DealClosed:
				end(OutOfTime)
			}
		}
	}
	for len(game) < s.Setup.Rules.Turns {
		game = append(game, Turn{Score: game.Score()})
	}
	return game
}

// Score is what the game ended on.
func (g Game) Score() int {
	if len(g) == 0 {
		return 0
	}
	return g[len(g)-1].Score
}
