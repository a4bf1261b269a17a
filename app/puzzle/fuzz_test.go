package puzzle

import (
	"encoding/binary"
	"hash/crc32"
	"testing"

	"tenthousand/engine"
	"tenthousand/engine/rules"
	"tenthousand/engine/solver"
)

// The fuzzer gives the bytes before the checksum, which it would never get past by itself.
func FuzzParse(f *testing.F) {
	seed, _ := letters.DecodeString(string(Puzzle{solver.Between(0, 500, 0).Throwing(100, 5), rules.Dice{1, 2, 3, 3, 5}, rules.Dice{1}}.ID()))
	f.Add(seed[:len(seed)-2])
	f.Fuzz(func(t *testing.T, data []byte) {
		id := ID(letters.EncodeToString(binary.BigEndian.AppendUint16(data[:len(data):len(data)], uint16(crc32.ChecksumIEEE(data)))))
		p, ok := Parse(id)
		if !ok {
			return
		}
		if s := p.State(); p.ID() != id || s.Status != engine.Playing || s.Setup.Rules.Outcome(p.Throw) != rules.Scores || len(p.Throw)+len(p.Tray) != rules.AllDice {
			t.Fatalf("%s is taken for %+v, which cannot be answered", id, p)
		}
	})
}
