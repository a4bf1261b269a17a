package pattern

import "hash/crc32"

// Key is the number by which generated code finds a message. It follows from the
// message's id alone, so a new message changes no other's.
type Key uint32

// KeyOf returns the key of an id such as "story.banked".
func KeyOf(id string) Key { return Key(crc32.ChecksumIEEE([]byte(id))) }
