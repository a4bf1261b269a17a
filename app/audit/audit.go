// Package audit checks a saved game offline. It works out the command behind
// each event, puts that to the engine again, and compares what comes out.
package audit

import (
	"fmt"
	"io"

	"tenthousand/engine"
	"tenthousand/events"
	"tenthousand/views/words"
)

// Report describes a saved game in which nothing is wrong.
type Report struct {
	ID    engine.GameID
	State engine.State // after the last event
	// DiceChecked is set when the file has the seed. Without it the faces are taken as recorded.
	DiceChecked bool
}

// EventError names the first event that is wrong or missing.
type EventError struct {
	Version int
	Problem string // completes the sentence "event 7 …"
}

func (e EventError) Error() string { return fmt.Sprintf("event %d %s", e.Version, e.Problem) }

// Check reads a game saved as JSON and recomputes all of it. The error is an
// [EventError] where one event is to blame.
func Check(r io.Reader) (Report, error) {
	game, err := read(r)
	if err != nil {
		return Report{}, err
	}
	return checkSaved(game)
}

// CheckDocument is [Check] for a game that has not been through a file.
func CheckDocument(game events.Document) (Report, error) {
	return checkSaved(savedGame{Document: game})
}

func checkSaved(game savedGame) (Report, error) {
	seed, err := parseSeed(game.Seed)
	if err != nil {
		return Report{}, err
	}
	state, err := replay(game, seed)
	if err != nil {
		return Report{}, err
	}
	if err := checkSummary(game.Document, state); err != nil {
		return Report{}, err
	}
	return Report{ID: game.ID, State: state, DiceChecked: seed != nil}, nil
}

// String says what was checked and what was not, a line for each.
func (r Report) String() string {
	return fmt.Sprintf("Game %.40q: %s.\nRules: every event is right (%s in all).\nDice: %s.",
		r.ID, r.summary(), words.In(words.English).Number(r.State.Version), r.dice())
}

func (r Report) summary() string {
	if r.State.HasProgram() {
		return standing(r.State) + "; a program has moved in it"
	}
	return standing(r.State)
}

func (r Report) dice() string {
	switch {
	case r.DiceChecked:
		return "every throw follows from the seed, which matches the commitment " + r.State.Setup.Commitment
	case r.State.Setup.Dice.Own():
		return "not checked, since the players threw real dice and there is no seed"
	case r.State.Setup.Daily != "":
		return "not checked, since a Daily's seed is shown only when its day closes"
	case r.State.Setup.Deal.ID != "":
		return "not checked, since a deal's seed is shown only when it closes"
	case r.State.Status != engine.Over:
		return "not checked, since the seed is shown only when the game is over"
	}
	return "not checked, since the file has no seed"
}

func standing(s engine.State) string {
	switch {
	case s.Status == engine.Waiting:
		return "not started"
	case s.Status == engine.Playing:
		return fmt.Sprintf("unfinished, with scores %v", s.Scores())
	case !s.Result.HasResult():
		return "abandoned"
	case s.Alone():
		return fmt.Sprintf("played alone, for a score of %d", s.Players[0].Score)
	case len(s.Result.Winners) > 0:
		return fmt.Sprintf("won by seats %v, with scores %v", s.Result.Winners, s.Scores())
	}
	return fmt.Sprintf("won by seat %d, with scores %v", *s.Result.Winner, s.Scores())
}
