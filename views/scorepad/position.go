package scorepad

import (
	"encoding/json"

	"tenthousand/engine"
	"tenthousand/views/story"
)

// position is what static/scorepad/0-queue.js counts on from, to say whose turn it is while the server cannot.
type position struct {
	Round  []engine.Seat `json:"round"`            // those yet to play in this round, from the mover on
	Later  []engine.Seat `json:"later"`            // every later round
	Rounds *int          `json:"rounds,omitempty"` // how many of those are sure to be played; nil in a race
	Held   []engine.Seat `json:"held"`
	Turns  []int         `json:"turns"` // ended so far, by seat
	Totals []int         `json:"totals"`
}

func positionOf(s *story.Story) string {
	p := position{Held: s.Held, Totals: s.Scores()}
	p.Round, p.Later = s.Upcoming()
	if !s.Setup.Rules.Races() {
		p.Rounds = new(s.TurnsLeft(s.Turn.Seat) - 1)
	}
	for _, player := range s.Players {
		p.Turns = append(p.Turns, player.Turns)
	}
	text, _ := json.Marshal(p) // numbers cannot fail
	return string(text)
}
