package table

import (
	"slices"
	"strconv"

	"tenthousand/engine"
	"tenthousand/views/internal/parts"
	"tenthousand/views/internal/words"
)

// scene is what lies on the felt: the turn being played or, until the next
// throw, the turn that has just ended.
type scene struct {
	engine.Turn
	ended *engine.PastTurn
}

type tableDie struct {
	face   engine.Face
	scores bool
	class  string
}

func (t *View) scene() scene {
	sc := scene{Turn: t.Turn}
	if t.Turn.Throws == 0 && t.Last != nil {
		sc.Turn, sc.ended = t.Last.Turn, t.Last
	}
	return sc
}

// dice says how each die of the throw is drawn.
func (t *View) dice(sc scene) []tableDie {
	var scoring [engine.AllDice]bool
	outcome := t.Setup.Rules.Outcome(sc.Throw)
	if outcome == engine.Scores && len(sc.Kept) == 0 { // a bust by too much leaves none bright
		selections := t.selections
		if sc.ended != nil && !sc.lost() {
			selections = t.Setup.Rules.Selections(sc.Throw)
		}
		for _, s := range selections {
			for _, position := range s.Keep {
				scoring[position] = true
			}
		}
	}
	kept, _ := sc.Throw.FindKept(sc.Kept)
	dice := make([]tableDie, len(sc.Throw))
	for i, face := range sc.Throw {
		die := tableDie{face: face, scores: scoring[i] || outcome == engine.SixWin}
		switch {
		case slices.Contains(kept, i):
			die.class = "spot lifted"
		case slices.Contains(t.Intent, i):
			die.class = "spot scoring rising"
		case die.scores:
			die.class = "spot scoring"
		default:
			die.class = "spot dead"
		}
		if slices.Contains(t.Advice.Keep, i) {
			die.class += " advised"
		}
		dice[i] = die
	}
	return dice
}

func (sc scene) lost() bool {
	return sc.ended != nil && (sc.ended.End == engine.EndBusted || sc.ended.End == engine.EndWiped)
}

// hot is true from the keeping of the last die until one is kept from the next throw.
func (sc scene) hot() bool {
	if sc.ended != nil || sc.HotDice == 0 {
		return false
	}
	return len(sc.Kept) == len(sc.Throw) || len(sc.Kept)+len(sc.Tray) == 0
}

// throwID makes each throw a new element: it tumbles once, and starts with nothing lifted.
func (sc scene) throwID() string { return "throw-" + strconv.Itoa(sc.ThrownAt) }

func (sc scene) throwClass() string {
	return parts.Pick(sc.lost() || sc.ended == nil && len(sc.Kept) == 0, "throw tumbling", "throw")
}

func (t *View) feltClass(sc scene) string {
	switch {
	case t.Result.Winner != nil && (t.Holds(t.Viewer, *t.Result.Winner) || !t.seated()):
		return "felt won"
	case t.Status == engine.Over:
		return "felt"
	case sc.lost():
		return "felt bust"
	case sc.hot():
		return "felt hot"
	}
	return "felt"
}

// pot is the big figure on the felt, and its caption.
func (t *View) pot(sc scene) (figure, caption words.Text) {
	target := t.Setup.Rules.Target
	switch {
	case t.Status == engine.Over:
		return t.verdict(), t.resultPoints()
	case sc.ended == nil && sc.Throws == 0 && t.Setup.Rules.Exact:
		return words.Plain(t.w.FeltFirstToExactly(target)), t.opener()
	case sc.ended == nil && sc.Throws == 0:
		return words.Plain(t.w.FeltFirstTo(target)), t.opener()
	case sc.ended == nil && t.Setup.Rules.Exact:
		return words.Plain(t.w.Number(sc.Points)), words.Plain(t.w.FeltExactCaption(t.Setup.Rules.Room(t.Mover().Score, 0)))
	case sc.ended == nil:
		return words.Plain(t.w.Number(sc.Points)), words.Plain(t.w.FeltPotCaption(target))
	}
	return words.Plain(t.endOfTurn(*sc.ended)), t.outcome(*sc.ended)
}

func (t *View) endOfTurn(turn engine.PastTurn) string {
	switch turn.End {
	case engine.EndBusted:
		if turn.Penalty > 0 {
			return t.w.FeltPenalty(turn.Penalty)
		}
		_, overshot := t.Setup.Rules.Overshot(turn)
		return parts.Pick(overshot, t.w.FeltTooMuch(), t.w.FeltBust())
	case engine.EndWiped:
		return t.w.FeltWipedOut()
	case engine.EndTimedOut:
		return t.w.FeltOutOfTime()
	case engine.EndResigned:
		return t.w.FeltResigned()
	case engine.EndSixWin:
		return t.w.FeltAllAlike()
	}
	return "+" + t.w.Number(turn.Points)
}

// reading is the line under the dice, for a viewer who is not choosing.
func (t *View) reading(sc scene) engine.Reading {
	if t.Status == engine.Over {
		return nil
	}
	kept := sc.Kept
	if t.Intent != nil {
		kept, _ = sc.Throw.At(t.Intent)
	}
	reading, _ := t.Setup.Rules.Read(kept)
	return reading
}

// lifted reports whether a die begins lifted. Where every scoring die must be kept, there is nothing to choose.
func (t *View) lifted(position int) bool {
	return slices.Contains(t.Lifted, position) || t.Setup.Rules.KeepAll && len(t.selections) == 1
}

// overshoot says why the throw on the felt, which scores, was a bust.
func (t *View) overshoot(sc scene) string {
	if sc.ended == nil {
		return ""
	}
	if tooMuch, overshot := t.Setup.Rules.Overshot(*sc.ended); overshot {
		return t.w.FeltOvershot(tooMuch.Points, tooMuch.Room)
	}
	return ""
}

// rollOff is the deciding round of the roll-off, until the first throw replaces it.
func (t *View) rollOff() []engine.RollOffDie {
	if len(t.RollOff) == 0 || t.Last != nil || t.Turn.Throws > 0 {
		return nil
	}
	return t.RollOff[len(t.RollOff)-1]
}
