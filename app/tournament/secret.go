package tournament

import (
	"crypto/rand"
	"crypto/subtle"
	"strings"
)

func newSecret() string { return strings.ToLower(rand.Text()) }

func sameSecret(given, kept string) bool {
	return subtle.ConstantTimeCompare([]byte(given), []byte(kept)) == 1
}
