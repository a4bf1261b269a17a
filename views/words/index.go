package words

import "tenthousand/views/words/pattern"

// index finds a message by its key. A table has dozens of messages and is drawn at
// every move, so this is an array: a key's message is at its remainder, or just after.
type index [1 << 13]*message

func (x *index) add(m *message) {
	place := x.placeOf(m.key)
	if other := x[place]; other != nil {
		panic("rename " + m.id + ": it has the same key as " + other.id)
	}
	x[place] = m
}

func (x *index) find(key pattern.Key) *message { return x[x.placeOf(key)] }

func (x *index) placeOf(key pattern.Key) pattern.Key {
	const size = pattern.Key(len(x))
	place := key % size
	for x[place] != nil && x[place].key != key {
		place = (place + 1) % size
	}
	return place
}
