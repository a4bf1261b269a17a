package story

import (
	"slices"

	"tenthousand/engine"
	"tenthousand/engine/rules"
	"tenthousand/views/parts"
	"tenthousand/views/words"
)

// This file tells of a game that has a number of turns, and no target.

// Progress is how far such a game has got.
func (s *Story) Progress() string {
	switch turns := s.Setup.Rules.Turns; {
	case s.Status != engine.Playing:
		return s.W.TurnsSoMany(turns)
	case s.PlayingOff():
		return s.W.TurnsExtra()
	case s.Scorepad() && !s.Alone() && !s.Setup.InTournament(): // which has rounds of its own
		return s.W.TurnsRoundOf(s.Turn.Round, turns)
	default:
		return s.W.TurnsTurnOf(s.Turn.Round, turns)
	}
}

// CanTie reports whether drawing level with the leader would earn an extra turn. Elsewhere the earlier score wins.
func (s *Story) CanTie() bool { return s.Closing && !s.Setup.Rules.Races() }

// lastOfTheTurns says what the mover needs in the last round, or in an extra one.
func (s *Story) lastOfTheTurns() words.Text {
	if s.Alone() || s.LeftAlone() {
		return words.Plain(s.W.TurnsLast())
	}
	mover, ruleSet, best := s.Turn.Seat, s.RulesFor(s.Turn.Seat), s.bestRival()
	when, who, score := parts.Pick(s.PlayingOff(), s.W.TurnsExtra(), s.W.TurnsLast()), s.Who(mover), s.Mover().Score
	tie, needed := best-score, ruleSet.ToPass(score, best)
	switch {
	case tie < 0:
		return s.W.TurnsLeads(who, -tie, when)
	case tie == 0 && s.PlayingOff() && !slices.ContainsFunc(s.Contenders(), s.hasPlayedLastTurn):
		return s.level()
	case best == 0:
		return words.Plain(when)
	case tie < max(rules.Step, ruleSet.LeastBank(score)): // no bank is so small
		return s.W.TurnsToPass(needed, who, best, when)
	}
	if wins, _ := s.AfterBank(needed); wins {
		return s.W.TurnsToWin(needed, who, tie, when)
	}
	return s.W.TurnsToLead(needed, who, tie, when)
}

func (s *Story) hasPlayedLastTurn(seat engine.Seat) bool { return !s.Players[seat].Owed }

// bestRival is the highest score of those who can still win, but for the mover.
func (s *Story) bestRival() (best int) {
	for _, seat := range s.Contenders() {
		if seat != s.Turn.Seat {
			best = max(best, s.Players[seat].Score)
		}
	}
	return best
}

// level says who has an extra turn. Where there are many, their cards tell.
func (s *Story) level() words.Text {
	tied := s.Contenders()
	if len(tied) == 2 {
		return s.W.TurnsTwoLevel(s.Name(tied[0]), s.Name(tied[1]))
	}
	return words.Plain(s.W.TurnsManyLevel(len(tied), s.Mover().Score))
}

// afterTheTurns says how a game of several was won, once they were all played.
func (s *Story) afterTheTurns() words.Text {
	for turn := range s.Log() { // which has no extra turns that a correction has struck out
		if turn.Round > s.Setup.Rules.Turns {
			return words.Plain(s.W.TurnsWonTheTie())
		}
	}
	return s.W.TurnsMost(s.Setup.Rules.Turns, s.Who(*s.Result.Winner))
}

// endingAlone says how a game of one came to its score.
func (s *Story) endingAlone() words.Text {
	switch who := s.Who(0); {
	case s.Result.Reason == engine.TurnsPlayed:
		return s.W.TurnsPlayed(s.Setup.Rules.Turns, who)
	case s.Result.Reason == engine.DealClosed:
		return words.Plain(s.W.TurnsClosed())
	case s.Result.Reason == engine.SixOfAKind:
		return s.Outcome(*s.Last)
	case s.timedOut(s.Players[0]):
		return s.W.StoryTimedOutAgain(who)
	default:
		return s.W.TurnsStopped(who)
	}
}
