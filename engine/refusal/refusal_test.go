package refusal

import (
	"errors"
	"fmt"
	"strings"
	"testing"
)

func TestARefusalIsKnownByItsCodeWhateverItsArgumentsAndWrapping(t *testing.T) {
	err := fmt.Errorf("reading the form: %w", NotAChoice("dice", "loaded", "server", "real"))
	if why, ok := Of(err); !ok || why.Field != "dice" {
		t.Errorf("got %#v, %t", why, ok)
	}
	if !errors.Is(err, Error{Code: "not_a_choice"}) || errors.Is(err, Error{Code: "over"}) {
		t.Errorf("%v is not told from other codes", err)
	}
}

func TestOnlyARefusalHasAKind(t *testing.T) {
	if stale := (Error{Kind: Stale}); !Is(stale, Missing, Stale) || Is(stale, Invalid) {
		t.Error("a refusal is not told by its kind")
	}
	for _, err := range []error{nil, errors.New("the disk is full")} {
		if _, ok := Of(err); ok || Is(err, Invalid) {
			t.Errorf("%v is taken for a refusal", err)
		}
	}
}

func TestALogQuotesOnlyTheStartOfWhatWasTyped(t *testing.T) {
	got := NotAChoice("dice", " \n"+strings.Repeat("é", 99)).Error()
	if want := `refused: not_a_choice (dice "` + strings.Repeat("é", 40) + `…")`; got != want {
		t.Errorf("got %s", got)
	}
}
