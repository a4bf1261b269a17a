package rules

import (
	"strconv"
	"testing"
)

func TestNumbersAreReadAsPeopleTypeThem(t *testing.T) {
	for _, typed := range []string{"5000", "5,000", "5.000", "5 000", "5\u00a0000", "5\u202f000", "5'000", " 5000\n", "05000"} {
		if n, ok := ParseNumber(typed); n != 5000 || !ok {
			t.Errorf("%q is %d, %v", typed, n, ok)
		}
	}
}

func TestWhatIsNotPlainlyAWholeNumberIsNotGuessedAt(t *testing.T) {
	for _, typed := range []string{"", "5.5", "5,00", "0.500", "5000.000", "-50", "5k", "1e3", ",500", "99999999999999999999"} {
		if n, ok := ParseNumber(typed); ok {
			t.Errorf("%q is read as %d", typed, n)
		}
	}
}

func FuzzParseNumber(f *testing.F) {
	for _, seed := range []string{"0", "5000", "5,000", "999.999.999", "5.5", "٥"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		n, ok := ParseNumber(text)
		if !ok {
			equal(t, n, 0)
			return
		}
		again, ok := ParseNumber(strconv.Itoa(n))
		if !ok || again != n {
			t.Errorf("%q is %d, but %s is %d, %v", text, n, strconv.Itoa(n), again, ok)
		}
	})
}
