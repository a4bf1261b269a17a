package story

import (
	"bytes"
	"strings"

	"tenthousand/engine"
	"tenthousand/views/parts"
	"tenthousand/views/words"
)

// Speech is the latest move of a game that has begun, for a screen reader.
func (s *Story) Speech(nextGame words.Text, advice string) string {
	said := make([]byte, 0, 256)
	say := func(text words.Text) { // the stop makes the reader pause
		if !text.Empty() {
			said = append(append(said, strings.TrimRight(text.String(), ".!")...), ". "...)
		}
	}
	sc := s.Scene()
	if s.Recalls(sc) {
		say(s.WhoseTurn())
	}
	if len(sc.Throw) > 0 && (sc.Ended == nil || sc.Lost()) {
		if sc.Taken.Points > 0 && sc.Throws == 1 {
			say(s.tookOver(*sc.Turn))
		}
		if sc.Hot() {
			say(words.Plain(s.W.SpeechHotDice()))
		}
		say(s.W.SpeechThrew(parts.Spoken(sc.Throw), s.Who(sc.Seat)))
	}
	switch {
	case s.Scorepad() && s.Status == engine.Playing:
		if sc.Ended != nil && sc.Ended.Version >= s.Version-1 && !s.correctedLast() && !s.changedLast() {
			say(s.Outcome(*sc.Ended))
			say(words.Plain(s.W.SpeechScore(sc.Ended.Score)))
		}
		if !s.ReachedTarget() { // which has been said
			say(s.PadNews())
		}
		say(s.WhoseTurn())
		say(s.Need())
	case s.Status == engine.Over:
		say(s.LastWord())
		say(s.Note(nextGame))
		say(s.Verdict())
		say(s.Earnings())
	case !s.TableNews().Empty():
		say(s.TableNews())
		if !s.Recalls(sc) {
			say(s.WhoseTurn())
		}
	case sc.Ended != nil:
		say(words.Plain(s.Overshoot(sc)))
		say(s.Outcome(*sc.Ended))
		if sc.Ended.Penalty > 0 {
			say(words.Plain(s.W.SpeechPenalty(sc.Ended.Penalty)))
		}
		say(words.Plain(s.W.SpeechScore(sc.Ended.Score)))
		if !s.Recalls(sc) {
			say(s.WhoseTurn())
		}
		if !s.Setup.Rules.Races() && !s.Alone() && !s.Closing {
			say(words.Plain(s.Progress()))
		}
		say(s.Note(nextGame))
	case sc.Throws == 0:
		say(s.Opener())
	case sc.Points > 0:
		say(words.Plain(s.W.SpeechSoFar(sc.Points)))
	}
	if s.Turn.Pending() != nil && s.Status == engine.Playing && (s.Turn.Taken.Points == 0 || s.Turn.Throws > 1) {
		say(s.houseNote())
	}
	say(words.Plain(advice))
	return string(bytes.TrimSuffix(said, []byte(" ")))
}

// Sound names what the latest move sounds like.
func (s *Story) Sound() string {
	switch sc := s.Scene(); {
	case s.Result.Winner != nil:
		return parts.Pick(s.Celebrates(), "win", "lose")
	case s.Status != engine.Playing && !s.Decisive(): // a game alone ends in the sound of its last turn
		return ""
	case s.changedLast() && s.Together(), sc.Ended != nil && sc.Ended.End == engine.EndPassed:
		return ""
	case sc.Ended != nil:
		return parts.Pick(sc.Ended.End == engine.EndBanked || sc.Ended.End == engine.EndSixWin, "bank", "bust")
	case sc.Hot():
		return "hot"
	}
	return "roll"
}

// Buzzes reports whether the latest move is to be felt: the viewer's own, or one that gives them the dice.
func (s *Story) Buzzes() bool {
	return s.Moves() && (s.Status == engine.Over || s.MyMove() || s.Holds(s.Viewer, s.Scene().Seat))
}
