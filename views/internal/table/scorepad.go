package table

import (
	"strconv"

	"tenthousand/engine"
	"tenthousand/views/internal/words"
)

// mostRounds bounds the sheet. A usual game has about twenty.
const mostRounds = 200

func (t *View) scorepad() bool { return t.Setup.Dice == engine.PadDice }

// round is a line of the sheet, by seat. A seat that has yet to play it, or never will, has a zero entry.
type round []engine.Entry

// rounds includes the one that is being played.
func (t *View) rounds() []round {
	sheets, count := make([][]engine.Entry, len(t.Players)), 0
	for seat := range sheets {
		sheets[seat] = t.Sheet(engine.Seat(seat))
		count = max(count, len(sheets[seat]))
	}
	if t.Status == engine.Playing {
		count = max(count, t.Turn.Number)
	}
	var rounds []round
	for i := max(count-mostRounds, 0); i < count; i++ {
		line := make(round, len(sheets))
		for seat, sheet := range sheets {
			if i < len(sheet) {
				line[seat] = sheet[i]
			} else if t.Status == engine.Playing && t.Turn.Seat == engine.Seat(seat) && t.Turn.Number == i+1 {
				line[seat].Number = t.Turn.Number // the box to be filled
			}
		}
		rounds = append(rounds, line)
	}
	return rounds
}

func (t *View) entryText(e engine.Entry) string {
	switch {
	case e.Points > 0:
		return t.w.Number(e.Points)
	case e.End == engine.EndTimedOut:
		return t.w.PadPassed()
	}
	return t.w.LogBust()
}

func (t *View) correctionPath(e engine.Entry) string {
	return t.Path("/correct?seat=" + strconv.Itoa(int(e.Seat)) + "&turn=" + strconv.Itoa(e.Number))
}

// need is what the mover has to make, the most pressing first.
func (t *View) need() words.Text {
	rules, mover := t.RulesFor(t.Turn.Seat), t.Mover()
	switch warning := t.lastTurn(); {
	case !warning.Empty():
		return warning
	case mover.Score == 0 && rules.HasOpening():
		return words.Plain(t.w.PadToOpen(rules.LeastBank(0)))
	case mover.BustRun == engine.BustsToPenalty-1 && rules.ThreeBusts.Of(mover.Score) > 0:
		return t.w.StoryThirdBust(t.Who(t.Turn.Seat), rules.ThreeBusts.Of(mover.Score))
	case rules.Exact:
		return words.Plain(t.w.PadExactlyToWin(rules.Room(mover.Score, 0)))
	case mover.Score >= rules.Target: // by a correction
		return words.Text{}
	}
	points := max(rules.Target-mover.Score, rules.LeastBank(mover.Score))
	if wins, _ := t.AfterBank(points); wins {
		return words.Plain(t.w.PadToWin(points))
	}
	if points == rules.Target {
		return words.Plain(t.w.PadPlayingTo(rules.Target))
	}
	return words.Plain(t.w.PadToReach(points, rules.Target))
}

// padNews explains the latest entry, where the sheet alone would not.
func (t *View) padNews() words.Text {
	switch c := t.Correction; {
	case c != nil && c.Version == t.Version:
		return t.w.PadCorrected(t.name(c.Seat), c.Points, c.Turn, c.Was)
	case t.Last == nil || c != nil && c.Version > t.Last.Version:
		return words.Text{}
	case t.Last.End == engine.EndBusted && t.Last.Points > 0:
		return words.Plain(t.w.PadOvershot(t.Last.Points))
	case t.Last.Penalty > 0:
		return t.w.PadPenalty(t.name(t.Last.Seat), t.Last.Penalty)
	}
	return words.Text{}
}

// entryID is that of the field for the turn's points, which is new, and so empty, for each turn.
func (t *View) entryID() string {
	return "points-" + strconv.Itoa(int(t.Turn.Seat)) + "-" + strconv.Itoa(t.Turn.Number)
}
