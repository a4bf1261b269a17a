package turn

import (
	"tenthousand/engine"
	"tenthousand/engine/rules"
)

// Move is a legal answer to a throw, and where it leaves the turn.
type Move struct {
	Faces  rules.Dice // those kept, ascending; shared, and so not to be changed
	Points int        // the turn's, with these dice
	Left   int
	Bank   bool
}

// Moves lists the distinct legal answers to the pending throw, if there is one.
// Every keep is there as a roll, followed by its bank, where each is allowed.
func (m *Model) Moves(s engine.State) []Move {
	keeps := m.keeps[count(s.Turn.Pending())]
	if len(keeps) == 0 {
		return nil
	}
	ruleSet, score, room := s.RulesFor(s.Turn.Seat), s.Mover().Score, s.Room()
	moves := make([]Move, 0, 2*len(keeps))
	for _, k := range keeps {
		move := Move{Faces: k.faces, Points: s.Turn.Points + k.points, Left: k.left}
		if k.points < room {
			moves = append(moves, move)
		}
		move.Bank = k.points == room || k.points < room && !k.unproved && ruleSet.MayBank(score, move.Points, k.left == m.hand)
		if move.Bank {
			moves = append(moves, move)
		}
	}
	return moves
}

// Choice is the move as the engine takes it. Of equal dice it keeps the first.
func (m Move) Choice(throw rules.Dice) engine.Choice {
	keep, _ := throw.Find(m.Faces) // the move was made from this throw
	return engine.Choice{Keep: keep, Bank: m.Bank}
}
