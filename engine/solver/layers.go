package solver

import (
	"context"
	"math"
	"slices"

	"tenthousand/engine/rules"
)

// layering is a number of turns being solved, from the last turn back.
type layering struct {
	*rounds
	crew     *crew
	progress func(float64)
	done     float64 // the share of the work, by the layers that are filled
}

func (r *rounds) solve(ctx context.Context, c *crew, progress func(float64)) error {
	l := &layering{rounds: r, crew: c, progress: progress}
	if err := l.fillLast(ctx); err != nil {
		return err
	}
	for after := 1; after < len(r.layers); after++ {
		// Each layer takes longer than the one after it, since wider gaps can still be closed.
		l.done = math.Pow(float64(after+2)/float64(len(r.layers)+2), 1.5)
		if err := l.fill(ctx, after); err != nil {
			return err
		}
	}
	return nil
}

// fillLast solves the game's last turn. A tie leads to the last round again, so the starter's
// chance in that is assumed, until the round bears it out.
func (l *layering) fillLast(ctx context.Context) error {
	const agreed = 1e-10
	var trials blender
	ties := slices.Repeat(vector{0.5}, l.kinds())
	for range mostTrials {
		for shut, chance := range ties {
			l.layers[1][shut][0] = curve{chance}
		}
		if err := l.fill(ctx, 0); err != nil {
			return err
		}
		found := make(vector, len(ties))
		for shut := range found {
			found[shut] = l.play(&l.crew.desks[0], duelAt(1, shut, 0, 0))
		}
		if slices.EqualFunc(ties, found, func(a, b float64) bool { return math.Abs(a-b) < agreed }) {
			return nil
		}
		ties = trials.next(ties, found)
	}
	return ErrUnsettled
}

// duelAt stands for all that have a place in a [layer], and this gap.
func duelAt(after, shut, leads, gap int) duel {
	lower := rules.Step * (1 - shut)
	return duel{after, lower + leads*gap, lower + (1-leads)*gap}
}

func (l *layering) fill(ctx context.Context, after int) (err error) {
	for shut := range l.kinds() {
		for leads := range 2 {
			l.layers[after][shut][leads], err = l.trace(ctx, func(gap int) duel { return duelAt(after, shut, leads, gap) })
			if err != nil {
				return err
			}
		}
	}
	return nil
}

// widestGap is several times what thirty of the richest turns can close.
const widestGap = 1_000_000

// trace follows a curve to the gap at which it cannot be told from its limit.
func (l *layering) trace(ctx context.Context, at func(gap int) duel) (curve, error) {
	const unseen, batch = 1e-9, 64
	limit := l.limit(at(2 * widestGap))
	var c curve
	for len(c) < widestGap/rules.Step {
		from := len(c)
		c = append(c, make(curve, batch)...)
		if err := l.crew.each(ctx, batch, func(d *desk, i int) { c[from+i] = l.play(d, at((from+i)*rules.Step)) }); err != nil {
			return nil, err
		}
		l.progress(l.done)
		for steps := max(from, 1); steps < len(c); steps++ {
			if math.Abs(c[steps]-limit) < unseen {
				return slices.Concat(c[:steps], curve{limit}), nil
			}
		}
	}
	return nil, ErrUnsettled
}

// limit is the chance at a gap that no points can change. It is not 0 or 1 where a throw wins on the spot.
func (l *layering) limit(d duel) float64 {
	stakes, plan := l.stakes(d), l.crew.desks[0][0][0]
	stakes.Ceiling = stakes.Bank(rules.Step)
	plan.Solve(stakes, 0)
	return plan.Start()
}

func (l *layering) play(d *desk, at duel) float64 {
	plan := d[0][0]
	plan.Solve(l.stakes(at), 0)
	return plan.Start()
}
