// Package puzzle finds positions under the standard rules that have one clearly
// best answer and a tempting wrong one, and keeps each player's way through them.
package puzzle

import (
	"encoding/base32"
	"encoding/binary"
	"hash/crc32"
	"slices"

	"tenthousand/engine"
	"tenthousand/engine/rules"
	"tenthousand/engine/solver"
)

// ID holds a puzzle's whole position, so none is stored. It holds nothing of the answer, or of any game.
type ID string

// Puzzle is a throw that waits for an answer.
type Puzzle struct {
	Position    solver.Position
	Throw, Tray rules.Dice
}

// packed is the form of an id, which is a public name: it never changes.
type packed struct {
	OrderAndDice       uint8    // 8 × the order, and the dice in the throw
	Mine, Theirs, Turn uint16   // in fifties
	Faces              [3]uint8 // the throw and then the tray, two to a byte
}

var letters = base32.NewEncoding("abcdefghijklmnopqrstuvwxyz234567").WithPadding(base32.NoPadding)

// ID names the puzzle.
func (p Puzzle) ID() ID {
	at, fifties := p.Position, func(points int) uint16 { return uint16(points / rules.Step) }
	k := packed{OrderAndDice: uint8(8*at.Order + len(p.Throw)), Mine: fifties(at.Mine()), Theirs: fifties(at.Theirs()), Turn: fifties(at.Turn)}
	for i, face := range slices.Concat(p.Throw, p.Tray) {
		k.Faces[i/2] |= uint8(face) << (i % 2 * 4)
	}
	data, _ := binary.Append(nil, binary.BigEndian, k) // its size is fixed
	return ID(letters.EncodeToString(binary.BigEndian.AppendUint16(data, uint16(crc32.ChecksumIEEE(data)))))
}

// Parse reads an id, and reports whether it names a throw that can be answered.
func Parse(id ID) (p Puzzle, ok bool) {
	var k packed
	data, err := letters.DecodeString(string(id))
	if err == nil {
		_, err = binary.Decode(data, binary.BigEndian, &k)
	}
	p.Position = solver.Between(int(k.OrderAndDice/8), int(k.Mine)*rules.Step, int(k.Theirs)*rules.Step).
		Throwing(int(k.Turn)*rules.Step, int(k.OrderAndDice%8))
	faces := make(rules.Dice, rules.AllDice)
	for i := range faces {
		faces[i] = rules.Face(k.Faces[i/2] >> (i % 2 * 4) & 15)
	}
	ruleSet := rules.Standard()
	over := p.Position.Theirs() >= ruleSet.Target && !ruleSet.HasLastTurn(p.Position.Order == 1)
	if err != nil || over || p.Position.Check(ruleSet) != nil || slices.Min(faces) < 1 || slices.Max(faces) > 6 {
		return Puzzle{}, false
	}
	p.Throw, p.Tray = faces[:p.Position.Dice], faces[p.Position.Dice:]
	return p, p.ID() == id && ruleSet.Outcome(p.Throw) == rules.Scores
}

// State is the puzzle as a game in which seat 0 is to choose.
func (p Puzzle) State() engine.State { return p.Position.Facing(rules.Standard(), p.Throw, p.Tray) }
