package views

import (
	"errors"
	"fmt"

	"tenthousand/engine"
)

// status says whose turn it is.
func (t *Table) status() line {
	if t.Status == engine.Over {
		return line{rest: "Game over"}
	}
	return t.about(t.Turn.Seat, "Your turn", "’s turn")
}

func (t *Table) opener() line {
	switch len(t.RollOff) {
	case 0:
		return t.about(t.Starter, "You start", " starts")
	case 1:
		return t.about(t.Starter, "You win the roll-off", " wins the roll-off")
	}
	return t.about(t.Starter, "You win the roll-off, after a tie", " wins the roll-off, after a tie")
}

// outcome says how a turn ended.
func (t *Table) outcome(turn engine.PastTurn) line {
	lost := ""
	if turn.Points > 0 {
		lost = " and lost " + number(turn.Points)
	}
	did := [...]string{
		engine.EndBanked:   " banked " + number(turn.Points),
		engine.EndBusted:   pick(turn.Points > 0, " busted"+lost, " threw nothing that scores"),
		engine.EndWiped:    " threw four 2s and went back to 0",
		engine.EndTimedOut: " ran out of time" + lost,
		engine.EndResigned: " resigned",
		engine.EndSixWin:   " threw six of a kind",
	}[turn.End]
	if turn.End == engine.EndTimedOut && t.Players[turn.Seat].TimeOuts >= engine.MaxTimeOuts {
		did = " ran out of time again, and so resigned"
	}
	return t.about(turn.Seat, "You"+did, did)
}

// setback is how the log notes a turn that was not banked.
func setback(turn engine.PastTurn) string {
	if turn.End == engine.EndBusted && turn.Points > 0 {
		return "bust on " + number(turn.Points)
	}
	return [...]string{
		engine.EndBusted: "bust", engine.EndWiped: "wiped out",
		engine.EndTimedOut: "out of time", engine.EndResigned: "resigned", engine.EndSixWin: "six of a kind",
	}[turn.End]
}

func (t *Table) verdict() line {
	if t.Result.Winner == nil {
		return line{rest: "No result"}
	}
	return t.about(*t.Result.Winner, "You win!", " wins")
}

func (t *Table) resultPoints() line {
	if t.Result.Winner == nil {
		return line{}
	}
	seat := *t.Result.Winner
	for i := range t.Players {
		if t.isYou(engine.Seat(i)) {
			seat = engine.Seat(i)
		}
	}
	earned := plural(t.Result.ResultPoints[seat], "result point", "result points")
	return t.about(seat, "You earn "+earned, " earns "+earned)
}

// note is what everyone at the table needs to know just now.
func (t *Table) note() line {
	if note := t.rematchNote(); note != "" {
		return line{rest: note}
	}
	if t.Status == engine.Over {
		return t.ending()
	}
	if beat, last := t.ToBeat(); last {
		return line{rest: fmt.Sprintf("Last turn: beat %s with %s or more", number(beat), number(t.Setup.Rules.ToPass(t.Mover().Score, beat)))}
	}
	if n := t.Mover().TimeOuts; n == engine.MaxTimeOuts-1 {
		return line{rest: "One more time-out resigns this seat"}
	}
	if short, ok := errors.AsType[engine.ShortBankError](t.Setup.Rules.CheckBank(t.Mover().Score, max(t.Turn.Points, engine.Step), false)); ok && short.Opening {
		return line{rest: "A first bank needs " + number(short.Least)}
	}
	return line{}
}

func (t *Table) ending() line {
	switch t.Result.Reason {
	case engine.Abandoned:
		return line{rest: pick(!t.Begun(), "This table closed before the game began", "This game was abandoned")}
	case engine.DayClosed:
		return line{rest: "The day closed before the game was finished"}
	case engine.LastOneLeft, engine.PeopleLeft:
		if len(t.Players) == 2 {
			return t.about(1-*t.Result.Winner, "You resigned", " resigned")
		}
		return line{rest: pick(t.Result.Reason == engine.LastOneLeft, "Everyone else resigned", "Only computers were left")}
	}
	if t.Last == nil {
		return line{}
	}
	if t.Last.End == engine.EndBanked && !t.Won(t.Last.Seat) && t.Last.Score == t.Players[*t.Result.Winner].Score {
		return line{rest: "A tie goes to whoever got there first"}
	}
	return t.outcome(*t.Last)
}
