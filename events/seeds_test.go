package events_test

import (
	"errors"
	"testing"

	"tenthousand/engine"
	"tenthousand/events"
	"tenthousand/events/store"
	"tenthousand/events/storetest"
)

func TestNodesThatAskTogetherGetOneSeedForTheDay(t *testing.T) {
	storetest.EachMigrated(t, func(t *testing.T, at storetest.Location) {
		nodes := []*store.DB{at.Open(t), at.Open(t)}
		seeds, failures := make([]engine.Seed, 8), make([]error, 8)
		together(8, func(i int) {
			seeds[i], failures[i] = events.SharedSeed(t.Context(), nodes[i%2], engine.Day("2027-03-14").Dice(), events.RandomSeed)
		})
		next, err := events.SharedSeed(t.Context(), nodes[0], engine.Day("2027-03-15").Dice(), events.RandomSeed)
		want(t, errors.Join(append(failures, err)...), nil)
		for _, seed := range seeds {
			if seed != seeds[0] || seed == next || seed == (engine.Seed{}) {
				t.Fatalf("the day's seeds are %x, and the next day's is %x", seeds, next)
			}
		}
	})
}
