package events_test

import (
	"bytes"
	"encoding/json"
	"strings"
	"testing"

	"tenthousand/engine"
	"tenthousand/engine/rules"
	"tenthousand/events"
	"tenthousand/events/store"
	"tenthousand/events/storetest"
)

func createdJSON(t *testing.T, replacements ...string) []byte {
	t.Helper()
	text, err := json.Marshal(events.Record{Version: 1, Event: engine.Created{Setup: engine.DailySetup("2027-03-14", "ann")}})
	if err != nil {
		t.Fatal(err)
	}
	return []byte(strings.NewReplacer(replacements...).Replace(string(text)))
}

func TestARuleThatAStoredGameLacksHasItsDefault(t *testing.T) {
	var r events.Record
	if err := json.Unmarshal(createdJSON(t, `"many":"double",`, "", `"straight":1500,`, ""), &r); err != nil {
		t.Fatal(err)
	}
	if s, err := engine.Fold(engine.State{}, r.Event); err != nil || s.Setup.Rules != rules.Standard() {
		t.Errorf("the rules are %+v (%v)", s.Setup.Rules, err)
	}
}

func TestEitherStoredTypeOfAFirstEventReadsAsCreatedUnlessARuleIsUnknown(t *testing.T) {
	for _, stored := range []string{`"created"`, `"created_with_later_rules"`} {
		var r events.Record
		want(t, json.Unmarshal(createdJSON(t, `"created"`, stored), &r), nil)
		if public, _ := json.Marshal(r); !bytes.Equal(public, createdJSON(t)) {
			t.Errorf("%s reads back as %s", stored, public)
		}
		want(t, json.Unmarshal(createdJSON(t, `"created"`, stored, `"target"`, `"jokers":2,"target"`), &r), events.ErrUnknownRule)
	}
}

func TestAFirstEventIsStoredInItsPublicForm(t *testing.T) {
	t.Parallel()
	db, public := storetest.MigratedSQLite(t).Open(t), createdJSON(t, `"piggyback":false`, `"piggyback":true`)
	want(t, events.Append(db, "a", []events.Message{{Version: 1, JSON: public}}), nil)
	if stored, _, err := store.Find[[]byte](t.Context(), db, `SELECT body FROM events`); !bytes.Equal(stored, public) {
		t.Errorf("it is stored as %s (%v)", stored, err)
	}
}
