package solver

import (
	"errors"
	"math"
	"slices"
)

// mostTrials bounds a search. A preset takes under ten.
const mostTrials = 500

// ErrUnsettled gives up on a race in which penalties take as much as banks bring.
var ErrUnsettled = errors.New("under these rules a game hardly ever ends, and its exact odds do not settle")

// blender hurries the search for chances that bear themselves out. It proposes the blend of the latest
// trials whose misses cancel best (Anderson acceleration, with the least squares done by Gram-Schmidt).
type blender struct {
	last  trial
	basis []trial // differences between trials, whose misses are at right angles
}

// trial is what was found, and by how much that missed what was assumed.
type trial struct{ found, miss vector }

func (t trial) clone() trial { return trial{slices.Clone(t.found), slices.Clone(t.miss)} }

func (t trial) subtract(times float64, u trial) {
	t.found.subtract(times, u.found)
	t.miss.subtract(times, u.miss)
}

// remove takes from t's miss its parts along a basis.
func (t trial) remove(basis []trial) {
	for _, u := range basis {
		t.subtract(t.miss.dot(u.miss)/u.miss.dot(u.miss), u)
	}
}

// depth is how many differences a blender keeps of trials so long. They take at most 16 MB, unless two take more.
func depth(length int) int { return min(max(1<<20/length, 2), 60) }

// next returns what to assume after one more trial. It keeps both of its arguments.
func (b *blender) next(assumed, found vector) vector {
	const independent = 1e-4
	assumed.subtract(1, found)
	change, latest := b.last, trial{found, assumed}
	if change.found != nil {
		change.subtract(1, latest)
		if len(b.basis) == depth(len(found)) {
			b.basis = slices.Delete(b.basis, 0, 1)
		}
		fresh := change.clone()
		fresh.remove(b.basis)
		switch length := change.miss.length(); {
		case length == 0:
		case fresh.miss.length() > independent*length:
			b.basis = append(b.basis, fresh)
		default: // the older trials can only contradict it
			b.basis = []trial{change}
		}
	}
	b.last = latest
	best := latest.clone()
	best.remove(b.basis)
	for i, chance := range best.found {
		best.found[i] = clamp(chance)
	}
	return best.found
}

type vector []float64

func (v vector) subtract(times float64, w vector) {
	for i := range v {
		v[i] -= times * w[i]
	}
}

func (v vector) dot(w vector) (sum float64) {
	for i := range v {
		sum += v[i] * w[i]
	}
	return sum
}

func (v vector) length() float64 { return math.Sqrt(v.dot(v)) }

// largest is the size of the number that is farthest from 0.
func (v vector) largest() float64 { return max(slices.Max(v), -slices.Min(v)) }
