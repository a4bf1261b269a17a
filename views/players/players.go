// Package players is the pages on which people who sit together say who plays: the Players sheet, and the line-up of the next game.
package players

import (
	"slices"
	"strconv"
	"unicode/utf8"

	"tenthousand/engine"
	"tenthousand/views/controls"
	"tenthousand/views/parts"
	"tenthousand/views/story"
)

// Form marks a post from the sheet, which carries all that has been typed there.
const Form = "players"

// Field is the name that one of a seat's fields has on the sheet.
func Field(name string, slot int) string { return name + "_" + strconv.Itoa(slot) }

// Who is the fields that say who someone is.
type Who struct {
	Name, Member string
	Face         int
}

// Editor is a seat's fields: as they stand on the page, and as they were when it was first drawn.
type Editor struct {
	Who
	Shown       Who
	Placeholder string // what they are called without a name
	Own         bool   // it is the visitor's, so no member is chosen for it
	HasFace     bool   // which can be chosen here
	Problem     string
}

// Newcomer is the fields for someone who has no seat yet.
type Newcomer struct {
	Who
	Score, Problem, ScoreProblem string
}

// Sheet is the page on which a table's people are named, and come and go.
type Sheet struct {
	*story.Story
	Editors  []*Editor      // by seat; nil where the visitor has no say
	Members  []parts.Option // of the game's club, who can sit at a device; nil without one
	Absent   []parts.Option // those of them who have no seat
	Fixed    []int          // faces that are players' own
	Newcomer Newcomer
	Keeping  controls.Keeping
	Focus    string // the id of the button that was pressed last
}

func (s Sheet) changes() bool { return s.Arranges() && s.CheckEnd() == nil }

func (s Sheet) reorders() bool { return s.Arranges() && s.CheckSeating() == nil }

func (s Sheet) hasSay(seat engine.Seat) bool {
	return s.CheckChange() == nil && (s.Runs() || s.Holds(s.Viewer, seat))
}

// seats is false where it is not for the viewer to say who plays, even of a seat that they move for.
func (s Sheet) seats() bool { return s.Organiser || !s.Setup.InTournament() }

// maySitOut is false for either of the last two, which would hand the other the game.
func (s Sheet) maySitOut(seat engine.Seat) bool {
	return s.seats() && s.CheckChange() == nil && slices.Contains(s.Held, seat) &&
		!s.Players[seat].Resigned && len(s.Active()) > engine.MinSeats
}

func (s Sheet) mayReturn(seat engine.Seat) bool {
	return s.seats() && s.hasSay(seat) && s.Players[seat].Resigned && !s.EndingBegun()
}

func (s Sheet) edits() bool {
	return slices.ContainsFunc(s.Editors, func(e *Editor) bool { return e != nil })
}

// hasLongName is true if a name would be cut beside a row's buttons, on a small phone.
func (s Sheet) hasLongName() bool {
	most := 14
	if s.Members != nil { // a list has its arrow too
		most = 11
	}
	return slices.ContainsFunc(s.Names, func(name string) bool { return utf8.RuneCountInString(name) > most })
}

// MoveUpID is that of the button which moves a seat up.
func MoveUpID(seat engine.Seat) string { return "up-" + strconv.Itoa(int(seat)) }

// focus is the button to start on. A seat that has reached the top has none of its own any more.
func (s Sheet) focus(place int, seat engine.Seat) bool {
	return s.Focus == MoveUpID(seat) || place == 1 && s.Focus == MoveUpID(s.NextOrder()[0])
}
