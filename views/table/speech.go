package table

import (
	"strings"

	"tenthousand/engine"
	"tenthousand/views/parts"
	"tenthousand/views/words"
)

// Speech is the latest move for a screen reader.
func (t *View) Speech() string {
	if t.Status == engine.Waiting {
		return t.lobbyStatus()
	}
	var said []string
	say := func(text words.Text) { // the stop makes the reader pause
		if !text.Empty() {
			said = append(said, strings.TrimRight(text.String(), ".!")+".")
		}
	}
	sc := t.scene()
	if len(sc.Throw) > 0 && (sc.ended == nil || sc.lost()) {
		if sc.Taken.Points > 0 && sc.Throws == 1 {
			say(t.tookOver(sc.Turn))
		}
		if sc.hot() {
			say(words.Plain(t.w.SpeechHotDice()))
		}
		say(t.w.SpeechThrew(parts.Spoken(sc.Throw), t.Who(sc.Seat)))
	}
	switch {
	case t.scorepad() && t.Status == engine.Playing:
		if sc.ended != nil && sc.ended.Version >= t.Version-1 && !t.correctedLast() {
			say(t.outcome(*sc.ended))
			say(words.Plain(t.w.SpeechScore(sc.ended.Score)))
		}
		say(t.padNews())
		say(t.status())
		say(t.need())
	case t.Status == engine.Over:
		if t.Result.Reason == engine.ReachedTarget && t.decisive() { // a turn ended the game, and the note does not say how
			say(t.outcome(*t.Last))
		}
		say(t.note())
		say(t.verdict())
		say(t.resultPoints())
	case sc.ended != nil:
		say(words.Plain(t.overshoot(sc)))
		say(t.outcome(*sc.ended))
		if sc.ended.Penalty > 0 {
			say(words.Plain(t.w.SpeechPenalty(sc.ended.Penalty)))
		}
		say(words.Plain(t.w.SpeechScore(sc.ended.Score)))
		say(t.status())
		say(t.note())
	case sc.Throws == 0:
		say(t.opener())
	case sc.Points > 0:
		say(words.Plain(t.w.SpeechSoFar(sc.Points)))
	}
	if t.Turn.Pending() != nil && t.Status == engine.Playing && (t.Turn.Taken.Points == 0 || t.Turn.Throws > 1) {
		say(t.houseNote())
	}
	say(words.Plain(t.Advice.Text))
	return strings.Join(said, " ")
}

// sound names what the latest move sounds like.
func (t *View) sound() string {
	switch sc := t.scene(); {
	case t.Result.Winner != nil:
		return parts.Pick(t.celebrates(), "win", "lose")
	case t.Status != engine.Playing:
		return ""
	case sc.ended != nil:
		return parts.Pick(sc.ended.End == engine.EndBanked, "bank", "bust")
	case sc.hot():
		return "hot"
	}
	return "roll"
}

// buzzes reports whether the latest move is to be felt: the viewer's own, or one that gives them the dice.
func (t *View) buzzes() bool {
	return t.seated() && (t.Status == engine.Over || t.MyMove() || t.Holds(t.Viewer, t.scene().Seat))
}
