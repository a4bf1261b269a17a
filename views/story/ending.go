package story

import (
	"slices"

	"tenthousand/engine"
	"tenthousand/views/parts"
	"tenthousand/views/words"
)

// decliner leaves out a deleted player.
func (s *Story) decliner() (engine.Seat, bool) {
	seat, declined := s.Decliner()
	return seat, declined && !s.Forsaken
}

// Verdict says who won, or that nobody did. Of a game alone it gives the score.
func (s *Story) Verdict() words.Text {
	if _, declined := s.decliner(); declined {
		return words.Plain(s.W.GamesNotAccepted())
	}
	if s.CalledOff() {
		return words.Plain(s.W.MeetCalledOff())
	}
	if !s.Result.HasResult() {
		return words.Plain(s.W.StoryNoResult())
	}
	if s.Alone() {
		return words.Plain(s.W.TurnsPoints(s.Players[0].Score))
	}
	if len(s.Result.Winners) > 0 {
		return s.sharedWin()
	}
	return s.W.StoryWins(s.Who(*s.Result.Winner))
}

// Side is the seat whose result is told, in a game that has a winner: the reader's, or else the winner's.
func (s *Story) Side() engine.Seat {
	if len(s.yours) > 0 && s.IsYou(s.yours[0]) {
		return s.yours[0]
	}
	return *s.Result.Winner
}

// Earnings is the result points of the [Story.Side].
func (s *Story) Earnings() words.Text {
	if s.Result.Winner == nil || !s.Counts() {
		return words.Text{}
	}
	seat := s.Side()
	if s.Uncounted(seat) {
		return words.Text{}
	}
	return s.W.StoryEarns(s.Result.ResultPoints[seat], s.Who(seat))
}

func (s *Story) whyNoResult() words.Text {
	gone := slices.IndexFunc(s.Players, func(p engine.Player) bool { return p.Resigned })
	switch seat, declined := s.decliner(); {
	case s.Setup.InTournament():
		return words.Plain(s.noTableResult())
	case s.Cancelled():
		return words.Plain(s.W.StoryCancelled())
	case declined:
		return s.W.MeetDeclined(s.Names[seat])
	case s.CalledOff() && gone >= 0:
		return s.W.MeetLeftAtOnce(s.Who(engine.Seat(gone)))
	case s.CalledOff() && s.Last != nil:
		return s.W.MeetNeverMoved(s.Who(s.Last.Seat))
	}
	return words.Plain(parts.Pick(s.Begun(), s.W.StoryAbandoned(), s.W.StoryNeverBegan()))
}

// Ending says how a game that is over came to end.
func (s *Story) Ending() words.Text {
	switch {
	case s.Result.Reason == engine.OnTotals:
		return words.Plain(s.W.PlacingSettled())
	case s.Result.Reason == engine.PeopleLeft && s.Setup.InTournament():
		return words.Plain(s.W.PlacingAllLeft())
	case len(s.Result.Winners) > 0:
		return s.levelAtTheTop()
	case s.Alone() && s.Result.HasResult():
		return s.endingAlone()
	}
	switch s.Result.Reason {
	case engine.TurnsPlayed:
		return s.afterTheTurns()
	case engine.Abandoned:
		return s.whyNoResult()
	case engine.DayClosed:
		return words.Plain(s.W.StoryDayClosed())
	case engine.LastOneLeft, engine.PeopleLeft:
		return s.whoLeft()
	case engine.SixOfAKind:
		return s.Outcome(*s.Last)
	}
	switch ruleSet, winner := s.Setup.Rules, s.Who(*s.Result.Winner); {
	case s.tied():
		return words.Plain(s.W.StoryTie())
	case s.Result.Reason == engine.Called:
		return s.W.StoryCalled(winner)
	case ruleSet.Exact:
		return s.W.StoryLanded(winner, ruleSet.Target)
	case ruleSet.HasLastTurn(true):
		return s.W.StoryHighest(winner, ruleSet.Target)
	default:
		return s.W.StoryGotThereFirst(winner, ruleSet.Target)
	}
}

// tied reports whether someone who played to the end has the winner's score.
func (s *Story) tied() bool {
	return slices.ContainsFunc(s.Active(), func(seat engine.Seat) bool {
		return !s.Won(seat) && s.Players[seat].Score == s.Players[*s.Result.Winner].Score
	})
}

// whoLeft says how the winner came to have no rival.
func (s *Story) whoLeft() words.Text {
	clock := slices.ContainsFunc(s.Players, s.timedOut)
	gaveUp := slices.ContainsFunc(s.Players, func(p engine.Player) bool { return p.Resigned && !s.timedOut(p) })
	switch two := len(s.Players) == 2; {
	case two && clock:
		return s.putOutByTheClock(1 - *s.Result.Winner)
	case two:
		return s.W.StoryResigned(s.Who(1 - *s.Result.Winner))
	case s.Result.Reason == engine.PeopleLeft:
		return words.Plain(s.W.StoryOnlyComputersWereLeft())
	case clock && gaveUp:
		return words.Plain(s.W.StoryEveryoneElseLeft())
	case clock:
		return words.Plain(s.W.StoryEveryoneElseTimedOut())
	}
	return words.Plain(s.W.StoryEveryoneElseResigned())
}

// Decisive reports whether the game's last turn had a part in ending it.
func (s *Story) Decisive() bool {
	byPlay := []engine.Reason{engine.ReachedTarget, engine.TurnsPlayed, engine.SixOfAKind, engine.Called}
	return s.Last != nil && !s.correctedLast() && (!s.changedLast() || !s.Together()) && slices.Contains(byPlay, s.Result.Reason)
}

// LastWord says how a decisive turn ended, unless [Story.Ending] does.
func (s *Story) LastWord() words.Text {
	if !s.Decisive() || s.Result.Reason == engine.SixOfAKind {
		return words.Text{}
	}
	return s.Outcome(*s.Last)
}
