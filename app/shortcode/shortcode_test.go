package shortcode

import (
	"regexp"
	"strings"
	"testing"
)

func FuzzParse(f *testing.F) {
	for _, typed := range []string{"BCDFGH", "bcd fgh", " bcd-fgh.", "BCDFG", "BCAFGH", "ßCDFG", "BC\x00FGH"} {
		f.Add(typed)
	}
	shape := regexp.MustCompile(`^[` + Letters + `]{6}$`)
	f.Fuzz(func(t *testing.T, typed string) {
		code, ok := Table.Parse(typed)
		if ok != shape.MatchString(code) {
			t.Fatalf("%q is read as %q, %t", typed, code, ok)
		}
		if again, _ := Table.Parse(strings.Join(strings.Split(strings.ToLower(code), ""), " ")); ok && again != code {
			t.Fatalf("%s, spelled out in small letters, is read as %s", code, again)
		}
	})
}

func TestANewCodeIsOfItsKindAloneAndDrawsOnEveryLetter(t *testing.T) {
	var all strings.Builder
	for range 200 {
		code := Device.New()
		read, ok := Device.Parse(Grouped(code))
		if _, forTable := Table.Parse(code); !ok || read != code || forTable {
			t.Fatalf("%s is read as %s", code, read)
		}
		all.WriteString(code)
	}
	if missing := strings.Trim(Letters, all.String()); missing != "" {
		t.Errorf("some of %s are never drawn", missing)
	}
}
