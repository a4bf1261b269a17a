package parts

import (
	"slices"
	"strconv"

	"github.com/a-h/templ"

	"tenthousand/engine"
)

// Look is a cell of static/images/faces.svg and one of the style sheet's colours, each from 0.
type Look struct{ cell, colour int }

// How many there are for people to choose from.
const (
	PeoplesFaces = 12
	Colours      = 8
)

var colourClasses = [Colours]string{"s0", "s1", "s2", "s3", "s4", "s5", "s6", "s7"}

// The cells that follow people's faces.
const (
	easyCell = iota + PeoplesFaces
	mediumCell
	hardCell
	emptyCell
)

// LookOf takes a face and a colour numbered from 1. Only people have a choice of face.
func LookOf(kind engine.Kind, face, colour int) Look {
	look := Look{max(face-1, 0) % PeoplesFaces, max(colour-1, 0) % Colours}
	switch kind {
	case engine.Easy:
		look.cell = easyCell
	case engine.Medium:
		look.cell = mediumCell
	case engine.Hard:
		look.cell = hardCell
	case engine.Open:
		look.cell = emptyCell
	default:
		if face == 0 && colour > 0 { // a former player
			look.cell = emptyCell
		}
	}
	return look
}

// Character is a computer as it looks away from a table.
func Character(level engine.Kind) Look {
	return LookOf(level, 0, map[engine.Kind]int{engine.Easy: 4, engine.Medium: 2, engine.Hard: 5}[level])
}

// Numbers are those that [LookOf] takes.
func (l Look) Numbers() (face, colour int) { return l.cell + 1, l.colour + 1 }

// Class gives an element the look's colour, as --seat.
func (l Look) Class() string { return colourClasses[l.colour] }

// Face draws the look. It is decoration: a name always stands beside it.
func (l Look) Face() templ.Component { return drawnLooks[l.cell][l.colour] }

var drawnLooks = func() (all [emptyCell + 1][Colours]templ.Component) {
	for cell := range all {
		for colour := range all[cell] {
			all[cell][colour] = templ.Raw(`<i class="face k` + strconv.Itoa(cell) + " " + colourClasses[colour] + `"></i>`)
		}
	}
	return all
}()

// Looks are a table's, by seat.
type Looks []Look

// Of is a seat's look. A table that was given none has one for each seat.
func (l Looks) Of(seat engine.Seat) Look {
	if int(seat) < len(l) {
		return l[seat]
	}
	return Look{int(seat), int(seat) % Colours}
}

// repeats reports whether an earlier seat has the same colour.
func (l Looks) repeats(seat engine.Seat) bool {
	return slices.ContainsFunc(l[:seat], func(earlier Look) bool { return earlier.colour == l[seat].colour })
}

// Levels are the computers, the weakest first.
var Levels = []engine.Kind{engine.Easy, engine.Medium, engine.Hard}

// Guests tells, by seat, who is outside the league in a club's game. Any other game has none.
type Guests []bool

// Has reports whether a seat is a guest's.
func (g Guests) Has(seat engine.Seat) bool { return int(seat) < len(g) && g[seat] }
