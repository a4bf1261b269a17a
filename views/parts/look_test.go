package parts

import (
	"testing"

	"tenthousand/engine"
)

func TestATableThatWasGivenNoLooksHasOneForEachOfTwelveSeats(t *testing.T) {
	drawn := map[Look]bool{}
	for seat := range engine.Seat(engine.MaxPadSeats) {
		look := Looks(nil).Of(seat)
		if drawn[look] || look.Face() == nil || look.Class() == "" {
			t.Errorf("seat %d has %v", seat, look)
		}
		drawn[look] = true
	}
}
