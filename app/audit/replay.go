package audit

import (
	"fmt"
	"reflect"

	"tenthousand/engine"
	"tenthousand/events"
	"tenthousand/views/words"
)

// replayer follows a saved game. Its state is built from the engine's events
// and never from the file's, so nothing in a file can corrupt it.
type replayer struct {
	engine.State
	game savedGame
	seed *engine.Seed // nil takes the faces as recorded
}

func replay(game savedGame, seed *engine.Seed) (engine.State, error) {
	r := replayer{game: game, seed: seed}
	for r.Version < len(game.Events) {
		if err := r.step(); err != nil {
			return engine.State{}, err
		}
	}
	// The seed of a Daily or a deal is shown by the clock, perhaps a moment before its games are ended.
	revealedEarly := seed != nil && r.Status != engine.Over && !r.Setup.IsEntry()
	switch {
	case game.unreadable != nil, r.Version == 0, r.keptOnly():
		return engine.State{}, r.absent("it should have been " + awaited(r.State))
	case game.Version > r.Version:
		return engine.State{}, r.absent(fmt.Sprintf("the file says that the game has %d events", game.Version))
	case revealedEarly:
		return engine.State{}, r.absent("the file has the seed, which is shown only once the game is over")
	}
	return r.State, nil
}

// step checks the next event, and those that the engine says must follow it.
func (r *replayer) step() error {
	record := r.game.Events[r.Version]
	if err := r.checkVersion(record); err != nil {
		return err
	}
	want, err := r.recompute(record.Event)
	if err != nil {
		return r.wrong(record, fmt.Sprintf("but %s; it should have been %s", words.ForCommands(err), awaited(r.State)))
	}
	for _, event := range want {
		if err := r.expect(event); err != nil {
			return err
		}
	}
	return nil
}

func (r *replayer) expect(want engine.Event) error {
	if r.Version == len(r.game.Events) {
		return r.absent("it should have been " + r.describeExpected(want))
	}
	record := r.game.Events[r.Version]
	if err := r.checkVersion(record); err != nil {
		return err
	}
	if !reflect.DeepEqual(record.Event, want) {
		return r.wrong(record, "but it should have been "+r.describeExpected(want))
	}
	r.State = engine.Evolve(r.State, want)
	if _, created := want.(engine.Created); created {
		return checkSetup(r.Setup, r.seed)
	}
	return nil
}

// keptOnly reports whether dice have been kept, which is never stored without the throw or bank that follows.
func (r *replayer) keptOnly() bool { return r.Status == engine.Playing && len(r.Turn.Kept) > 0 }

func (r *replayer) checkVersion(record events.Record) error {
	if record.Version == r.Version+1 {
		return nil
	}
	return r.errorAtNext(fmt.Sprintf("is missing or out of order: the event in its place has version %d", record.Version))
}

func (r *replayer) wrong(record events.Record, why string) error {
	return r.errorAtNext(fmt.Sprintf("is wrong: it is %s, %s", describe(record.Event), why))
}

// absent is an error at the event after the last one that could be read.
func (r *replayer) absent(why string) error {
	if r.game.unreadable != nil {
		return r.errorAtNext("cannot be read: " + clip(words.ForCommands(r.game.unreadable)))
	}
	return r.errorAtNext("is missing: " + why)
}

func (r *replayer) errorAtNext(problem string) error {
	return EventError{Version: r.Version + 1, Problem: problem}
}
