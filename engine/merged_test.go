package engine

import (
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func TestAMergedGameIsWhatItsEventsWouldMakeHadTheyNamedTheHeir(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		absorbed := rapid.SampledFrom([]PlayerID{"A", "B"}).Draw(t, "absorbed")
		named := func(id PlayerID) PlayerID {
			if id == absorbed {
				return "H"
			}
			return id
		}
		setup := anySetup(t)
		heirs := setup
		heirs.Host, heirs.Seats = named(setup.Host), slices.Clone(setup.Seats)
		for i := range heirs.Seats {
			heirs.Seats[i].Player = named(heirs.Seats[i].Player)
		}
		s, twin, want := Evolve(State{}, Created{setup}), Evolve(State{}, Created{setup}), Evolve(State{}, Created{heirs})
		for range 100 {
			e := anyEvent(t, s)
			if next, err := Fold(s, e); err != nil || next.Status == Over {
				continue
			}
			s, twin = Evolve(s, e), Evolve(twin, e)
			if joined, is := e.(Joined); is {
				e = Joined{joined.Seat, named(joined.Player)}
			}
			want = Evolve(want, e)
		}
		if got := s.Merged(absorbed, "H"); !reflect.DeepEqual(got, want) {
			t.Fatalf("got %+v\nwant %+v", got, want)
		}
		if slices.Contains(s.Named(), "H") || !reflect.DeepEqual(s.undo, twin.undo) {
			t.Fatal("the state that it was made from has changed")
		}
	})
}

func TestAPlayerWhoMeetsThemselvesTakesNothingFromTheOthers(t *testing.T) {
	for seats, want := range map[string][]Seat{"A B": nil, "A B C": {2}, "A B easy": nil, "B C": {0, 1}} {
		s := sit(t, "standard,first=host", seats).Merged("B", "A")
		if got := s.Counted(); !slices.Equal(got, want) {
			t.Errorf("of %s, %v count", seats, got)
		}
	}
	s := create(t, DailySetup("2027-01-01", "A")).State
	if s.Repeat = true; s.Counts() || !s.Uncounted(0) {
		t.Error("the later of two Dailies counts")
	}
}
