package solved

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"flag"
	"math"
	"os"
	"testing"

	"tenthousand/engine/bot/match/matchtest"
	"tenthousand/engine/rules"
	"tenthousand/engine/solver"
)

var update = flag.Bool("update", false, "write standard.odds afresh")

func chances(t *testing.T, table *solver.Table) (all []float64, stored []byte) {
	t.Helper()
	stored, err := table.MarshalBinary()
	matchtest.Must(t, err)
	_, body, _ := bytes.Cut(stored[:len(stored)-sha256.Size], []byte("\n"))
	all = make([]float64, len(body)/8)
	_, err = binary.Decode(body, binary.LittleEndian, all)
	matchtest.Must(t, err)
	return all, stored
}

func TestTheBuiltInOddsAreWhatTheSolverGives(t *testing.T) {
	if testing.Short() {
		t.Skip("solves the standard game")
	}
	want, stored := chances(t, matchtest.Table(t, rules.Standard()))
	if *update {
		matchtest.Must(t, os.WriteFile("standard.odds", stored, 0o600))
		return
	}
	got, _ := chances(t, StandardTable())
	if len(got) != len(want) || len(got) == 0 {
		t.Fatalf("%d chances are built in, and %d solved", len(got), len(want))
	}
	for i := range got {
		if math.Abs(got[i]-want[i]) > 1e-9 { // processors differ in how they round a multiply and add
			t.Fatalf("chance %d is %v, and the solver gives %v: run this test with -update", i, got[i], want[i])
		}
	}
}
