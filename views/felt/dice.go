package felt

import (
	"slices"

	"tenthousand/engine"
	"tenthousand/engine/refusal"
	"tenthousand/engine/rules"
	"tenthousand/views/story"
)

type die struct {
	face   rules.Face
	scores bool
	class  string
}

// dice says how each die of the throw is drawn.
func (t *Throw) dice(sc story.Scene) []die {
	var scoring [rules.AllDice]bool
	outcome := t.Setup.Rules.Outcome(sc.Throw)
	if outcome == rules.Scores && len(sc.Kept) == 0 { // a bust by too much leaves none bright
		selections := t.Keeps()
		if sc.Ended != nil && !sc.Lost() {
			selections = t.Setup.Rules.Selections(sc.Throw)
		}
		for _, s := range selections {
			for _, position := range s.Keep {
				scoring[position] = true
			}
		}
	}
	kept, _ := sc.Throw.FindKept(sc.Kept)
	dice := make([]die, len(sc.Throw))
	for i, face := range sc.Throw {
		d := die{face: face, scores: scoring[i] || outcome == rules.SixWin}
		switch {
		case slices.Contains(kept, i):
			d.class = "spot lifted"
		case slices.Contains(t.Intent, i):
			d.class = "spot scoring rising"
		case d.scores:
			d.class = "spot scoring"
		default:
			d.class = "spot dead"
		}
		if slices.Contains(t.Advised, i) {
			d.class += " advised"
		}
		dice[i] = d
	}
	return dice
}

// lifted reports whether a die begins lifted: as a refused form had it, or as the only keep that there is.
func (t *Throw) lifted(position int) bool {
	if len(t.Lifted) > 0 {
		return slices.Contains(t.Lifted, position)
	}
	first := t.Keeps()[0]
	differs := func(s rules.Selection) bool {
		return len(s.Keep) != len(first.Keep) || s.Reading.Points() != first.Reading.Points()
	}
	return slices.Contains(first.Keep, position) && !slices.ContainsFunc(t.Keeps(), differs)
}

// whyDim is the answer to a tap on a die that cannot be kept, under the rules by which even one that
// scores may not be, or by which it is close to an own combination.
func (t *Throw) whyDim(d die, position int) (because dimness) {
	if ruleSet := &t.Setup.Rules; d.scores || !ruleSet.Exact && !ruleSet.KeepAll && ruleSet.Own.None() {
		return dimness{}
	}
	_, dim := t.ReadKeep([]int{position})
	why, _ := refusal.Of(dim)
	because.why = t.W.Remark(why)
	if named := rules.PartsOf(why); len(named) > 0 {
		because.named = named[0]
	}
	return because
}

// reading is the line under the dice, for a viewer who is not choosing.
func (t *Throw) reading(sc story.Scene) (rules.Dice, rules.Reading) {
	if t.Status == engine.Over {
		return nil, nil
	}
	kept := sc.Kept
	if t.Intent != nil {
		kept, _ = sc.Throw.At(t.Intent)
	}
	reading, _ := t.Setup.Rules.Read(kept)
	return kept, reading
}

// rollOff is the deciding round of the roll-off, until the first throw replaces it.
func (t *Throw) rollOff() []engine.RollOffDie {
	if len(t.RollOff) == 0 || t.Last != nil || t.Turn.Throws > 0 {
		return nil
	}
	return t.RollOff[len(t.RollOff)-1]
}
