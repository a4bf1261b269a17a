package organiser

import (
	"slices"

	"golang.org/x/text/language"
	"golang.org/x/text/search"

	"tenthousand/app/tournament"
	"tenthousand/engine"
	"tenthousand/views/parts"
	"tenthousand/views/words"
)

const (
	// searchFrom is the length of a list that no longer fits a phone's screen or two.
	searchFrom = 16
	// MostAnswers is how many claims one form answers.
	MostAnswers = 100
	// mostPointedOut keeps a note about some entrants from becoming a second list.
	mostPointedOut = 8
)

// People is the list of entrants, and the ways to add to it.
type People struct {
	Panel
	Sought string
	// Typed and Problem are those of a list that was refused.
	Typed, Problem string
	// Added and Already are what became of one that was not.
	Added, Already int
	// OffersMembers is set for a member of the tournament's club, while nobody has been listed.
	OffersMembers bool
}

// found ignores case and accents.
func (p People) found() []*tournament.Entrant {
	sought := search.New(language.Und, search.Loose).CompileString(p.Sought)
	return p.Alphabetical(p.entrants(func(e *tournament.Entrant) bool {
		at, _ := sought.IndexString(p.Name(e))
		return p.Sought == "" || at >= 0
	}))
}

// namesakes are those to whose name something had to be added, other than that they are no computer.
func (d Desk) namesakes(w *words.Catalogue) []*tournament.Entrant {
	return d.Alphabetical(d.entrants(func(e *tournament.Entrant) bool {
		return !e.Withdrawn && d.Name(e) != w.Names([]engine.Name{e.Called()})[0][0]
	}))
}

// unseated could still be given a table in the round that is being played.
func (d Desk) unseated() []*tournament.Entrant {
	return d.entrants(func(e *tournament.Entrant) bool { return e.Seated < len(d.T.Rounds) && len(d.destinations(e)) > 0 })
}

func (d Desk) marks(w *words.Catalogue, e *tournament.Entrant) (marks []string) {
	if table, _, seated := d.T.Latest().SeatOf(e); seated && d.T.Stage() == tournament.Playing {
		marks = append(marks, w.TournamentTable(table.Number))
	}
	if mark := d.Mark(e); mark != "" {
		return append(marks, mark)
	}
	if e.Player.ID == "" {
		return append(marks, w.TournamentNoDevice())
	}
	return marks
}

// Person is the page about one entrant.
type Person struct {
	Desk
	Entrant *tournament.Entrant
	// Typed and Problem are those of a name that was refused.
	Typed, Problem string
	Renamed        bool
	Toward         int   // the table to which they are being moved, or 0
	Changed        []int // the tables that a move has just changed
}

// moves lists the ways in which an entrant may come to a table of the round that is being played. Table 0 is none.
func (d Desk) moves(e *tournament.Entrant, table tournament.Table) []tournament.Move {
	own, _, _ := d.T.Latest().SeatOf(e)
	if d.T.Stage() != tournament.Playing || own.Number == table.Number {
		return nil
	}
	moves := []tournament.Move{{Round: len(d.T.Rounds), Entrant: e.ID, Table: table.Number}}
	for _, seat := range table.Seats {
		moves = append(moves, tournament.Move{Round: len(d.T.Rounds), Entrant: e.ID, Table: table.Number, Swap: seat.ID})
	}
	return slices.DeleteFunc(moves, func(m tournament.Move) bool { return d.T.CheckMove(m) != nil })
}

// destinations lists the tables to which there is a way.
func (d Desk) destinations(e *tournament.Entrant) []tournament.Table {
	return slices.DeleteFunc(slices.Clone(d.T.Latest().Tables), func(table tournament.Table) bool {
		return table.Status != tournament.Unbegun || len(d.moves(e, table)) == 0
	})
}

func (p Person) changed(w *words.Catalogue) string {
	numbers := make([]string, len(p.Changed))
	for i, table := range p.Changed {
		numbers[i] = w.TournamentTable(table)
	}
	return w.And(numbers)
}

// Organisers is the page on which they are named and dismissed.
type Organisers struct {
	Desk
	Reader  engine.PlayerID
	Players []parts.Me // as [tournament.Tournament.Organisers]
	Link    parts.Invitation
}

func (o Organisers) candidates() (options []parts.Option) {
	able := o.entrants(func(e *tournament.Entrant) bool {
		return e.Player.ID != "" && !e.Player.Gone() && !o.T.Organises(e.Player.ID)
	})
	for _, e := range o.Alphabetical(able) {
		options = append(options, parts.NewOption(string(e.ID), o.Name(e)))
	}
	return options
}
