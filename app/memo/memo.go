// Package memo remembers what is costly to work out, within a budget.
package memo

import (
	"math"
	"sync"
	"sync/atomic"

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
	done   atomic.Bool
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
		e = &entry[Value]{value: sync.OnceValues(work), weight: weight}
		c.add(key, e)
	}
	c.mu.Unlock()

	value, err := e.value()
	e.done.Store(err == nil)
	if err != nil {
		c.mu.Lock()
		defer c.mu.Unlock()
		if current, _ := c.entries.Peek(key); current == e {
			c.entries.Remove(key)
		}
	}
	return value, err
}

func (c *Cache[Key, Value]) add(key Key, e *entry[Value]) {
	c.entries.Add(key, e)
	for c.spare -= e.weight; c.spare < 0; {
		c.entries.RemoveOldest()
	}
}

// Put remembers a value that was worked out elsewhere, in the place of any other.
func (c *Cache[Key, Value]) Put(key Key, weight int, value Value) {
	e := &entry[Value]{value: func() (Value, error) { return value, nil }, weight: weight}
	e.done.Store(true)
	c.mu.Lock()
	defer c.mu.Unlock()
	c.entries.Remove(key)
	c.add(key, e)
}

// Has reports whether a value has been worked out, or is being.
func (c *Cache[Key, Value]) Has(key Key) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.entries.Contains(key)
}

// Peek returns a value if it has been worked out, and never waits. That counts as a use.
func (c *Cache[Key, Value]) Peek(key Key) (value Value, found bool) {
	c.mu.Lock()
	e, known := c.entries.Get(key)
	c.mu.Unlock()
	if found = known && e.done.Load(); found {
		value, _ = e.value()
	}
	return value, found
}
