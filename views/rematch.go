package views

import (
	"slices"
	"strconv"

	"tenthousand/engine"
)

// SeatRequest is a latecomer's wish for a seat in the rematch.
type SeatRequest struct {
	Player   engine.PlayerID
	Name     string
	Declined bool
}

// rematchPart is the viewer's part in the game that follows this one.
type rematchPart int

const (
	noRematch rematchPart = iota
	invited
	accepted
	leftOut
)

func (t *Table) rematchPart() rematchPart {
	i := slices.IndexFunc(t.RematchPlaces, func(p engine.Place) bool { return t.Viewer != "" && p.Player == t.Viewer })
	switch {
	case t.Rematch == "":
		return noRematch
	case i >= 0 && t.RematchPlaces[i].Invited:
		return invited
	case i >= 0, len(t.People()) == 0 && t.hosting():
		return accepted
	}
	return leftOut
}

// rematchNote is empty against computers, where the next game needs nobody's consent.
func (t *Table) rematchNote() string {
	switch part := t.rematchPart(); {
	case part == noRematch || len(t.People()) < 2:
		return ""
	case part == leftOut && t.Viewer != "" && t.RematchStatus != engine.Waiting:
		return "The rematch began without you"
	case t.RematchStatus == engine.Playing:
		return "The rematch has begun"
	case t.RematchStatus == engine.Over:
		return "The rematch has been played"
	case part == accepted:
		return "The rematch is waiting for the others"
	}
	return "A rematch has been offered"
}

// playAgain labels the button that leads to the next game of the series.
func (t *Table) playAgain() (label, note string) {
	asking, part := t.asking(), t.rematchPart()
	switch {
	case part == invited:
		return "Accept", "the rematch"
	case part == accepted && t.RematchStatus != engine.Over:
		return "Go to", "the rematch"
	case part == noRematch && len(asking) == 1:
		return "Play again", "with " + isolate(asking[0].Name) + " too"
	case part == noRematch && len(asking) > 1:
		return "Play again", "with " + strconv.Itoa(len(asking)) + " more players"
	}
	return "Play again", pick(t.inSeries() && part == noRematch, "series "+t.series(), "")
}

// asking is the latecomers for whom the rematch will hold a seat.
func (t *Table) asking() []SeatRequest {
	return slices.DeleteFunc(slices.Clone(t.Requests), func(r SeatRequest) bool { return r.Declined })
}

func (t *Table) myRequest() (SeatRequest, bool) {
	for _, r := range t.Requests {
		if r.Player == t.Viewer {
			return r, true
		}
	}
	return SeatRequest{}, false
}

// whyWatching tells someone who may have been invited why they have no seat.
func (t *Table) whyWatching() string {
	switch mine, asked := t.myRequest(); {
	case asked && mine.Declined:
		return "The players have kept the rematch to themselves."
	case asked:
		return "You will be invited to the rematch."
	case t.Status == engine.Waiting:
		return "These seats are held for the last game’s players."
	case len(t.Players) < len(t.Setup.Places):
		return "The game began before you had a seat."
	}
	return "All the seats were taken."
}

// inSeries is false until a game of the series has been won.
func (t *Table) inSeries() bool {
	return slices.ContainsFunc(t.Setup.Places, func(p engine.Place) bool { return p.Wins > 0 })
}
