package story

import (
	"errors"
	"slices"

	"tenthousand/engine"
	"tenthousand/engine/refusal"
	"tenthousand/engine/rules"
	"tenthousand/views/parts"
	"tenthousand/views/words"
)

// WhoseTurn says whose turn it is or, in a game alone, which.
func (s *Story) WhoseTurn() words.Text {
	if s.Status == engine.Over {
		return words.Plain(s.W.StoryGameOver())
	}
	if s.Alone() {
		return words.Plain(s.Progress())
	}
	return s.W.StoryTurn(s.Who(s.Turn.Seat))
}

// Opener says who starts, and why.
func (s *Story) Opener() words.Text {
	switch starter := s.Who(s.Turn.Seat); {
	case s.Alone():
		return words.Plain(parts.Pick(s.MyMove(), s.W.TurnsHowMuch(), ""))
	case len(s.RollOff) == 0 || s.Turn.Seat != s.Starter:
		return s.W.StoryStarts(starter)
	case len(s.RollOff) == 1:
		return s.W.StoryWinsRollOff(starter)
	default:
		return s.W.StoryWinsTiedRollOff(starter)
	}
}

// Outcome says how a turn ended.
func (s *Story) Outcome(turn engine.PastTurn) words.Text {
	_, overshot := s.Overshot(turn)
	switch who := s.Who(turn.Seat); {
	case turn.End == engine.EndBanked:
		return s.W.StoryBanked(who, turn.Points)
	case turn.Penalty > 0:
		return s.W.StoryPenalised(who)
	case overshot && turn.Points == 0:
		return s.W.StoryThrewTooMuch(who)
	case turn.End == engine.EndBusted && s.Scorepad():
		return s.W.EventBusted(who)
	case turn.End == engine.EndBusted && turn.Points > 0:
		return s.W.StoryBusted(who, turn.Points)
	case turn.End == engine.EndBusted:
		return s.W.StoryThrewNothing(who)
	case turn.End == engine.EndWiped:
		return s.W.StoryWiped(who)
	case turn.End == engine.EndPassed:
		return s.W.StoryPassed(who)
	case turn.End == engine.EndResigned && s.SitOut():
		return s.W.StorySitsOut(s.Name(turn.Seat))
	case turn.End == engine.EndResigned:
		return s.W.StoryResigned(who)
	case turn.End == engine.EndSixWin:
		return s.allAlike(turn)
	case s.LastTimeOut(turn):
		return s.putOutByTheClock(turn.Seat)
	case turn.Points > 0:
		return s.W.StoryTimedOutAndLost(who, turn.Points)
	default:
		return s.W.StoryTimedOut(who)
	}
}

func (s *Story) allAlike(turn engine.PastTurn) words.Text {
	set := s.W.Set(rules.Part{Combo: rules.OfAKind, Face: turn.Throw[0], Count: len(turn.Throw)})
	if s.Alone() {
		return s.W.TurnsAllAlike(s.Who(turn.Seat), set)
	}
	return s.W.StoryThrewAllAlike(s.Who(turn.Seat), set)
}

// timedOut tells a seat that the clock put out of the game from one that its player gave up.
func (s *Story) timedOut(p engine.Player) bool {
	return p.Resigned && p.TimeOuts >= s.Setup.MostTimeOuts()
}

// LastTimeOut reports whether a turn was the one that put its seat out.
func (s *Story) LastTimeOut(turn engine.PastTurn) bool {
	p := s.Players[turn.Seat]
	return s.timedOut(p) && turn.Number == p.Turns
}

// Note is what everyone at the table needs to know just now. News of their next game comes first.
func (s *Story) Note(nextGame words.Text) words.Text {
	if !nextGame.Empty() {
		return nextGame
	}
	if s.Status == engine.Over {
		return s.Ending()
	}
	ruleSet, mover := s.RulesFor(s.Turn.Seat), s.Mover()
	if warning := s.LastTurn(); !warning.Empty() {
		return warning
	}
	if news := s.TableNews(); !news.Empty() && (s.Last == nil || s.Last.Version < s.Changed.Version) { // or else the heading has it
		return news
	}
	if note := s.playsOnAlone(); !note.Empty() {
		return note
	}
	if mover.TimeOuts == s.Setup.MostTimeOuts()-1 && !s.Together() {
		return words.Plain(parts.Pick(s.Alone() || s.LeftAlone(), s.W.TurnsLastTimeOut(), s.W.StoryLastTimeOut()))
	}
	if note := s.houseNote(); !note.Empty() {
		return note
	}
	if short, ok := refusal.Of(ruleSet.CheckBank(mover.Score, max(s.Turn.Points, rules.Step), false)); ok && short.Is(rules.ErrShortOfOpening) {
		return words.Plain(s.W.StoryOpening(short.Least))
	}
	return words.Text{}
}

// LastTurn says what the mover needs, once the game is ending.
func (s *Story) LastTurn() words.Text {
	if s.Status == engine.Playing && s.CanTie() {
		return s.lastOfTheTurns()
	}
	beat, last := s.ToBeat()
	switch leads := s.Leader() == s.Turn.Seat; {
	case last && s.TimeCalled && (leads || beat == 0), s.LeftAlone() && s.TimeCalled && s.Status == engine.Playing:
		return words.Plain(s.W.StoryLastRound())
	case !last || leads: // a correction can put the mover in the lead
		return words.Text{}
	}
	return s.W.StoryLastTurn(s.RulesFor(s.Turn.Seat).ToPass(s.Mover().Score, beat), s.Who(s.Turn.Seat), beat)
}

// houseNote explains the rule that bites just now, if one does.
func (s *Story) houseNote() words.Text {
	const near = 1000 // an exact target from which ordinary throws can be too much
	if s.calm {
		return words.Text{}
	}
	ruleSet, mover, who := &s.Setup.Rules, s.Mover(), s.Who(s.Turn.Seat)
	offer, open := s.Offer()
	penalty := ruleSet.ThreeBusts.Of(mover.Score)
	switch {
	case len(s.Keeps()) == 1 && s.Keeps()[0].Reading[0].Combo == rules.NoScore:
		return words.Plain(s.W.StoryNoScore(ruleSet.NoScore))
	case len(s.Keeps()) > 0 && !slices.ContainsFunc(s.Keeps(), func(k rules.Selection) bool { return !errors.Is(s.CheckBank(k), engine.ErrUnproved) }):
		return words.Plain(s.W.StoryUnproved())
	case mover.BustRun == rules.BustsToPenalty-1 && penalty > 0:
		return s.W.StoryThirdBust(who, penalty)
	case open:
		return s.W.StoryOffer(offer.Dice, who, offer.Points)
	case s.Turn.Taken.Points > 0 && s.Turn.Throws <= 1:
		return s.tookOver(s.Turn)
	case s.Room() <= near && s.Turn.Throws == 0: // from then on, the figure on the felt says it
		return s.W.StoryNeedsExactly(who, s.Room())
	}
	s.calm = true
	return words.Text{}
}

func (s *Story) tookOver(turn engine.Turn) words.Text {
	return s.W.StoryTookOver(turn.Taken.Dice, s.Who(turn.Seat), turn.Taken.Points)
}
