package words

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"testing"

	"tenthousand/engine"
	"tenthousand/engine/refusal"
)

func TestEveryRefusalsCodeHasWordsAndAllSuchWordsHaveACode(t *testing.T) {
	english, codes := From(t.Context()), map[string]bool{}
	for _, found := range regexp.MustCompile(`Code(?:: |\(| = )"([a-z_]+)"`).FindAllStringSubmatch(source(t, "engine", "events", "app"), -1) {
		codes[found[1]] = true
		if _, ok := english.messages["by_refusal."+found[1]]; !ok {
			t.Errorf("the code %s has no words", found[1])
		}
		if text := english.Refusal(refusal.Error{Code: refusal.Code(found[1]), Count: 2}); strings.Contains(text, "{") {
			t.Errorf("%s names an argument that a refusal does not have: %s", found[1], text)
		}
	}
	for id := range english.messages {
		if code, ok := strings.CutPrefix(id, "by_refusal."); ok && !codes[code] {
			t.Errorf("nothing is refused with %s", code)
		}
	}
}

func TestACommandSaysARefusalAsAClauseAndAnyOtherErrorAsItIs(t *testing.T) {
	short := refusal.Error{Code: "short_of_opening", Count: 50, Least: 1000}
	for want, err := range map[string]error{
		"the disk is full": errors.New("the disk is full"),
		"you need 50 more to open: a first bank is at least 1,000": short,
		"event 7 (this game is over) is wrong":                     fmt.Errorf("event 7 (%w) is wrong", engine.ErrOver),
		"there are no exact odds under the rule three_busts":       refusal.Error{Code: "no_exact_odds", Field: "three_busts"},
		`dice must be server or real, not "loaded"`:                refusal.NotAChoice("dice", "loaded", "server", "real"),
	} {
		if got := ForCommands(err); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
