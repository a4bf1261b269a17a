package lobby

import (
	"regexp"
	"strings"
	"testing"
)

func FuzzParseCode(f *testing.F) {
	for _, typed := range []string{"BCDFGH", "bcd fgh", " bcd-fgh.", "BCDFG", "BCAFGH", "ßCDFG", "BC\x00FGH"} {
		f.Add(typed)
	}
	shape := regexp.MustCompile(`^[` + codeLetters + `]{6}$`)
	f.Fuzz(func(t *testing.T, typed string) {
		code, ok := parseCode(typed)
		if ok != shape.MatchString(code) {
			t.Fatalf("%q is read as %q, %t", typed, code, ok)
		}
		if again, _ := parseCode(strings.Join(strings.Split(strings.ToLower(code), ""), " ")); ok && again != code {
			t.Fatalf("%s, spelled out in small letters, is read as %s", code, again)
		}
	})
}
