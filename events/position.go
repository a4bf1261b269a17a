package events

import (
	"tenthousand/engine"
	"tenthousand/engine/rules"
)

// Position is all that a program needs to choose a move. It is the same in a [Document] and in the lines of simulate.
type Position struct {
	Seat       *engine.Seat  `json:"seat"`
	Scores     []int         `json:"scores"`
	TurnPoints int           `json:"turn_points"`
	Faces      rules.Dice    `json:"faces"`
	Offer      *engine.Offer `json:"offer"`
	Moves      []engine.Move `json:"moves"`
	Rules      string        `json:"rules"`
	Target     *int          `json:"target"`     // of a race
	TurnsLeft  *int          `json:"turns_left"` // the mover's under turns, with this one
	ToBeat     *int          `json:"to_beat"`    // on a last turn
	BustRuns   []int         `json:"bust_runs"`  // by seat
}

// PositionOf describes where a game stands.
func PositionOf(s engine.State) Position {
	ruleSet := s.Setup.Rules
	p := Position{Scores: s.Scores(), Faces: rules.Dice{}, Moves: s.Moves(), Rules: ruleSet.String(), BustRuns: make([]int, len(s.Players))}
	for seat, player := range s.Players {
		p.BustRuns[seat] = player.BustRun
	}
	if ruleSet.Races() {
		p.Target = &ruleSet.Target
	}
	if s.Status != engine.Playing {
		return p
	}
	p.Seat, p.TurnPoints, p.Faces = new(s.Turn.Seat), s.Turn.Points, append(p.Faces, s.Turn.Pending()...)
	if offer, open := s.Offer(); open {
		p.Offer = &offer
	}
	if !ruleSet.Races() {
		p.TurnsLeft = new(s.TurnsLeft(s.Turn.Seat))
	}
	if score, last := s.ToBeat(); last {
		p.ToBeat = &score
	}
	return p
}
