package play

import (
	"testing"
	"time"

	"tenthousand/engine"
)

func TestAComputerWaitsLongerOnAPersonsBustThanOnTheirBank(t *testing.T) {
	after := func(kind engine.Kind, end engine.TurnEnd) time.Duration {
		players := []engine.Player{{Occupant: engine.Occupant{Kind: kind}}, {Occupant: engine.Occupant{Kind: engine.Easy}}}
		return pause(engine.State{Players: players, Turn: engine.Turn{Seat: 1}, Last: &engine.PastTurn{End: end}}, time.Second)
	}
	if bank, bust, other := after(engine.Person, engine.EndBanked), after(engine.Person, engine.EndBusted), after(engine.Hard, engine.EndBusted); bank >= other || other >= bust {
		t.Errorf("it waits %v on a bank, %v on a bust, and %v on another computer's", bank, bust, other)
	}
}
