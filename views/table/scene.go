package table

import (
	"strconv"

	"tenthousand/engine"
	"tenthousand/engine/rules"
	"tenthousand/views/parts"
	"tenthousand/views/words"
)

// scene is what lies on the felt: the turn being played or, until the next
// throw, the turn that has just ended.
type scene struct {
	engine.Turn
	ended *engine.PastTurn
}

func (t *View) scene() scene {
	sc := scene{Turn: t.Turn}
	if t.Turn.Throws == 0 && t.Last != nil {
		sc.Turn, sc.ended = t.Last.Turn, t.Last
	}
	return sc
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
	case t.Status == engine.Over:
		return "felt"
	case sc.lost():
		return "felt bust"
	case sc.hot():
		return "felt hot"
	}
	return "felt"
}

// passedOn is true while the felt still shows a turn that has ended, and another is due.
func (t *View) passedOn(sc scene) bool { return sc.ended != nil && t.Status == engine.Playing }

// owner is the seat whose face and colour the felt has: whoever threw the dice on it, or won.
func (t *View) owner(sc scene) engine.Seat {
	if t.Result.Winner != nil {
		return *t.Result.Winner
	}
	return sc.Seat
}

// headingID leaves "status" to whichever line says whose turn it is.
func (t *View) headingID(sc scene) string { return parts.Pick(t.passedOn(sc), "event", "status") }

// heading says whose dice these are.
func (t *View) heading(sc scene) words.Text {
	if !t.passedOn(sc) {
		return t.status()
	}
	switch who := t.Who(sc.Seat); sc.ended.End {
	case engine.EndBanked:
		return t.w.EventBanked(who)
	case engine.EndTimedOut:
		return t.w.StoryTimedOut(who)
	case engine.EndResigned:
		return t.w.StoryResigned(who)
	default:
		return t.w.EventBusted(who)
	}
}

// goal is what the game is played to, which is "first to" only if nobody can answer.
func (t *View) goal() string {
	switch ruleSet := t.Setup.Rules; {
	case ruleSet.Exact:
		return t.w.FeltFirstToExactly(ruleSet.Target)
	case ruleSet.HasLastTurn(true):
		return t.w.FeltRaceTo(ruleSet.Target)
	default:
		return t.w.FeltFirstTo(ruleSet.Target)
	}
}

// pot is the big figure on the felt, and its caption.
func (t *View) pot(sc scene) (figure, caption words.Text) {
	switch ruleSet := t.Setup.Rules; {
	case t.Status == engine.Over:
		return t.verdict(), t.resultPoints()
	case sc.ended != nil:
		return words.Plain(t.endOfTurn(*sc.ended)), words.Plain(t.upshot(*sc.ended))
	case sc.Throws == 0:
		return words.Plain(t.goal()), t.opener()
	case ruleSet.Exact:
		return words.Plain(t.w.Number(sc.Points)), words.Plain(t.w.FeltExactCaption(ruleSet.Room(t.Mover().Score, 0)))
	default:
		return words.Plain(t.w.Number(sc.Points)), words.Plain(t.w.FeltPotCaption(ruleSet.Target))
	}
}

// upshot is what a turn's end did. The heading has said whose it was.
func (t *View) upshot(turn engine.PastTurn) string {
	switch {
	case turn.End == engine.EndBanked:
		return t.w.EventMakes(turn.Score)
	case turn.End == engine.EndWiped:
		return t.w.EventWiped()
	case turn.Penalised:
		return t.w.EventThirdBust()
	case t.lastTimeOut(turn):
		return t.w.EventLastTimeOut()
	case turn.Points > 0:
		return t.w.EventLost(turn.Points)
	case turn.End == engine.EndBusted:
		return t.w.EventNothingToKeep()
	}
	return ""
}

func (t *View) endOfTurn(turn engine.PastTurn) string {
	switch turn.End {
	case engine.EndBusted:
		if turn.Penalty > 0 {
			return t.w.FeltPenalty(turn.Penalty)
		}
		_, overshot := t.Overshot(turn)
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
func (t *View) reading(sc scene) (rules.Dice, rules.Reading) {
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

// overshoot says why the throw on the felt, which scores, was a bust.
func (t *View) overshoot(sc scene) string {
	if sc.ended == nil {
		return ""
	}
	if tooMuch, overshot := t.Overshot(*sc.ended); overshot {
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
