// Package table is a game as it is played and watched: the waiting room, the felt, the scores and the buttons.
package table

import (
	"context"
	"fmt"
	"hash/crc32"
	"slices"
	"strconv"
	"strings"
	"time"

	"tenthousand/engine"
	"tenthousand/engine/rules"
	"tenthousand/views/parts"
	"tenthousand/views/words"
)

// Table is a game at one version, as one viewer sees it. Live play, spectating
// and replay all show this same table.
type Table struct {
	ID engine.GameID
	engine.State
	Names  []string // by seat
	Looks  parts.Looks
	Guests parts.Guests
	Viewer engine.PlayerID // empty for a spectator
	Risks  [rules.AllDice + 1]float64
	// Overshoots adds to the Risks near an exact target.
	Overshoots rules.Overshoots

	// Intent is what the computer that is moving will keep. The dice rise partway through its Pace.
	Intent []int
	Pace   time.Duration

	Now      time.Time
	Deadline time.Time // of the move; zero where no clock runs
	PassAt   time.Time // when the viewer may pass the mover's turn; zero for never

	Rematch engine.GameID
	// RematchStatus and RematchSeats say how that game stands.
	RematchStatus engine.Status
	RematchSeats  []engine.Occupant
	Invited       *Invited // the viewer, to some other table than that

	TakesGuests bool // the table's link was an invitation
	MayAsk      bool // one more latecomer can ask for a seat in the rematch
	Requests    []SeatRequest

	Company             []Sitter // by seat; empty where nobody's presence is known
	Public, MayBePublic bool     // anyone may join the waiting room
	// Next follows a turn in a game over days. Where it is nil, the page asks for it.
	Next *NextGame

	Chance *float64 // seat 0's at the start of this turn; for spectators only
	Advice Advice   // from a coach or a review

	// Afterword completes a finale. Where it is nil, the page asks for it.
	Afterword *Afterword

	// Lifted and Typed are what a refused form held, or an undone move.
	Lifted []int
	Typed  string

	// Without the script, a page that Reloads itself would close its sheets. So they
	// open on a copy for Reading, which stands still until they are closed.
	Reloads, Reading bool

	// Stamp differs when the table looks different at the same version. The
	// browser swaps in an equal version only then.
	Stamp uint32
}

// View is a table in one language.
type View struct {
	*Table
	w          *words.Catalogue
	selections []rules.Selection // of the throw that waits to be kept from
	held       []engine.Seat     // by the viewer
	yours      []engine.Seat     // the same, but for a replay, which has a reader and no viewer
	replay     bool
}

// Live is a table that can be played at.
func Live(ctx context.Context, t *Table) *View {
	held := t.SeatsOf(t.Viewer)
	return &View{Table: t, w: words.From(ctx), selections: selectionsOf(&t.State), held: held, yours: held}
}

// Replayed is a table without its controls.
func Replayed(ctx context.Context, t Table) *View {
	v := Live(ctx, &t)
	v.replay, v.held, t.Viewer = true, nil, ""
	return v
}

// Advice is a remark about a move, and the dice that it points at.
type Advice struct {
	Text string
	Keep []int
}

func (t *View) Path(action string) string { return parts.GamePath(t.ID) + action }

func (t *View) toSheet(id string) string {
	if t.Reloads {
		return t.Path("?reading#" + id)
	}
	return "#" + id
}

func (t *View) fromSheet() string {
	if t.Reading {
		return t.Path("")
	}
	return "#"
}

func (t *View) seated() bool { return len(t.held) > 0 }

func (t *View) hosting() bool { return t.Viewer != "" && t.Viewer == t.Setup.Host }

// MyMove reports whether the table waits for the viewer.
func (t *Table) MyMove() bool { return t.Status == engine.Playing && t.Holds(t.Viewer, t.Turn.Seat) }

func (t *View) computerMoves() bool { return t.Status == engine.Playing && t.Mover().Kind.Computer() }

func (t *View) realDice() bool { return t.Setup.Dice == engine.RealDice }

// isYou is false for every seat of a shared device, where only names make it plain whose turn it is.
func (t *View) isYou(seat engine.Seat) bool {
	return len(t.yours) == 1 && t.yours[0] == seat && t.Players[seat].Kind == engine.Person
}

// Who is a seat as the subject of a sentence.
func (t *View) Who(seat engine.Seat) words.Person {
	return words.Person{Name: t.name(seat), You: t.isYou(seat)}
}

// name leaves out a computer's level, which its score card shows.
func (t *View) name(seat engine.Seat) string {
	level := t.Players[seat].Kind
	if !level.Computer() {
		return t.Names[seat]
	}
	number := 0
	for i, p := range t.Players[:seat+1] {
		if p.Kind == level && (number > 0 || engine.Seat(i) < seat) {
			number++
		}
	}
	return t.w.Character(level, number)
}

func (t *View) Class() string {
	classes := []string{"table", "seats-" + strconv.Itoa(len(t.Players)), string(t.Status)}
	if len(t.Players) > 2 {
		classes = append(classes, "crowded")
	}
	if t.MyMove() {
		classes = append(classes, parts.Pick(len(t.held) > 1, "my-move shared", "my-move"))
	}
	switch {
	case t.Intent == nil:
	case t.Pace >= time.Second:
		classes = append(classes, "steady")
	case t.Pace >= 400*time.Millisecond:
		classes = append(classes, "brisk")
	}
	return strings.Join(classes, " ")
}

// purpose changes when the main buttons come to act for someone else, or to do something else.
func (t *View) purpose() string {
	if t.MyMove() && len(t.held) > 1 {
		return "seat-" + strconv.Itoa(int(t.Turn.Seat))
	}
	if t.OffersNext() {
		return "next"
	}
	return string(t.Status)
}

// closes is when an open Daily is lost, or zero.
func (t *View) closes() time.Time {
	if t.Setup.Daily == "" || t.Status != engine.Playing || t.replay {
		return time.Time{}
	}
	return t.Setup.Daily.Closes()
}

func (t *View) millisUntil(moment time.Time) int {
	return int(max(0, moment.Sub(t.Now).Milliseconds()))
}

func (t *View) countdown() string {
	if left := t.Deadline.Sub(t.Now); left >= time.Hour {
		return t.w.Span(left)
	}
	seconds := (t.millisUntil(t.Deadline) + 999) / 1000
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}

// resignable lists the viewer's seats that are still in the game.
func (t *View) resignable() []engine.Seat {
	if t.Status != engine.Playing {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(t.held), func(seat engine.Seat) bool { return t.Players[seat].Resigned })
}

// stamp adds what the page alone knows to the table's own.
func (t *View) stamp() string {
	sum := crc32.Update(t.Stamp, crc32.IEEETable, strconv.AppendBool([]byte(t.Advice.Text), t.Chance != nil))
	return strconv.FormatUint(uint64(sum), 36)
}
