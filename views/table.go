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
	Chance  *float64 // seat 0's at the start of this turn; for spectators only
	Advice  Advice   // from a coach or a review

	// Lifted and Typed are what a refused form held.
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

func (t Table) path(action string) string { return GamePath(t.ID) + action }

func (t Table) seated() bool { return len(t.SeatsOf(t.Viewer)) > 0 }

func (t Table) hosting() bool { return t.Viewer != "" && t.Viewer == t.Setup.Host }

// MyMove reports whether the table waits for the viewer.
func (t Table) MyMove() bool { return t.Status == engine.Playing && t.Holds(t.Viewer, t.Turn.Seat) }

func (t Table) computerMoves() bool { return t.Status == engine.Playing && t.Mover().Kind.Computer() }

func (t Table) realDice() bool { return t.Setup.Dice == engine.RealDice }

// isYou is false for every seat of a shared device, where only names make it plain whose turn it is.
func (t Table) isYou(seat engine.Seat) bool {
	viewer := t.Viewer
	if t.replay {
		viewer = t.replayAs
	}
	return t.Holds(viewer, seat) && t.Players[seat].Kind == engine.Person && len(t.SeatsOf(viewer)) == 1
}

// about begins a phrase with a seat's name, or says it to the viewer directly.
func (t Table) about(seat engine.Seat, toYou, ofThem string) line {
	if t.isYou(seat) {
		return line{rest: toYou}
	}
	return line{t.Names[seat], ofThem}
}

func (t Table) class() string {
	classes := []string{"table", "seats-" + strconv.Itoa(len(t.Players)), string(t.Status)}
	if t.Status == engine.Playing {
		classes = append(classes, seatClass(t.Turn.Seat))
	}
	if t.MyMove() {
		classes = append(classes, "my-move")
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

// Stamp changes when the table looks different at the same version. The
// browser swaps in an equal version only if this differs.
func (t Table) Stamp() string {
	looks := fmt.Append(nil, t.Names, t.Deadline.UnixMilli(), t.Rematch, t.Chance != nil, t.Advice.Text)
	return strconv.FormatUint(uint64(crc32.ChecksumIEEE(looks)), 36)
}

// Title is the tab's title, which says when it is the viewer's turn.
func (t Table) Title() string {
	switch {
	case t.MyMove():
		return "● " + t.status().String()
	case t.Status == engine.Waiting && (t.seated() || t.hosting()):
		return "Waiting for players"
	case t.Status == engine.Waiting:
		return "You are invited to a game"
	}
	return t.Matchup()
}

// Matchup names the players, and gives nothing else away.
func (t Table) Matchup() string {
	if len(t.Names) > 3 {
		return fmt.Sprintf("%s and %d others", isolate(t.Names[0]), len(t.Names)-1)
	}
	names := make([]string, len(t.Names))
	for i, name := range t.Names {
		names[i] = isolate(name)
	}
	return strings.Join(names, " v ")
}

func (t Table) millisUntil(moment time.Time) int64 { return max(0, moment.Sub(t.Now).Milliseconds()) }

func (t Table) countdown() string {
	seconds := (t.millisUntil(t.Deadline) + 999) / 1000
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}

// resignable lists the viewer's seats that are still in the game.
func (t Table) resignable() []engine.Seat {
	if t.Status != engine.Playing {
		return nil
	}
	return slices.DeleteFunc(t.SeatsOf(t.Viewer), func(seat engine.Seat) bool { return t.Players[seat].Resigned })
}

// marks are the words that set a game apart from an ordinary one.
func marks(rules engine.Rules, dice engine.DiceKind, daily engine.Day, coached bool) []string {
	words := []string{rulesName(rules)}
	if daily != "" {
		words = []string{"Daily, " + daily.Start().Format("2 January")}
	}
	if dice == engine.RealDice {
		words = append(words, "Real dice")
	}
	if coached {
		words = append(words, "Practice with a coach")
	}
	return words
}

func (t Table) marks() []string {
	words := marks(t.Setup.Rules, t.Setup.Dice, t.Setup.Daily, t.Setup.Coached)
	if t.Setup.Clock > 0 {
		words = append(words, strconv.Itoa(t.Setup.Clock)+" s a move")
	}
	if t.inSeries() {
		words = append(words, "Series "+t.series())
	}
	if len(t.Players) > 2 && slices.ContainsFunc(t.Players, func(p engine.Player) bool { return p.Kind == engine.Hard }) {
		words = append(words, "Hard plays by an estimate here")
	}
	return words
}

func (t Table) inSeries() bool { return t.Setup.RematchOf != "" }

// rematchOffered is false against computers, where the next game needs nobody's consent.
func (t Table) rematchOffered() bool { return t.Rematch != "" && len(t.People()) > 1 }

// seriesWins counts this game too, once it is won.
func (t Table) seriesWins(seat engine.Seat) int {
	if t.Won(seat) {
		return t.Players[seat].Wins + 1
	}
	return t.Players[seat].Wins
}

func (t Table) series() string {
	wins := make([]string, len(t.Players))
	for i := range wins {
		wins[i] = strconv.Itoa(t.seriesWins(engine.Seat(i)))
	}
	return strings.Join(wins, "–")
}
