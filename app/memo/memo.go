// Package memo remembers what is costly to work out, within a budget.
package memo

import (
	"math"
	"sync"

	"github.com/hashicorp/golang-lru/v2/simplelru"
)

// Cache works out each value once, however many ask together, and forgets the
// longest unused when their weights exceed its budget. It keeps no failure.
type Cache[Key comparable, Value any] struct {
	mu      sync.Mutex
	entries *simplelru.LRU[Key, *entry[Value]]
	spare   int
}

type entry[Value any] struct {
	value  func() (Value, error)
	weight int
}

// New returns an empty cache.
func New[Key comparable, Value any](budget int) *Cache[Key, Value] {
	c := &Cache[Key, Value]{spare: budget}
	// It fails only on a size below 1.
	c.entries, _ = simplelru.NewLRU(math.MaxInt, func(_ Key, e *entry[Value]) { c.spare += e.weight })
	return c
}

// Get returns the value for a key, calling work if nobody has yet. A weight is above 0.
func (c *Cache[Key, Value]) Get(key Key, weight int, work func() (Value, error)) (Value, error) {
	c.mu.Lock()
	e, known := c.entries.Get(key)
	if !known {
		e = &entry[Value]{sync.OnceValues(work), weight}
		c.entries.Add(key, e)
		for c.spare -= weight; c.spare < 0; {
			c.entries.RemoveOldest()
		}
	}
	c.mu.Unlock()

	value, err := e.value()
	if err != nil {
		c.mu.Lock()
		defer c.mu.Unlock()
		if current, _ := c.entries.Peek(key); current == e {
			c.entries.Remove(key)
		}
	}
	return value, err
}
