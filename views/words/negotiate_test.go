package words

import (
	"strings"
	"testing"
)

func TestAnEntryOfAcceptLanguageThatCannotBeReadSpoilsNoOther(t *testing.T) {
	for accepted, want := range map[string]Language{
		"de,zz;q=0.1": "de", "zz,fr;q=0.5": "fr", "es;q=0.2, zz, ro;q=0.9": "ro", "de;q=high,fr;q=0.1": "fr", "de;q=0,zz": "en", "zz": "en",
		"de-toolongaregion,en;q=0.5": "de", "\xff,,es": "es", "*;q=0.1,fr": "fr", "de" + strings.Repeat(",zz-a-b", 2000): "de",
	} {
		if got := Negotiate(accepted); got != want {
			t.Errorf("%.40q gets %s, want %s", accepted, got, want)
		}
	}
}
