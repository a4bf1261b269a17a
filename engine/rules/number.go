package rules

import (
	"regexp"
	"strings"
)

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
