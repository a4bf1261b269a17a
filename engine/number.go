package engine

import (
	"regexp"
	"strconv"
	"strings"
)

// Thousands writes n with a comma between groups of three digits.
func Thousands(n int) string {
	digits, sign := strconv.Itoa(n), one(n < 0)
	for i := len(digits) - 3; i > sign; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return digits
}

// A separator counts only before exactly three digits, so "5.5" is not 55, and
// never after a lone 0, so "0.500" is not 500.
var typedNumber = regexp.MustCompile(`^(\d{1,9}|[1-9]\d{0,2}([,.'’\p{Zs}]\d{3}){1,2})$`)

// ParseNumber reads a whole number as people type it: 5000, 5,000, 5.000 or 5 000.
func ParseNumber(text string) (int, bool) {
	text = strings.TrimSpace(text)
	if !typedNumber.MatchString(text) {
		return 0, false
	}
	n := 0
	for _, r := range text {
		if '0' <= r && r <= '9' {
			n = n*10 + int(r-'0')
		}
	}
	return n, true
}

// list joins words as a sentence does: "a, b or c".
func list(words []string, conjunction string) string {
	last := len(words) - 1
	if last < 1 {
		return strings.Join(words, "")
	}
	return strings.Join(words[:last], ", ") + " " + conjunction + " " + words[last]
}

var countWords = [...]string{"no", "one", "two", "three", "four", "five", "six"}
