package solver

import (
	"cmp"
	"slices"

	"tenthousand/engine"
	"tenthousand/engine/rules"
)

// PositionOf is where a game's mover stood before the throw that waits.
func PositionOf(s engine.State) Position {
	p, _ := placed(s)
	return p
}

// placed also gives the seat of each standing.
func placed(s engine.State) (Position, []engine.Seat) {
	seats, later := s.Upcoming()
	done := slices.DeleteFunc(later, func(seat engine.Seat) bool { return slices.Contains(seats, seat) })
	seats = append(seats, done...)
	p := Position{Order: len(done), Seats: len(seats), Turn: s.Turn.Points, Dice: len(s.Turn.Pending())}
	if s.Setup.Rules.Races() {
		p.Called = s.TimeCalled
	} else {
		p.Left = s.TurnsLeft(s.Turn.Seat)
	}
	for i, seat := range seats {
		p.Standings[i] = standingOf(s, seat)
	}
	return p, seats
}

// Facing is a game in which seat 0 stands at p and has made a throw. Tray is
// the dice that it had set aside, which are only for show.
func (p Position) Facing(ruleSet rules.Set, throw, tray rules.Dice) engine.State {
	p = p.Under(ruleSet)
	s := engine.State{
		Setup: engine.Setup{Rules: ruleSet, Dice: engine.ServerDice}, Status: engine.Playing,
		Starter: engine.Seat((p.Seats - p.Order) % p.Seats), Closing: p.Left == 1 || ruleSet.Reached(p.Theirs()), TimeCalled: p.Called,
		Turn: engine.Turn{Number: 1, Throws: 1, Throw: throw, Tray: tray, Points: p.Turn, Hand: ruleSet.Hand},
	}
	if !ruleSet.Races() {
		s.Turn.Round = ruleSet.Turns - p.Left + 1
		s.Turn.Number = s.Turn.Round
	}
	for i, v := range p.Standings[:p.Seats] {
		player := engine.Player{Slot: i, Score: v.Score, Banked: v.Score, BustRun: v.Busts, Owed: s.Closing && i <= p.Following(ruleSet)}
		if v.Open {
			player.Banked = cmp.Or(ruleSet.Opening, rules.Step)
		}
		s.Players = append(s.Players, player)
	}
	return s
}
