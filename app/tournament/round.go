package tournament

import (
	"slices"
	"time"

	"tenthousand/engine"
	"tenthousand/engine/refusal"
)

// ErrNoSuchTable means that no round has begun with such a table.
var ErrNoSuchTable = refusal.Error{Code: "no_such_table"}

// Round is one that has begun.
type Round struct {
	Number  int // from 1
	BeganAt time.Time
	BellAt  time.Time // zero with no limit, until the organiser rings it
	EndedAt time.Time // zero unless the organiser stopped waiting for its tables
	Tables  []Table
}

// Table is a round's table, as its game stands.
type Table struct {
	Number int // from 1
	Game   engine.GameID
	Status TableStatus
	Seats  []Seat // in the game's order
	// TimeCalled is set once the bell has reached it.
	TimeCalled bool
	// SeatedAt is when its round began, or when someone was last moved to it or from it.
	SeatedAt time.Time

	version   int
	updatedAt time.Time
}

// TableStatus is what a table is doing.
type TableStatus string

// The things that a table can be doing.
const (
	Unbegun      TableStatus = "unbegun" // people can still be moved. A table that keeps paper stays so until the bell
	InPlay       TableStatus = "playing"
	AwaitsTotals TableStatus = "awaits_totals" // its scorepad has ended with no result
	Finished     TableStatus = "finished"
	NoResult     TableStatus = "no_result" // nobody played the site's dice
)

// Open reports whether moves can be made at the table.
func (t Table) Open() bool { return t.Status == Unbegun || t.Status == InPlay }

// Done reports whether there is nothing more to wait for at the table.
func (t Table) Done() bool { return t.Status == Finished || t.Status == NoResult }

// Seat is an entrant at a table.
type Seat struct {
	*Entrant
	Score int // final; 0 unless the table is Finished
	Won   bool
	Out   bool // has resigned, or run out of time

	away bool
}

// Rung reports whether the bell has rung.
func (r Round) Rung(now time.Time) bool { return !r.BellAt.IsZero() && !now.Before(r.BellAt) }

// Unfinished lists the tables that are not done.
func (r Round) Unfinished() []Table { return slices.DeleteFunc(slices.Clone(r.Tables), Table.Done) }

// Done reports whether the next round can begin with no question asked.
func (r Round) Done() bool {
	return !r.EndedAt.IsZero() || !slices.ContainsFunc(r.Tables, func(t Table) bool { return !t.Done() })
}

// SeatOf is where an entrant sits in the round, if they do.
func (r Round) SeatOf(e *Entrant) (_ Table, _ engine.Seat, seated bool) {
	for _, table := range r.Tables {
		if seat := slices.IndexFunc(table.Seats, func(s Seat) bool { return s.Entrant == e }); seat >= 0 {
			return table, engine.Seat(seat), true
		}
	}
	return Table{}, 0, false
}

// Table finds one by the numbers that people see.
func (t *Tournament) Table(round, number int) (Table, error) {
	if round < 1 || round > len(t.Rounds) || number < 1 || number > len(t.Rounds[round-1].Tables) {
		return Table{}, ErrNoSuchTable
	}
	return t.Rounds[round-1].Tables[number-1], nil
}

// NextRoundAt is when a round begins by itself, if one is going to. It waits until enough entrants are ready.
func (t *Tournament) NextRoundAt() (time.Time, bool) {
	if !t.Plan.Automatic || !t.Plan.Online() || t.Stage() != Between || len(t.Ready()) < SmallestTable {
		return time.Time{}, false
	}
	done := t.Latest().EndedAt
	for _, table := range t.Latest().Tables {
		if table.updatedAt.After(done) {
			done = table.updatedAt
		}
	}
	return done.Add(Pause), true
}

// openGames lists the games of the latest round, and any earlier ones in which moves can still be made.
func (t *Tournament) openGames() (games []engine.GameID) {
	for _, round := range t.Rounds {
		for _, table := range round.Tables {
			if round.Number == len(t.Rounds) || table.Open() {
				games = append(games, table.Game)
			}
		}
	}
	return games
}
