package solver

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"slices"

	"tenthousand/engine/rules"
)

// A stored table is a line that names the version and the rules, the chances as
// little-endian float64s, and the SHA-256 of both. Under turns, each run of chances has its length before it.

const chanceBytes = 8

var (
	errDamaged    = errors.New("the stored odds are damaged")
	errOtherTable = errors.New("the stored odds are for other rules, or from another version of the solver")
)

func (t *Table) heading() []byte {
	return fmt.Appendf(nil, "tenthousand odds %d %s\n", Version, Key(t.ruleSet))
}

// MarshalBinary returns the table in the form that [Load] reads.
func (t *Table) MarshalBinary() ([]byte, error) {
	data := t.chances.appendTo(t.heading())
	sum := sha256.Sum256(data)
	return append(data, sum[:]...), nil
}

// Load restores the table of these rules. It refuses data that is damaged, or
// that was stored for other rules or by another [Version].
func Load(ruleSet rules.Set, data []byte) (*Table, error) {
	t, err := newTable(ruleSet)
	if err != nil {
		return nil, err
	}
	end := max(len(data)-sha256.Size, 0)
	if sum := sha256.Sum256(data[:end]); !bytes.Equal(sum[:], data[end:]) {
		return nil, errDamaged
	}
	chances, ours := bytes.CutPrefix(data[:end], t.heading())
	if !ours {
		return nil, errOtherTable
	}
	if !t.chances.read(chances) {
		return nil, errDamaged
	}
	return t, nil
}

func appendChances(data []byte, chances []float64) []byte {
	data = slices.Grow(data, chanceBytes*len(chances)+sha256.Size)
	for _, chance := range chances {
		data = binary.LittleEndian.AppendUint64(data, math.Float64bits(chance))
	}
	return data
}

// readChances fills chances from the start of data, and reports whether it held so many.
func readChances(data []byte, chances []float64) (rest []byte, whole bool) {
	read, err := binary.Decode(data, binary.LittleEndian, chances)
	return data[read:], err == nil && !slices.ContainsFunc(chances, func(chance float64) bool { return chance != clamp(chance) })
}
