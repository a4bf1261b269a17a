// Package events is the log of every game: its events in SQL, their JSON, and the seeds of its dice.
package events

import (
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"tenthousand/engine"
	"tenthousand/engine/rules"
)

// Record is an event with its place in its game.
type Record struct {
	Version int
	At      time.Time
	Event   engine.Event
}

type envelope struct {
	Version int       `json:"version"`
	Type    string    `json:"type"`
	At      time.Time `json:"at"`

	// These are the fields of the commonest events, which then need no second reading.
	Seat    engine.Seat `json:"seat"`
	Turn    int         `json:"turn"`
	Throw   int         `json:"throw"`
	Faces   rules.Dice  `json:"faces"`
	Points  int         `json:"points"`
	Program bool        `json:"program"`
}

func (e *envelope) event(data []byte) (engine.Event, error) {
	switch e.Type {
	case "":
		return nil, errors.New("it has no type")
	case engine.Rolled{}.Type():
		return engine.Rolled{Seat: e.Seat, Turn: e.Turn, Throw: e.Throw, Faces: e.Faces, Program: e.Program}, nil
	case engine.Kept{}.Type():
		return engine.Kept{Seat: e.Seat, Faces: e.Faces, Points: e.Points, Program: e.Program}, nil
	case engine.Banked{}.Type():
		return engine.Banked{Seat: e.Seat, Points: e.Points}, nil
	case engine.Busted{}.Type():
		return engine.Busted{Seat: e.Seat}, nil
	}
	decode, known := decoders[e.Type]
	if !known {
		return nil, fmt.Errorf("its type %q is unknown to this release", e.Type)
	}
	return decode(data)
}

// MarshalJSON writes one flat object: version, type and at, then the event's own fields.
func (r Record) MarshalJSON() ([]byte, error) {
	fields, err := json.Marshal(r.Event)
	if err != nil {
		return nil, err
	}
	head := fmt.Appendf(make([]byte, 0, 80+len(fields)), `{"version":%d,"type":"%s","at":"`, r.Version, r.Event.Type())
	head = append(r.At.UTC().AppendFormat(head, time.RFC3339Nano), `",`...)
	return append(head, fields[len("{"):]...), nil // every event has a field
}

// UnmarshalJSON reads what MarshalJSON writes. It ignores fields that it does
// not know, and refuses an unknown type or house rule.
func (r *Record) UnmarshalJSON(data []byte) error {
	var head envelope
	if err := json.Unmarshal(data, &head); err != nil {
		return err
	}
	event, err := head.event(data)
	if err != nil {
		return err
	}
	*r = Record{Version: head.Version, At: head.At, Event: event}
	return nil
}

var decoders = map[string]func([]byte) (engine.Event, error){
	engine.Created{}.Type():    decodeCreated,
	"created_with_later_rules": decodeCreated, // as the second release stored a game with a rule that the first lacked
	engine.Joined{}.Type():     decodeAs[engine.Joined],
	engine.Left{}.Type():       decodeAs[engine.Left],
	engine.Started{}.Type():    decodeAs[engine.Started],
	engine.TookOver{}.Type():   decodeAs[engine.TookOver],
	engine.Entered{}.Type():    decodeAs[engine.Entered],
	engine.Corrected{}.Type():  decodeCorrected,
	engine.Penalised{}.Type():  decodeAs[engine.Penalised],
	engine.Wiped{}.Type():      decodeAs[engine.Wiped],
	engine.TimedOut{}.Type():   decodeAs[engine.TimedOut],
	engine.Resigned{}.Type():   decodeAs[engine.Resigned],
	engine.Added{}.Type():      decodeAs[engine.Added],
	engine.Passed{}.Type():     decodeAs[engine.Passed],
	engine.Returned{}.Type():   decodeAs[engine.Returned],
	engine.Reordered{}.Type():  decodeAs[engine.Reordered],
	engine.TimeCalled{}.Type(): decodeAs[engine.TimeCalled],
	engine.Cancelled{}.Type():  decodeAs[engine.Cancelled],
	engine.Undone{}.Type():     decodeAs[engine.Undone],
	engine.Settled{}.Type():    decodeAs[engine.Settled],
	engine.Finished{}.Type():   decodeAs[engine.Finished],
}

func decodeAs[E engine.Event](data []byte) (engine.Event, error) {
	var event E
	err := json.Unmarshal(data, &event)
	return event, err
}

// decodeCorrected knows a correction that an earlier release stored by its having no outcome.
func decodeCorrected(data []byte) (engine.Event, error) {
	var event engine.Corrected
	err := json.Unmarshal(data, &event)
	if event.After.Seats == nil {
		return engine.Adjusted{Change: event.Change}, err
	}
	return event, err
}

// Unwrap strips records to their events.
func Unwrap(records []Record) []engine.Event {
	bare := make([]engine.Event, len(records))
	for i, r := range records {
		bare[i] = r.Event
	}
	return bare
}
