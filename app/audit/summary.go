package audit

import (
	"cmp"
	"fmt"
	"reflect"

	"tenthousand/engine"
	"tenthousand/events"
)

// checkSummary compares the fields beside the events with the state that the events give.
func checkSummary(got events.Document, s engine.State) error {
	want := events.NewDocument(got.ID, s, nil, nil)
	if got.Moves == nil { // earlier releases listed none
		got.Moves = want.Moves
	}
	return cmp.Or(
		same("version", got.Version, want.Version),
		same("status", got.Status, want.Status),
		same("seat", got.Seat, want.Seat),
		same("faces", got.Faces, want.Faces),
		same("turn_points", got.TurnPoints, want.TurnPoints),
		same("offer", got.Offer, want.Offer),
		same("scores", got.Scores, want.Scores),
		same("winner", got.Winner, want.Winner),
		same("winners", got.Winners, want.Winners),
		same("tournament", got.Tournament, want.Tournament),
		same("result_points", got.ResultPoints, want.ResultPoints),
		same("commitment", got.Commitment, want.Commitment),
		same("program", got.Program, want.Program),
		same("moves", got.Moves, want.Moves),
	)
}

func same[T any](field string, got, want T) error {
	if reflect.DeepEqual(got, want) {
		return nil
	}
	return fmt.Errorf("the file's %q is %s, but by its events it should have been %s", field, asJSON(got), asJSON(want))
}
