package events

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"tenthousand/engine"
	"tenthousand/engine/rules"
)

// No node may move in a game whose rules it cannot know. So the stored form of
// a game's first event differs from the public one in two ways:
//
//   - A rule that came after the first release is left out where it has its
//     default. A node refuses any rule that it does not know, and can still play
//     the games that do not use it.
//   - Where such a rule is left, the type is laterCreated. The first release
//     ignores a rule that it does not know, but refuses such a type.
const laterCreated = "created_with_later_rules"

// firstRules are those of the first release. The list never changes.
var firstRules = strings.Fields(`target opening minimum three_ones many straight three_pairs four_and_pair two_triples
	short_straights roll_hot_dice twos_wipe six_wins first ending`)

// ErrUnknownRule means that a game needs a later release than this.
var ErrUnknownRule = errors.New("it has a house rule that this release does not know")

// object is JSON whose fields may be unknown to this release.
type object map[string]json.RawMessage

// defaultRules holds every rule that this release knows.
var defaultRules = func() (ruleSet object) {
	text, _ := json.Marshal(rules.Standard()) // neither can fail
	_ = json.Unmarshal(text, &ruleSet)
	return ruleSet
}()

func rulesOf(created []byte) (event, ruleSet object) {
	// An event that is no such object has no rules, and its decoding says what is wrong.
	_ = json.Unmarshal(created, &event)
	_ = json.Unmarshal(event["rules"], &ruleSet)
	return event, ruleSet
}

// storedForm takes the public JSON of a game's first event.
func storedForm(created []byte, defaults object) []byte {
	event, ruleSet := rulesOf(created)
	later := func(name string) bool { return !slices.Contains(firstRules, name) }
	usesLater := func() bool { return slices.ContainsFunc(slices.Collect(maps.Keys(ruleSet)), later) }
	if !usesLater() {
		return created
	}
	maps.DeleteFunc(ruleSet, func(name string, value json.RawMessage) bool {
		return later(name) && bytes.Equal(value, defaults[name])
	})
	if usesLater() {
		event["type"] = json.RawMessage(`"` + laterCreated + `"`)
	}
	event["rules"], _ = json.Marshal(ruleSet) // it has just been read as JSON
	stored, _ := json.Marshal(event)
	return stored
}

func decodeCreated(data []byte) (engine.Event, error) {
	_, ruleSet := rulesOf(data)
	for name := range ruleSet {
		if _, known := defaultRules[name]; !known {
			return nil, fmt.Errorf("%w: %.40q", ErrUnknownRule, name)
		}
	}
	return decodeAs[engine.Created](data)
}
