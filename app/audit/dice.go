package audit

import (
	"encoding/hex"
	"errors"
	"fmt"
	"slices"

	"tenthousand/engine"
	"tenthousand/engine/rules"
)

func parseSeed(text *string) (*engine.Seed, error) {
	if text == nil {
		return nil, nil
	}
	seed, ok := parseHex32(*text)
	if !ok {
		return nil, errors.New(`the file's "seed" is not 64 hexadecimal digits`)
	}
	return new(engine.Seed(seed)), nil
}

func parseHex32(text string) ([32]byte, bool) {
	decoded, err := hex.DecodeString(text)
	if err != nil || len(decoded) != 32 {
		return [32]byte{}, false
	}
	return [32]byte(decoded), true
}

// checkSetup judges what the engine takes on trust in the first event.
func checkSetup(setup engine.Setup, seed *engine.Seed) error {
	_, committed := parseHex32(setup.Commitment)
	daily := engine.DailySetup(setup.Daily, setup.Host)
	if setup.IsPar() {
		daily = daily.Par()
	}
	var problem string
	switch {
	case setup.Dice.Own() && (seed != nil || setup.Commitment != ""):
		problem = "the game has real dice, so it should have neither a commitment nor a seed"
	case seed != nil && seed.Commitment() != setup.Commitment:
		problem = fmt.Sprintf("its commitment is %.64q, but the file's seed has the commitment %q", setup.Commitment, seed.Commitment())
	case setup.Dice == engine.ServerDice && !committed:
		problem = "it should have had a commitment of 64 hexadecimal digits"
	case setup.Daily != "" && (setup.Rules != daily.Rules || !slices.Equal(setup.Seats, daily.Seats)):
		problem = "a Daily should have been its player against medium, under the standard rules"
	case setup.Deal.ID != "" && (len(setup.Seats) != 1 || setup.Dice != engine.ServerDice):
		problem = "a deal should have been played alone, with the server's dice"
	default:
		return nil
	}
	return EventError{Version: 1, Problem: "is wrong: " + problem}
}

// throw is the game's [engine.Thrower]. Without a seed it gives the recorded
// faces. Where those are missing or impossible it gives stand-ins, from which
// the record then differs.
func (r *replayer) throw(at engine.Address, n int) rules.Dice {
	switch {
	case r.seed != nil:
		return r.seed.Throw(at, n)
	case at.Turn == 0:
		return r.recordedRollOff(at)
	}
	return r.recordedThrow(n)
}

func (r *replayer) recordedThrow(n int) rules.Dice {
	next := r.Version
	if _, takes := r.game.Events[next].Event.(engine.TookOver); takes && next+1 < len(r.game.Events) {
		next++
	}
	rolled, _ := r.game.Events[next].Event.(engine.Rolled)
	if len(rolled.Faces) != n || rolled.Faces.Validate() != nil {
		return slices.Repeat(rules.Dice{1}, n)
	}
	return rolled.Faces
}

func (r *replayer) recordedRollOff(at engine.Address) rules.Dice {
	// The start follows the table's making, or one player's joining of every seat at most.
	ahead := r.game.Events[r.Version:min(r.Version+engine.MaxSeats+1, len(r.game.Events))]
	for _, record := range ahead {
		started, _ := record.Event.(engine.Started)
		if at.Throw > len(started.RollOff) {
			continue
		}
		for _, die := range started.RollOff[at.Throw-1] {
			if thrown := (rules.Dice{die.Face}); die.Seat == at.Seat && thrown.Validate() == nil {
				return thrown
			}
		}
	}
	return engine.Seed{}.Throw(at, 1) // varied, so that the roll-off ends
}
