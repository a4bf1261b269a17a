package site

import "tenthousand/app/club"

// The key is in a cookie and not in the address, so that a link copied from a television opens only the game on it.
const televisionCookie = "tenthousand_television"

// TelevisionKey is the one that this browser was last given, or empty.
func (r *Request) TelevisionKey() club.TelevisionKey {
	return club.TelevisionKey(r.Cookies(televisionCookie))
}

// KeepTelevisionKey replaces this browser's. An empty key only takes the old one away.
func (r *Request) KeepTelevisionKey(key club.TelevisionKey) {
	if key == "" {
		r.dropCookie(televisionCookie)
		return
	}
	r.keepCookie(televisionCookie, string(key))
}
