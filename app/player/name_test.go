package player

import (
	"strings"
	"testing"
	"unicode/utf8"

	"tenthousand/engine/refusal"
	"tenthousand/views/words"
)

const family = "👨\u200d👩\u200d👧\u200d👦"

var acceptedNames = map[string]string{
	"  Ann \t\n":             "Ann",
	"Ann\u00a0  Marie":       "Ann Marie",
	"Zoe\u0308":              "Zoë",
	"\u200fשרה\u200e":        "שרה",
	"\ufeffAnn":              "Ann",
	"علی\u200cرضا":           "علی\u200cرضا",
	"山田\u3000太郎":             "山田 太郎",
	"<b>O'Neil & Co":         "<b>O'Neil & Co",
	family:                   family,
	strings.Repeat("é", 24):  strings.Repeat("é", 24),
	strings.Repeat("🇬🇧", 24): strings.Repeat("🇬🇧", 24),
}

var refusedNames = map[string]string{
	"":                                  "visible",
	"\u200b\u00a0":                      "visible",
	"\u3164\u2800":                      "visible",
	"\u0301\u200d":                      "visible",
	"An\nn":                             "control",
	"Ann\x00":                           "control",
	"\u202eAnn":                         "control",
	"A\u2066nn":                         "control",
	"A\u2028nn":                         "control",
	"Ann\xff":                           "UTF-8",
	strings.Repeat("a", 25):             "has 25",
	strings.Repeat(family, 9):           "200 bytes",
	"a" + strings.Repeat("\u0321", 100): "200 bytes",
}

func TestNamesOfAnyScriptAreTrimmedAndNormalised(t *testing.T) {
	for typed, want := range acceptedNames {
		if got, err := CleanName(typed); got != want || err != nil {
			t.Errorf("%q became %q, %v; want %q", typed, got, err, want)
		}
	}
}

func TestARefusedNameSaysWhy(t *testing.T) {
	for typed, why := range refusedNames {
		if got, err := CleanName(typed); !refusal.Is(err, refusal.Invalid) || !strings.Contains(words.ForCommands(err), why) {
			t.Errorf("%q became %q, %v; want a refusal about %s", typed, got, err, why)
		}
	}
}

func TestEveryGeneratedNameIsOneThatCouldBeChosen(t *testing.T) {
	seen := map[string]bool{}
	for range 2000 {
		name := words.From(t.Context()).Name(Profile{ID: Newcomer(NewToken()).ID}.Called())
		if clean, err := CleanName(name); clean != name {
			t.Fatalf("%q: %v", name, err)
		}
		seen[name] = true
	}
	if len(seen) < 500 {
		t.Errorf("only %d names among 2,000 players", len(seen))
	}
}

func FuzzCleanName(f *testing.F) {
	for _, names := range []map[string]string{acceptedNames, refusedNames} {
		for typed := range names {
			f.Add(typed)
		}
	}
	f.Fuzz(func(t *testing.T, typed string) {
		name, err := CleanName(typed)
		if err != nil {
			if !refusal.Is(err, refusal.Invalid) {
				t.Fatalf("%q: %v is no refusal", typed, err)
			}
			return
		}
		if name == "" || len(name) > 200 || !utf8.ValidString(name) || strings.ContainsAny(name, "\x00\r\n\u202e\u2067") {
			t.Fatalf("%q was accepted as %q", typed, name)
		}
		if again, err := CleanName(name); again != name {
			t.Fatalf("%q became %q, and then %q (%v)", typed, name, again, err)
		}
	})
}
