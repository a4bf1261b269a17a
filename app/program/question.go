package program

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"tenthousand/engine"
	"tenthousand/engine/rules"
	"tenthousand/events"
)

// question is the line that a program reads.
type question struct {
	Game int `json:"game"` // from 1
	events.Position
}

// answer is the line that it writes.
type answer struct {
	Keep []int  `json:"keep"`
	Move string `json:"move"`
	Take bool   `json:"take"`
}

// Fault is a program's failure to answer with a legal move.
type Fault struct {
	Command  string
	Game     int
	Sent     string
	Answered string // as far as it got
	Problem  error  // completes the sentence "the program …"
}

func (f Fault) Error() string {
	return fmt.Sprintf("in game %d, the program %q %v", f.Game, f.Command, f.Problem)
}

func (f Fault) Unwrap() error { return f.Problem }

// Choose asks for the answer to a throw or to an offer in a numbered game. A turn's first throw is no choice, and is made unasked.
// The error is a [Fault], after which the program has been killed.
func (p *Program) Choose(game int, s engine.State) (engine.Choice, error) {
	q := question{game, events.PositionOf(s)}
	if q.Offer != nil { // so that a program which knows only to pick a move throws afresh
		q.Moves = []engine.Move{{Keep: []int{}, Roll: true}}
	} else if len(q.Moves) == 0 {
		return engine.Choice{}, nil
	}
	sent, err := json.Marshal(q)
	if err != nil {
		return engine.Choice{}, err
	}
	var choice engine.Choice
	answered, err := p.exchange(append(sent, '\n'))
	if err == nil {
		choice, err = read(answered, s)
	}
	if errors.Is(err, context.Canceled) { // which is no fault of the program's
		return choice, err
	}
	if more := p.unasked(); err == nil && len(more) > 0 {
		answered, err = slices.Concat(answered, []byte("\n"), more), errors.New("wrote more than one line"+useStandardError)
	}
	if err != nil {
		p.kill(err)
		return choice, Fault{Command: p.command, Game: game, Sent: string(sent), Answered: string(answered), Problem: err}
	}
	return choice, nil
}

const useStandardError = ". Anything but its answer belongs on standard error"

func read(line []byte, s engine.State) (engine.Choice, error) {
	var a answer
	switch err := json.Unmarshal(line, &a); {
	case !json.Valid(line) && bytes.HasPrefix(line, []byte("{'")):
		return engine.Choice{}, errors.New("wrote something that is not JSON, which has double quotes. In Python, print json.dumps(answer)")
	case !json.Valid(line):
		return engine.Choice{}, errors.New("wrote something that is not JSON" + useStandardError)
	case err != nil || !slices.Contains([]string{"roll", "bank", "take"}, a.Move):
		return engine.Choice{}, errors.New(`must answer like {"keep": [0, 3], "move": "roll"}, with a move of roll, bank or take`)
	}
	choice := engine.Choice{Keep: a.Keep, Bank: a.Move == "bank", Take: a.Move == "take" || a.Take && a.Move == "roll"}
	anyDice := func(_ engine.Address, n int) rules.Dice { return slices.Repeat(rules.Dice{1}, n) }
	if _, err := engine.Decide(s, choice.Command(s.Turn.Seat), anyDice); err != nil {
		return choice, fmt.Errorf("made an illegal move (keep holds positions in faces, from 0): %w", err)
	}
	return choice, nil
}
