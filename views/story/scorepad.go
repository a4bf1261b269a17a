package story

import (
	"tenthousand/engine"
	"tenthousand/engine/rules"
	"tenthousand/views/parts"
	"tenthousand/views/words"
)

// correctedLast reports whether a correction is the latest thing on the sheet. The last turn may then no longer be as it was played.
func (s *Story) correctedLast() bool {
	return s.Correction != nil && s.Correction.Version > s.Last.Version && !s.changedLast()
}

// Need is what the mover has to make, the most pressing first.
func (s *Story) Need() words.Text {
	ruleSet, mover := s.RulesFor(s.Turn.Seat), s.Mover()
	switch warning := s.LastTurn(); {
	case !warning.Empty():
		return warning
	case mover.Score == 0 && ruleSet.HasOpening():
		return words.Plain(s.W.PadToOpen(ruleSet.LeastBank(0)))
	case mover.BustRun == rules.BustsToPenalty-1 && ruleSet.ThreeBusts.Of(mover.Score) > 0:
		return s.W.StoryThirdBust(s.Who(s.Turn.Seat), ruleSet.ThreeBusts.Of(mover.Score))
	case !ruleSet.Races(): // alone, whose turn it is says as much
		return words.Plain(parts.Pick(s.Alone(), "", s.Progress()))
	case ruleSet.Exact:
		return words.Plain(s.W.PadExactlyToWin(ruleSet.Room(mover.Score, 0)))
	case mover.Score >= ruleSet.Target: // by a correction that an earlier release stored
		return words.Text{}
	}
	points := max(ruleSet.Target-mover.Score, ruleSet.LeastBank(mover.Score))
	if wins, _ := s.AfterBank(points); wins {
		return words.Plain(s.W.PadToWin(points))
	}
	if points == ruleSet.Target {
		return words.Plain(s.W.PadPlayingTo(ruleSet.Target))
	}
	return words.Plain(s.W.PadToReach(points, ruleSet.Target))
}

// ReachedTarget reports whether the latest entry took its seat to the target, as a slip of the finger easily does.
func (s *Story) ReachedTarget() bool {
	last, ruleSet := s.Last, &s.Setup.Rules
	return s.Status == engine.Playing && s.Closing && last != nil && last.Version == s.Version &&
		last.End == engine.EndBanked && ruleSet.Reached(last.Score) && !ruleSet.Reached(last.Score-last.Points)
}

// PadNews explains the latest entry, where the sheet alone would not.
func (s *Story) PadNews() words.Text {
	switch c := s.Correction; {
	case s.correctedLast():
		return s.W.PadCorrected(s.Name(c.Seat), c.Points, c.Turn, c.Was)
	case s.changedLast():
		return s.TableNews()
	case s.Last == nil:
		return words.Text{}
	case s.Last.End == engine.EndBusted && s.Last.Points > 0:
		return words.Plain(s.W.PadOvershot(s.Last.Points))
	case s.ReachedTarget():
		return s.Outcome(*s.Last)
	case s.Last.Penalty > 0:
		return s.W.PadPenalty(s.Name(s.Last.Seat), s.Last.Penalty)
	}
	return words.Text{}
}
