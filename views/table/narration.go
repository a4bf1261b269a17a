package table

import (
	"errors"
	"slices"

	"tenthousand/engine"
	"tenthousand/engine/refusal"
	"tenthousand/engine/rules"
	"tenthousand/views/parts"
	"tenthousand/views/words"
)

// status says whose turn it is.
func (t *View) status() words.Text {
	if t.Status == engine.Over {
		return words.Plain(t.w.StoryGameOver())
	}
	return t.w.StoryTurn(t.Who(t.Turn.Seat))
}

func (t *View) opener() words.Text {
	switch starter := t.Who(t.Starter); len(t.RollOff) {
	case 0:
		return t.w.StoryStarts(starter)
	case 1:
		return t.w.StoryWinsRollOff(starter)
	default:
		return t.w.StoryWinsTiedRollOff(starter)
	}
}

// outcome says how a turn ended.
func (t *View) outcome(turn engine.PastTurn) words.Text {
	_, overshot := t.Overshot(turn)
	switch who := t.Who(turn.Seat); {
	case turn.End == engine.EndBanked:
		return t.w.StoryBanked(who, turn.Points)
	case turn.Penalty > 0:
		return t.w.StoryPenalised(who)
	case overshot && turn.Points == 0:
		return t.w.StoryThrewTooMuch(who)
	case turn.End == engine.EndBusted && t.scorepad():
		return t.w.EventBusted(who)
	case turn.End == engine.EndBusted && turn.Points > 0:
		return t.w.StoryBusted(who, turn.Points)
	case turn.End == engine.EndBusted:
		return t.w.StoryThrewNothing(who)
	case turn.End == engine.EndWiped:
		return t.w.StoryWiped(who)
	case turn.End == engine.EndResigned:
		return t.w.StoryResigned(who)
	case turn.End == engine.EndSixWin:
		return t.w.StoryThrewAllAlike(who, t.w.Set(rules.Part{Combo: rules.OfAKind, Face: turn.Throw[0], Count: len(turn.Throw)}))
	case t.lastTimeOut(turn):
		return t.w.StoryTimedOutAgain(who)
	case turn.Points > 0:
		return t.w.StoryTimedOutAndLost(who, turn.Points)
	default:
		return t.w.StoryTimedOut(who)
	}
}

// timedOut tells a seat that the clock put out of the game from one that its player gave up.
func timedOut(p engine.Player) bool { return p.Resigned && p.TimeOuts >= engine.MaxTimeOuts }

// lastTimeOut reports whether a turn was the one that put its seat out.
func (t *View) lastTimeOut(turn engine.PastTurn) bool {
	p := t.Players[turn.Seat]
	return timedOut(p) && turn.Number == p.Turns
}

// decliner leaves out a deleted player, whose seat was given up for them.
func (t *View) decliner() (engine.Seat, bool) {
	seat, declined := t.Decliner()
	return seat, declined && !t.sitter(seat).Former
}

func (t *View) verdict() words.Text {
	if _, declined := t.decliner(); declined {
		return words.Plain(t.w.GamesNotAccepted())
	}
	if t.CalledOff() {
		return words.Plain(t.w.MeetCalledOff())
	}
	if t.Result.Winner == nil {
		return words.Plain(t.w.StoryNoResult())
	}
	return t.w.StoryWins(t.Who(*t.Result.Winner))
}

func (t *View) resultPoints() words.Text {
	if t.Result.Winner == nil || !t.Counts() {
		return words.Text{}
	}
	seat := *t.Result.Winner
	if len(t.yours) > 0 && t.isYou(t.yours[0]) {
		seat = t.yours[0]
	}
	return t.w.StoryEarns(t.Result.ResultPoints[seat], t.Who(seat))
}

// note is what everyone at the table needs to know just now.
func (t *View) note() words.Text {
	if note := t.nextNote(); !note.Empty() {
		return note
	}
	if t.Status == engine.Over {
		return t.ending()
	}
	ruleSet, mover := t.RulesFor(t.Turn.Seat), t.Mover()
	if warning := t.lastTurn(); !warning.Empty() {
		return warning
	}
	if mover.TimeOuts == engine.MaxTimeOuts-1 {
		return words.Plain(t.w.StoryLastTimeOut())
	}
	if note := t.houseNote(); !note.Empty() {
		return note
	}
	if short, ok := refusal.Of(ruleSet.CheckBank(mover.Score, max(t.Turn.Points, rules.Step), false)); ok && short.Is(rules.ErrShortOfOpening) {
		return words.Plain(t.w.StoryOpening(short.Least))
	}
	return words.Text{}
}

// lastTurn says what the mover needs, once the game is ending.
func (t *View) lastTurn() words.Text {
	beat, last := t.ToBeat()
	if !last || t.Leader() == t.Turn.Seat { // a correction can put the mover in the lead
		return words.Text{}
	}
	return t.w.StoryLastTurn(t.RulesFor(t.Turn.Seat).ToPass(t.Mover().Score, beat), t.Who(t.Turn.Seat), beat)
}

// houseNote explains the rule that bites just now, if one does.
func (t *View) houseNote() words.Text {
	const near = 1000 // an exact target from which ordinary throws can be too much
	ruleSet, mover, who := t.Setup.Rules, t.Mover(), t.Who(t.Turn.Seat)
	offer, open := t.Offer()
	penalty := ruleSet.ThreeBusts.Of(mover.Score)
	switch {
	case len(t.selections) == 1 && t.selections[0].Reading[0].Combo == rules.NoScore:
		return words.Plain(t.w.StoryNoScore(ruleSet.NoScore))
	case len(t.selections) > 0 && !slices.ContainsFunc(t.selections, func(s rules.Selection) bool { return !errors.Is(t.CheckBank(s), engine.ErrUnproved) }):
		return words.Plain(t.w.StoryUnproved())
	case mover.BustRun == rules.BustsToPenalty-1 && penalty > 0:
		return t.w.StoryThirdBust(who, penalty)
	case open:
		return t.w.StoryOffer(offer.Dice, who, offer.Points)
	case t.Turn.Taken.Points > 0 && t.Turn.Throws <= 1:
		return t.tookOver(t.Turn)
	case t.Room() <= near && t.Turn.Throws == 0: // from then on, the figure on the felt says it
		return t.w.StoryNeedsExactly(who, t.Room())
	}
	return words.Text{}
}

func (t *View) tookOver(turn engine.Turn) words.Text {
	return t.w.StoryTookOver(turn.Taken.Dice, t.Who(turn.Seat), turn.Taken.Points)
}

func (t *View) whyNoResult() words.Text {
	gone := slices.IndexFunc(t.Players, func(p engine.Player) bool { return p.Resigned })
	switch seat, declined := t.decliner(); {
	case declined:
		return t.w.MeetDeclined(t.Names[seat])
	case t.CalledOff() && gone >= 0:
		return t.w.MeetLeftAtOnce(t.Who(engine.Seat(gone)))
	case t.CalledOff() && t.Last != nil:
		return t.w.MeetNeverMoved(t.Who(t.Last.Seat))
	}
	return words.Plain(parts.Pick(t.Begun(), t.w.StoryAbandoned(), t.w.StoryNeverBegan()))
}

func (t *View) ending() words.Text {
	switch t.Result.Reason {
	case engine.Abandoned:
		return t.whyNoResult()
	case engine.DayClosed:
		return words.Plain(t.w.StoryDayClosed())
	case engine.LastOneLeft, engine.PeopleLeft:
		return t.whoLeft()
	case engine.SixOfAKind:
		return t.outcome(*t.Last)
	}
	switch ruleSet, winner := t.Setup.Rules, t.Who(*t.Result.Winner); {
	case t.tied():
		return words.Plain(t.w.StoryTie())
	case ruleSet.Exact:
		return t.w.StoryLanded(winner, ruleSet.Target)
	case ruleSet.HasLastTurn(true):
		return t.w.StoryHighest(winner, ruleSet.Target)
	default:
		return t.w.StoryGotThereFirst(winner, ruleSet.Target)
	}
}

// tied reports whether someone who played to the end has the winner's score.
func (t *View) tied() bool {
	return slices.ContainsFunc(t.Active(), func(seat engine.Seat) bool {
		return !t.Won(seat) && t.Players[seat].Score == t.Players[*t.Result.Winner].Score
	})
}

// whoLeft says how the winner came to have no rival.
func (t *View) whoLeft() words.Text {
	clock := slices.ContainsFunc(t.Players, timedOut)
	gaveUp := slices.ContainsFunc(t.Players, func(p engine.Player) bool { return p.Resigned && !timedOut(p) })
	switch two := len(t.Players) == 2; {
	case two && clock:
		return t.w.StoryTimedOutAgain(t.Who(1 - *t.Result.Winner))
	case two:
		return t.w.StoryResigned(t.Who(1 - *t.Result.Winner))
	case t.Result.Reason == engine.PeopleLeft:
		return words.Plain(t.w.StoryOnlyComputersWereLeft())
	case clock && gaveUp:
		return words.Plain(t.w.StoryEveryoneElseLeft())
	case clock:
		return words.Plain(t.w.StoryEveryoneElseTimedOut())
	}
	return words.Plain(t.w.StoryEveryoneElseResigned())
}
