package views

import (
	"fmt"
	"hash/crc32"
	"slices"
	"strconv"
	"strings"
	"time"

	"tenthousand/engine"
)

// Table is a game at one version, as one viewer sees it. Live play, spectating
// and replay all show this same table.
type Table struct {
	ID engine.GameID
	engine.State
	Names  []string        // by seat
	Viewer engine.PlayerID // empty for a spectator
	Risks  [engine.AllDice + 1]float64

	// Intent is what the computer that is moving will keep. The dice rise partway through its Pace.
	Intent []int
	Pace   time.Duration

	Now      time.Time
	Deadline time.Time // of the move; zero where no clock runs
	PassAt   time.Time // when the viewer may pass the mover's turn; zero for never

	Rematch engine.GameID
	// RematchStatus and RematchPlaces say how that game stands.
	RematchStatus engine.Status
	RematchPlaces []engine.Place

	TakesGuests bool // the table's link was an invitation
	MayAsk      bool // one more latecomer can ask for a seat in the rematch
	Requests    []SeatRequest

	Chance *float64 // seat 0's at the start of this turn; for spectators only
	Advice Advice   // from a coach or a review

	// Lifted and Typed are what a refused form held, or an undone move.
	Lifted []int
	Typed  string

	replayAs engine.PlayerID // who is "you" in a replay, which has no controls
	replay   bool
}

// Advice is a remark about a move, and the dice that it points at.
type Advice struct {
	Text string
	Keep []int
}

func (t *Table) path(action string) string { return GamePath(t.ID) + action }

func (t *Table) seated() bool { return len(t.SeatsOf(t.Viewer)) > 0 }

func (t *Table) hosting() bool { return t.Viewer != "" && t.Viewer == t.Setup.Host }

// MyMove reports whether the table waits for the viewer.
func (t *Table) MyMove() bool { return t.Status == engine.Playing && t.Holds(t.Viewer, t.Turn.Seat) }

func (t *Table) computerMoves() bool { return t.Status == engine.Playing && t.Mover().Kind.Computer() }

func (t *Table) realDice() bool { return t.Setup.Dice == engine.RealDice }

// isYou is false for every seat of a shared device, where only names make it plain whose turn it is.
func (t *Table) isYou(seat engine.Seat) bool {
	viewer := t.Viewer
	if t.replay {
		viewer = t.replayAs
	}
	return t.Holds(viewer, seat) && t.Players[seat].Kind == engine.Person && len(t.SeatsOf(viewer)) == 1
}

// about begins a phrase with a seat's name, or says it to the viewer directly.
func (t *Table) about(seat engine.Seat, toYou, ofThem string) line {
	if t.isYou(seat) {
		return line{rest: toYou}
	}
	return line{t.Names[seat], ofThem}
}

func (t *Table) class() string {
	classes := []string{"table", "seats-" + strconv.Itoa(len(t.Players)), string(t.Status)}
	if t.MyMove() {
		classes = append(classes, pick(len(t.SeatsOf(t.Viewer)) > 1, "my-move shared", "my-move"))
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

// stamp changes when the table looks different at the same version. The
// browser swaps in an equal version only if this differs.
func (t *Table) stamp() string {
	looks := fmt.Append(nil, t.Names, t.Deadline.UnixMilli(), t.Rematch, t.RematchStatus, t.RematchPlaces, t.Requests, t.Chance != nil, t.Advice.Text)
	return strconv.FormatUint(uint64(crc32.ChecksumIEEE(looks)), 36)
}

// purpose changes when the main buttons come to act for someone else, or to do something else.
func (t *Table) purpose() string {
	if t.MyMove() && len(t.SeatsOf(t.Viewer)) > 1 {
		return "seat-" + strconv.Itoa(int(t.Turn.Seat))
	}
	return string(t.Status)
}

// closes is when an open Daily is lost, or zero.
func (t *Table) closes() time.Time {
	if t.Setup.Daily == "" || t.Status != engine.Playing || t.replay {
		return time.Time{}
	}
	return t.Setup.Daily.Closes()
}

func (t *Table) millisUntil(moment time.Time) int64 { return max(0, moment.Sub(t.Now).Milliseconds()) }

func (t *Table) countdown() string {
	seconds := (t.millisUntil(t.Deadline) + 999) / 1000
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}

// resignable lists the viewer's seats that are still in the game.
func (t *Table) resignable() []engine.Seat {
	if t.Status != engine.Playing {
		return nil
	}
	return slices.DeleteFunc(t.SeatsOf(t.Viewer), func(seat engine.Seat) bool { return t.Players[seat].Resigned })
}
