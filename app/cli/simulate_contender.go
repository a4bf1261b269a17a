package cli

import (
	"fmt"
	"io"
	"os"
	"strings"
	"sync"

	"tenthousand/engine"
	"tenthousand/engine/bot"
	"tenthousand/engine/bot/match"
	"tenthousand/engine/solver"
)

// contender is a level, one of the yardsticks that the levels are measured by, or a program.
type contender string

const (
	hardOnPoints contender = "hard-points"
	pointsAlone  contender = "points"
)

func (c contender) check() error {
	level, _ := c.blind()
	command, isProgram := c.command()
	if isProgram && command != "" || level.Computer() || c == hardOnPoints || c == pointsAlone {
		return nil
	}
	return fmt.Errorf(`%q is none of easy, medium, hard, hard-points, points, easy-blind, medium-blind and hard-blind; `+
		`a program goes in quotes with its arguments, as in "exec:python3 bot.py"`, c)
}

// command is what starts a program, and whether this is one.
func (c contender) command() (string, bool) { return strings.CutPrefix(string(c), "exec:") }

// blind is the level that plays as if it were alone, and whether this is one.
func (c contender) blind() (engine.Kind, bool) {
	level, blind := strings.CutSuffix(string(c), "-blind")
	return engine.Kind(level), blind
}

func (c contender) computer(computers *bot.Bot, table *solver.Odds) match.Player {
	if level, blind := c.blind(); blind {
		return func(s engine.State) engine.Choice { return computers.Blind(level, s) }
	}
	switch c {
	case hardOnPoints:
		return computers.ForPointsThenWin
	case pointsAlone:
		return computers.ForPoints
	default:
		return func(s engine.State) engine.Choice { return computers.Choose(engine.Kind(c), s, table) }
	}
}

// shared is a writer for several programs at once. A file is handed to them as it is.
func shared(w io.Writer) io.Writer {
	if file, is := w.(*os.File); is {
		return file
	}
	return &lockedWriter{w: w}
}

type lockedWriter struct {
	mu sync.Mutex
	w  io.Writer
}

func (l *lockedWriter) Write(p []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.w.Write(p)
}
