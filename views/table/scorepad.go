package table

import (
	"strconv"

	"tenthousand/engine"
	"tenthousand/engine/rules"
	"tenthousand/views/parts"
	"tenthousand/views/words"
)

// mostRounds bounds the sheet. A usual game has about twenty.
const mostRounds = 200

func (t *View) scorepad() bool { return t.Setup.Dice == engine.PadDice }

// round is a line of the sheet, by seat. A seat that has yet to play it, or never will, has a zero entry.
type round []engine.Entry

// rounds includes the one that is being played.
func (t *View) rounds() []round {
	sheets, count := t.Sheet(), 0
	if mover := t.Turn.Seat; t.Status == engine.Playing { // the box to be filled
		sheets[mover] = append(sheets[mover], engine.Entry{PastTurn: engine.PastTurn{Turn: t.Turn}})
	}
	for _, sheet := range sheets {
		count = max(count, len(sheet))
	}
	var rounds []round
	for i := max(count-mostRounds, 0); i < count; i++ {
		line := make(round, len(sheets))
		for seat, sheet := range sheets {
			if i < len(sheet) {
				line[seat] = sheet[i]
			}
		}
		rounds = append(rounds, line)
	}
	return rounds
}

func (t *View) entryText(e engine.Entry) string {
	switch {
	case e.End == engine.EndTimedOut:
		return t.w.PadPassed()
	case e.End == engine.EndBusted && !e.Struck:
		return t.w.LogBust()
	}
	return t.written(e.Points)
}

// written is an entry as it was typed, whether or not it counted.
func (t *View) written(points int) string {
	return parts.Pick(points > 0, t.w.Number(points), t.w.LogBust())
}

// correctedLast reports whether a correction is the latest thing on the sheet. The last turn may then no longer be as it was played.
func (t *View) correctedLast() bool {
	return t.Correction != nil && t.Correction.Version > t.Last.Version
}

func (t *View) correctionPath(e engine.Entry) string {
	return t.Path("/correct?seat=" + strconv.Itoa(int(e.Seat)) + "&turn=" + strconv.Itoa(e.Number))
}

// need is what the mover has to make, the most pressing first.
func (t *View) need() words.Text {
	ruleSet, mover := t.RulesFor(t.Turn.Seat), t.Mover()
	switch warning := t.lastTurn(); {
	case !warning.Empty():
		return warning
	case mover.Score == 0 && ruleSet.HasOpening():
		return words.Plain(t.w.PadToOpen(ruleSet.LeastBank(0)))
	case mover.BustRun == rules.BustsToPenalty-1 && ruleSet.ThreeBusts.Of(mover.Score) > 0:
		return t.w.StoryThirdBust(t.Who(t.Turn.Seat), ruleSet.ThreeBusts.Of(mover.Score))
	case ruleSet.Exact:
		return words.Plain(t.w.PadExactlyToWin(ruleSet.Room(mover.Score, 0)))
	case mover.Score >= ruleSet.Target: // by a correction that an earlier release stored
		return words.Text{}
	}
	points := max(ruleSet.Target-mover.Score, ruleSet.LeastBank(mover.Score))
	if wins, _ := t.AfterBank(points); wins {
		return words.Plain(t.w.PadToWin(points))
	}
	if points == ruleSet.Target {
		return words.Plain(t.w.PadPlayingTo(ruleSet.Target))
	}
	return words.Plain(t.w.PadToReach(points, ruleSet.Target))
}

// padNews explains the latest entry, where the sheet alone would not.
func (t *View) padNews() words.Text {
	switch c := t.Correction; {
	case t.correctedLast():
		return t.w.PadCorrected(t.name(c.Seat), c.Points, c.Turn, c.Was)
	case t.Last == nil:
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
