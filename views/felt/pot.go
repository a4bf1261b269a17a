package felt

import (
	"tenthousand/engine"
	"tenthousand/views/parts"
	"tenthousand/views/story"
	"tenthousand/views/words"
)

// heading says whose dice these are.
func (f *Felt) heading(sc story.Scene) words.Text {
	if !f.PassedOn(sc) {
		return f.WhoseTurn()
	}
	switch who := f.Who(sc.Seat); sc.Ended.End {
	case engine.EndBanked:
		return f.W.EventBanked(who)
	case engine.EndTimedOut:
		return f.W.StoryTimedOut(who)
	case engine.EndPassed:
		return f.W.StoryPassed(who)
	case engine.EndResigned:
		return f.Outcome(*sc.Ended)
	default:
		return f.W.EventBusted(who)
	}
}

// goal is what the game is played to, which is "first to" only if nobody can answer.
func (f *Felt) goal() string {
	switch ruleSet := f.Setup.Rules; {
	case !ruleSet.Races():
		return f.W.TurnsSoMany(ruleSet.Turns)
	case ruleSet.Exact:
		return f.W.FeltFirstToExactly(ruleSet.Target)
	case ruleSet.HasLastTurn(true):
		return f.W.FeltRaceTo(ruleSet.Target)
	default:
		return f.W.FeltFirstTo(ruleSet.Target)
	}
}

// pot is the big figure on the felt and its caption, while nothing is at stake.
func (f *Felt) pot(sc story.Scene) (figure, caption words.Text) {
	switch {
	case f.Status == engine.Over:
		return f.Verdict(), f.Earnings()
	case f.Recalls(sc):
		return f.WhoseTurn(), words.Plain(f.goal())
	case sc.Ended != nil:
		return words.Plain(f.endOfTurn(*sc.Ended)), words.Plain(f.upshot(*sc.Ended))
	default:
		return words.Plain(f.goal()), f.Opener()
	}
}

// stake is the pot of a turn in which dice have been thrown.
type stake struct {
	w            *words.Catalogue
	points, goal int
	hand         int // 0 unless the viewer is choosing
	races, exact bool
	keepsCaption bool // the reader has it already
}

func (f *Felt) stake(sc story.Scene) (_ stake, thrown bool) {
	if sc.Throws == 0 || sc.Ended != nil || f.Status != engine.Playing {
		return stake{}, false
	}
	ruleSet := &f.Setup.Rules
	s := stake{w: f.W, points: sc.Points, goal: ruleSet.Target, races: ruleSet.Races(), exact: ruleSet.Exact}
	if s.exact {
		s.goal = ruleSet.Room(f.Mover().Score, 0)
	}
	if f.Choosing() {
		s.hand = ruleSet.Hand
	}
	return s, true
}

func (s stake) caption() string {
	switch {
	case !s.races:
		return s.w.TurnsPotCaption()
	case s.exact:
		return s.w.FeltExactCaption(s.goal)
	}
	return s.w.FeltPotCaption(s.goal)
}

// upshot is what a turn's end did. The heading has said whose it was.
func (f *Felt) upshot(turn engine.PastTurn) string {
	switch {
	case turn.End == engine.EndBanked:
		return f.W.EventMakes(turn.Score)
	case turn.End == engine.EndWiped:
		return f.W.EventWiped()
	case turn.Penalised:
		return f.W.EventThirdBust()
	case f.LastTimeOut(turn):
		return parts.Pick(f.Setup.InTournament(), f.W.PlacingLastTimeOut(), f.W.EventLastTimeOut())
	case turn.Points > 0:
		return f.W.EventLost(turn.Points)
	case turn.End == engine.EndBusted:
		return f.W.EventNothingToKeep()
	}
	return ""
}

func (f *Felt) endOfTurn(turn engine.PastTurn) string {
	switch turn.End {
	case engine.EndBusted:
		if turn.Penalty > 0 {
			return f.W.FeltPenalty(turn.Penalty)
		}
		_, overshot := f.Overshot(turn)
		return parts.Pick(overshot, f.W.FeltTooMuch(), f.W.FeltBust())
	case engine.EndWiped:
		return f.W.FeltWipedOut()
	case engine.EndTimedOut:
		return f.W.FeltOutOfTime()
	case engine.EndPassed:
		return words.Capital(f.W.PadPassed())
	case engine.EndResigned:
		return parts.Pick(f.SitOut(), f.goal(), f.W.FeltResigned())
	case engine.EndSixWin:
		return f.W.FeltAllAlike()
	}
	return "+" + f.W.Number(turn.Points)
}
