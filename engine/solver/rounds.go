package solver

import (
	"encoding/binary"

	"tenthousand/engine/rules"
	"tenthousand/engine/solver/turn"
)

// rounds holds the chances of a number of turns in which no score can fall. All that matters of
// the scores is the gap between them, and under an opening whether the lower is still 0.
type rounds struct {
	ruleSet rules.Set
	layers  []layer // by the turns of both players that come after the mover's
	// throwOn is how far a turn is followed even where points make no difference, since a throw may win on the spot.
	throwOn int
}

// layer holds the mover's chances at one turn of the game: by whether the lower score is shut out, and whether the mover leads.
type layer [2][2]curve

// curve is the chances by the steps of the gap. The last holds for every wider one.
type curve []float64

func (c curve) at(gap int) float64 { return c[min(gap/rules.Step, len(c)-1)] }

func newRounds(ruleSet rules.Set, model *turn.Model) *rounds {
	r := &rounds{ruleSet: ruleSet, layers: make([]layer, 2*ruleSet.Turns)}
	if ruleSet.SixWins || ruleSet.OnesWin {
		r.throwOn = model.NewPursuit().Beyond(1e-8)
	}
	return r
}

// duel is a position at the start of a turn. After counts the turns to come after it.
type duel struct{ after, mine, theirs int }

func (p Position) duel() duel { return duel{2*p.Left - 1 - p.Order, p.Mine(), p.Theirs()} }

func (r *rounds) Starts(at Position) []float64 {
	d := at.duel()
	chance := r.chance(r.layers[d.after], d.mine, d.theirs)
	return []float64{chance, 1 - chance}
}

func (*rounds) Margin(float64) float64 { return ownError }

func (r *rounds) chance(l layer, mine, theirs int) float64 {
	shut := min(mine, theirs) == 0 && r.ruleSet.HasOpening()
	return l[one(shut)][one(mine > theirs)].at(max(mine-theirs, theirs-mine))
}

func one(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

// following is the layer of the opponent's next turn. After the last, the
// higher score has won, and a tie is played off by the last round once more.
func (r *rounds) following(d duel) layer {
	if d.after > 0 {
		return r.layers[d.after-1]
	}
	var end layer
	for shut := range r.kinds() {
		end[shut] = [2]curve{{r.layers[1][shut][0][0], 0}, {1}}
	}
	return end
}

// kinds is 2 where a score of 0 is shut out, and otherwise 1.
func (r *rounds) kinds() int { return 1 + one(r.ruleSet.HasOpening()) }

func (r *rounds) Stakes(at Position) turn.Stakes {
	stakes := r.stakes(at.duel())
	if r.throwOn > 0 {
		stakes.Rising += at.Turn + band
	}
	return stakes
}

func (r *rounds) stakes(d duel) turn.Stakes {
	next := r.following(d)
	replies := next[one(d.theirs == 0 && r.ruleSet.HasOpening())] // a bank leaves the mover open
	trailing, leading := replies[0], replies[1]
	return turn.Stakes{
		Bust: 1 - r.chance(next, d.theirs, d.mine), Win: 1, Least: r.ruleSet.LeastBank(d.mine),
		Rising: r.throwOn, Ceiling: 1 - trailing[len(trailing)-1],
		Bank: func(points int) float64 {
			lead := d.mine + points - d.theirs
			if lead < 0 {
				return 1 - leading.at(-lead)
			}
			return 1 - trailing.at(lead)
		},
	}
}

// curves lists those that the rules have, in the order in which they are stored.
func (r *rounds) curves() (all []*curve) {
	for i := range r.layers {
		for shut := range r.kinds() {
			all = append(all, &r.layers[i][shut][0], &r.layers[i][shut][1])
		}
	}
	return all
}

func (r *rounds) Bytes() (n int) {
	for _, c := range r.curves() {
		n += chanceBytes * len(*c)
	}
	return n
}

func (r *rounds) appendTo(data []byte) []byte {
	for _, c := range r.curves() {
		data = appendChances(binary.AppendUvarint(data, uint64(len(*c))), *c)
	}
	return data
}

func (r *rounds) read(data []byte) (whole bool) {
	for _, c := range r.curves() {
		length, size := binary.Uvarint(data)
		if length == 0 || length > uint64(len(data)) {
			return false
		}
		*c = make(curve, length)
		data, whole = readChances(data[size:], *c)
		if !whole {
			return false
		}
	}
	return len(data) == 0
}
