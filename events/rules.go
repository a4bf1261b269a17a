package events

import (
	"encoding/json"
	"errors"
	"fmt"

	"tenthousand/engine"
	"tenthousand/engine/rules"
)

// ErrUnknownRule means that a game needs a later release than this.
var ErrUnknownRule = errors.New("it has a house rule that this release does not know")

// ruleFields is a rule set's JSON, by the rules' names.
type ruleFields map[string]json.RawMessage

var knownRules = func() (known ruleFields) {
	text, _ := json.Marshal(rules.Standard()) // neither can fail
	_ = json.Unmarshal(text, &known)
	return known
}()

// decodeCreated refuses a rule that it does not know, since to ignore it would be to play another game.
// A rule that is left out has its default.
func decodeCreated(data []byte) (engine.Event, error) {
	var created struct{ Rules ruleFields }
	if err := json.Unmarshal(data, &created); err != nil {
		return nil, err
	}
	for name := range created.Rules {
		if _, known := knownRules[name]; !known {
			return nil, fmt.Errorf("%w: %.40q", ErrUnknownRule, name)
		}
	}
	return decodeAs[engine.Created](data)
}
