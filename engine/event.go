package engine

import (
	"slices"

	"tenthousand/engine/rules"
)

// Event is something that happened in a game. It holds the outcome (the faces,
// the points), so that applying it needs neither the seed nor the scoring.
// Events are stored for ever: a field may be added, but never change its meaning.
type Event interface {
	// Type is the event's name in JSON.
	Type() string
	// apply takes the state by value: through an interface, a pointer would put each one on the heap.
	apply(State) State
}

// Created opens a table. It is every game's first event.
type Created struct{ Setup }

// Joined seats a player before the start.
type Joined struct {
	Seat   Seat     `json:"seat"`
	Player PlayerID `json:"player"`
}

// Left frees a seat before the start, or declines one that was held.
type Left struct {
	Seat Seat `json:"seat"`
}

// Started begins play with Seat to move. Seats still empty are dropped and the
// rest renumbered; Seat and RollOff use the new numbers.
type Started struct {
	Seat    Seat           `json:"seat"`
	RollOff [][]RollOffDie `json:"roll_off,omitempty"` // round by round
}

// RollOffDie is one player's die in a round of the roll-off.
type RollOffDie struct {
	Seat Seat       `json:"seat"`
	Face rules.Face `json:"face"`
}

// TookOver begins a turn with the points of the one before, and the dice that it left. A throw follows.
type TookOver struct {
	Seat    Seat `json:"seat"`
	Points  int  `json:"points"`
	Dice    int  `json:"dice"`
	Program bool `json:"program,omitempty"` // see [ByProgram]
}

// Rolled is a throw.
type Rolled struct {
	Seat    Seat       `json:"seat"`
	Turn    int        `json:"turn"`
	Throw   int        `json:"throw"`
	Faces   rules.Dice `json:"faces"`
	Program bool       `json:"program,omitempty"` // see [ByProgram]
}

// Kept sets dice aside from the last throw.
type Kept struct {
	Seat    Seat       `json:"seat"`
	Faces   rules.Dice `json:"faces"`
	Points  int        `json:"points"`
	Program bool       `json:"program,omitempty"` // see [ByProgram]
}

// Entered is a turn's total at a scorepad. Its bank follows, or its bust if it is 0 or passes an exact target.
type Entered struct {
	Seat    Seat `json:"seat"`
	Points  int  `json:"points"`
	Program bool `json:"program,omitempty"` // see [ByProgram]
}

// Corrected changes an earlier entry of a scorepad. The game is then what its
// entries make, read again in the order of play, and After holds that outcome.
type Corrected struct {
	Change
	After SheetState `json:"after"`
}

// Adjusted is a correction as earlier releases stored it: it has no outcome, and
// moves the score by the difference. No new one is made.
type Adjusted struct{ Change }

// Banked ends a turn by adding its points to the score.
type Banked struct {
	Seat   Seat `json:"seat"`
	Points int  `json:"points"`
}

// Busted ends a turn on a throw from which nothing can be kept.
type Busted struct {
	Seat Seat `json:"seat"`
}

// Penalised follows a seat's third bust running. Points is what the score lost, and may be 0.
type Penalised struct {
	Seat   Seat `json:"seat"`
	Points int  `json:"points"`
}

// Wiped ends a turn and sets the score to 0.
type Wiped struct {
	Seat Seat `json:"seat"`
}

// TimedOut ends a turn whose player did not move in time.
type TimedOut struct {
	Seat Seat `json:"seat"`
}

// Resigned takes a seat out of the game.
type Resigned struct {
	Seat    Seat `json:"seat"`
	Program bool `json:"program,omitempty"` // see [ByProgram]
}

// Added seats one more person at the host's device, to play last in each round.
type Added struct {
	Seat  Seat `json:"seat"`
	Score int  `json:"score"`
}

// Passed ends a turn with no points. It is no bust.
type Passed struct {
	Seat Seat `json:"seat"`
}

// Returned brings a seat that had resigned back into the game.
type Returned struct {
	Seat Seat `json:"seat"`
}

// Reordered sets the order of play from the next round, or from this one if nobody has played in it.
type Reordered struct {
	Seats []Seat `json:"seats"`
}

// TimeCalled makes a round the last.
type TimeCalled struct {
	Round int `json:"round"`
}

// Cancelled is the table's own choice to abandon the game, which follows.
type Cancelled struct {
	Round int `json:"round"`
}

// Undone takes back Seat's last whole move, or a change to the table: the table is again as at version To.
type Undone struct {
	Seat Seat `json:"seat"`
	To   int  `json:"to"`
}

// Settled replaces the scores of a tournament's table with totals, by seat. The game's end follows, also if it had ended before.
type Settled struct {
	Scores []int `json:"scores"`
}

// Finished ends the game. One that is abandoned or played alone has no winner and no result points.
type Finished struct {
	Reason       Reason `json:"reason"`
	Winner       *Seat  `json:"winner"`
	Winners      []Seat `json:"winners,omitempty"` // only where several share the win, at a tournament's table. Winner is the first
	ResultPoints []int  `json:"result_points"`
}

// HasResult reports whether the game has ended, and was not abandoned.
func (e Finished) HasResult() bool { return e.Reason != "" && e.Reason != Abandoned }

// Won reports whether a seat is the winner, or one of them.
func (e Finished) Won(seat Seat) bool {
	return e.Winner != nil && *e.Winner == seat || slices.Contains(e.Winners, seat)
}

// Reason says how a game ended.
type Reason string

// The ways in which a game ends.
const (
	ReachedTarget Reason = "target"
	TurnsPlayed   Reason = "turns"
	SixOfAKind    Reason = "six_of_a_kind" // or five, where that is the whole hand
	LastOneLeft   Reason = "last_one_left"
	PeopleLeft    Reason = "people_left"
	DayClosed     Reason = "day_closed"
	DealClosed    Reason = "deal_closed"
	Called        Reason = "called"
	OnTotals      Reason = "settled"
	Abandoned     Reason = "abandoned"
)

func (Created) Type() string    { return "created" }
func (Joined) Type() string     { return "joined" }
func (Left) Type() string       { return "left" }
func (Started) Type() string    { return "started" }
func (TookOver) Type() string   { return "took_over" }
func (Rolled) Type() string     { return "rolled" }
func (Kept) Type() string       { return "kept" }
func (Entered) Type() string    { return "entered" }
func (Corrected) Type() string  { return "corrected" }
func (Adjusted) Type() string   { return Corrected{}.Type() }
func (Banked) Type() string     { return "banked" }
func (Busted) Type() string     { return "busted" }
func (Penalised) Type() string  { return "penalised" }
func (Wiped) Type() string      { return "wiped" }
func (TimedOut) Type() string   { return "timed_out" }
func (Resigned) Type() string   { return "resigned" }
func (Added) Type() string      { return "added" }
func (Passed) Type() string     { return "passed" }
func (Returned) Type() string   { return "returned" }
func (Reordered) Type() string  { return "reordered" }
func (TimeCalled) Type() string { return "time_called" }
func (Cancelled) Type() string  { return "cancelled" }
func (Undone) Type() string     { return "undone" }
func (Settled) Type() string    { return "settled" }
func (Finished) Type() string   { return "finished" }
