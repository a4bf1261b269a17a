package audit

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"time"

	"tenthousand/events"
)

func decodeRecords(list json.RawMessage) ([]events.Record, error) {
	decoder := json.NewDecoder(bytes.NewReader(list))
	if _, err := decoder.Token(); err != nil {
		return nil, err
	}
	var records []events.Record
	for decoder.More() {
		var record untimedRecord
		if err := decoder.Decode(&record); err != nil {
			return records, plainly(err)
		}
		records = append(records, events.Record(record))
	}
	return records, nil
}

// untimedRecord does without a time that it cannot read. Tools rewrite times in
// their own style, and no check depends on them.
type untimedRecord events.Record

func (r *untimedRecord) UnmarshalJSON(text []byte) error {
	err := (*events.Record)(r).UnmarshalJSON(text)
	if _, badTime := errors.AsType[*time.ParseError](err); !badTime {
		return err
	}
	var fields map[string]json.RawMessage
	if err := json.Unmarshal(text, &fields); err != nil {
		return err
	}
	delete(fields, "at")
	if text, err = json.Marshal(fields); err != nil {
		return err
	}
	return (*events.Record)(r).UnmarshalJSON(text)
}

// plainly rewords the decoder's errors, which speak of Go's types.
func plainly(err error) error {
	mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err)
	switch {
	case !ok:
		return err
	case mismatch.Field == "":
		return errors.New("it is not a JSON object")
	}
	field := mismatch.Field[strings.LastIndex(mismatch.Field, ".")+1:]
	return fmt.Errorf("its %q cannot take a JSON %s", field, clip(mismatch.Value))
}
