package player

import (
	"regexp"
	"strings"

	"tenthousand/app/shortcode"
)

// tokenLength is that of [NewToken].
const tokenLength = 26

const halfCode = `[` + shortcode.Letters + `]{4}`

var (
	// A code with a letter that no code has is still a wrong code, and not something else.
	codeShape = regexp.MustCompile(`^[A-Z]{8}$`)
	// The slashes are escaped where a mail or chat service has wrapped the link in one of its own.
	inAddress = regexp.MustCompile(`(?i)(?:/|%2F)link(?:/|%2F)([a-z0-9-]+)(.*)`)
	// Others, such as a club's invitation, can end in what looks like a token.
	anyAddress = regexp.MustCompile(`\S*://\S*`)
	inText     = regexp.MustCompile(`(?i)\b(?:[a-z2-7]{26}(?:[a-z2-7]{8})?|` + halfCode + `[\s\pZ\pP]{0,3}` + halfCode + `)\b`)
	// No token has these digits, which someone who copies one from paper may see in it.
	misread = strings.NewReplacer("0", "O", "1", "I", "8", "B")
)

// ReadToken finds a code or a private link in what was typed or pasted: alone or in an address
// of any host, in either case, broken by spaces or dashes, or among other words.
func ReadToken(typed string) (Token, bool) {
	candidates := []string{inText.FindString(anyAddress.ReplaceAllString(typed, " ")), typed}
	if found := inAddress.FindStringSubmatch(typed); found != nil {
		candidates = []string{found[1], found[1] + found[2], inText.FindString(found[1])}
	}
	for _, candidate := range candidates {
		bare := shortcode.Bare(candidate)
		if Token(bare).IsCode() {
			return Token(bare), true
		}
		long := Token(misread.Replace(bare))
		if long.WellFormed() && (len(long) == tokenLength || len(long) == tokenLength+int(shortcode.Device)) {
			return long, true
		}
	}
	return "", false
}
