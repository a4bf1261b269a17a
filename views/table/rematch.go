package table

import (
	"slices"

	"tenthousand/engine"
	"tenthousand/views/parts"
	"tenthousand/views/words"
)

// SeatRequest is a latecomer's wish for a seat in the rematch.
type SeatRequest struct {
	Player   engine.PlayerID
	Name     string
	Declined bool
}

// Invited is a seat that someone from this table holds for the viewer at another.
type Invited struct {
	Game    engine.GameID
	By      engine.PlayerID
	Rematch bool // or else it is a challenge
}

// offered is the table that waits for the viewer's answer, or "". This game's own rematch comes first.
func (t *View) offered() engine.GameID {
	switch {
	case t.rematchPart() == invited:
		return t.Rematch
	case t.Invited != nil:
		return t.Invited.Game
	}
	return ""
}

func (t *View) invitedNote() words.Text {
	if seats := t.SeatsOf(t.Invited.By); !t.Invited.Rematch && len(seats) > 0 {
		return t.w.MeetChallengedBy(t.Names[seats[0]])
	}
	return words.Plain(parts.Pick(t.Invited.Rematch, t.w.RematchOffered(), t.w.GamesChallenge()))
}

// rematchPart is the viewer's part in the game that follows this one.
type rematchPart int

const (
	noRematch rematchPart = iota
	invited
	accepted
	leftOut
)

func (t *View) rematchPart() rematchPart {
	i := slices.IndexFunc(t.RematchSeats, func(p engine.Occupant) bool { return t.Viewer != "" && p.Player == t.Viewer })
	switch {
	case t.Rematch == "":
		return noRematch
	case i >= 0 && t.RematchSeats[i].Invited:
		return invited
	case i >= 0, len(t.People()) == 0 && t.hosting():
		return accepted
	}
	return leftOut
}

// nextNote says how the next game with these people stands.
func (t *View) nextNote() words.Text {
	if t.rematchPart() != invited && t.Invited != nil {
		return t.invitedNote()
	}
	return words.Plain(t.rematchNote())
}

// rematchNote is empty against computers, where the next game needs nobody's consent.
func (t *View) rematchNote() string {
	switch part := t.rematchPart(); {
	case part == noRematch || len(t.People()) < 2:
		return ""
	case part == leftOut && t.Viewer != "" && t.RematchStatus != engine.Waiting:
		return t.w.RematchLeftOut()
	case t.RematchStatus == engine.Playing:
		return t.w.RematchBegun()
	case t.RematchStatus == engine.Over:
		return t.w.RematchPlayed()
	case part == accepted:
		return t.w.RematchWaiting()
	}
	return t.w.RematchOffered()
}

// playAgain labels the button that leads to the next game of the series.
func (t *View) playAgain() (label, note string) {
	asking, part := t.asking(), t.rematchPart()
	switch {
	case part == invited:
		return t.w.RematchAccept(), t.w.RematchAcceptNote()
	case part == accepted && t.RematchStatus != engine.Over:
		return t.w.RematchGoTo(), t.w.RematchGoToNote()
	case part == noRematch && len(asking) == 1:
		return t.w.RematchPlayAgain(), t.w.RematchWithLatecomer(asking[0].Name).String()
	case part == noRematch && len(asking) > 1:
		return t.w.RematchPlayAgain(), t.w.RematchWithLatecomers(len(asking))
	}
	return t.w.RematchPlayAgain(), parts.Pick(t.inSeries() && part == noRematch, t.w.RematchSeries(t.series()), "")
}

// asking is the latecomers for whom the rematch will hold a seat.
func (t *View) asking() []SeatRequest {
	return slices.DeleteFunc(slices.Clone(t.Requests), func(r SeatRequest) bool { return r.Declined })
}

func (t *View) myRequest() (SeatRequest, bool) {
	for _, r := range t.Requests {
		if r.Player == t.Viewer {
			return r, true
		}
	}
	return SeatRequest{}, false
}

// whyWatching tells someone who may have been invited why they have no seat.
func (t *View) whyWatching() string {
	switch mine, asked := t.myRequest(); {
	case asked && mine.Declined:
		return t.w.RematchDeclined()
	case asked:
		return t.w.RematchAsked()
	case t.Status == engine.Waiting:
		return t.w.RematchSeatsHeld()
	case len(t.Players) < len(t.Setup.Seats):
		return t.w.RematchTooLate()
	}
	return t.w.RematchTableFull()
}

// inSeries is false until a game of the series has been won.
func (t *View) inSeries() bool {
	return slices.ContainsFunc(t.Setup.Seats, func(p engine.Occupant) bool { return p.Wins > 0 })
}
