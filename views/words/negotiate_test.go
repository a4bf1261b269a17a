package words

import (
	"strings"
	"testing"
)

func negotiates(t *testing.T, wants map[string]Language) {
	t.Helper()
	for accepted, want := range wants {
		if got := Negotiate(accepted); got != want {
			t.Errorf("%.40q gets %s, want %s", accepted, got, want)
		}
	}
}

func TestABrowserGetsTheFirstOfItsLanguagesThatThereIs(t *testing.T) {
	negotiates(t, map[string]Language{
		"de-AT,de;q=0.9,en;q=0.8": "de", "es-419": "es", "fr-CA": "fr", "ro-MD": "ro",
		"ja,fr;q=0.5,en;q=0.2": "fr", "en-US,de;q=0.9": "en", "pl,ja": "en", "de;q=0,en": "en",
	})
}

func TestThePseudoLanguageIsOnlyForThoseWhoAskForIt(t *testing.T) {
	negotiates(t, map[string]Language{"": English, "en-GB,en;q=0.9": English, "xx": English, "*": English, ";;q=": English, "en-XA": Pseudo})
}

func TestAnEntryOfAcceptLanguageThatCannotBeReadSpoilsNoOther(t *testing.T) {
	negotiates(t, map[string]Language{
		"de,zz;q=0.1": "de", "zz,fr;q=0.5": "fr", "es;q=0.2, zz, ro;q=0.9": "ro", "de;q=high,fr;q=0.1": "fr", "de;q=0,zz": "en", "zz": "en",
		"de-toolongaregion,en;q=0.5": "de", "\xff,,es": "es", "*;q=0.1,fr": "fr", "de" + strings.Repeat(",zz-a-b", 2000): "de",
	})
}
