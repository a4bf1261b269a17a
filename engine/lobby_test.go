package engine

import (
	"strings"
	"testing"

	"tenthousand/engine/refusal"
)

// seated writes who sits where. A seat held for B is "B?", and series wins are stars.
func seated(players []Player) string {
	var words []string
	for _, p := range players {
		words = append(words, name(p.Occupant)+strings.Repeat("?", one(p.Invited))+strings.Repeat("*", p.Wins))
	}
	return strings.Join(words, " ")
}

func TestATableWithNoOpenSeatStartsAtOnce(t *testing.T) {
	g := sit(t, "standard", "A local easy").caused("created started").stands("0 0 0, A to move")
	equal(t, g.SeatsOf("A"), []Seat{0, 1})
	equal(t, []bool{g.Holds("A", 1), g.Holds("A", 2), g.Holds("", 2), g.Holds("A", 3)}, []bool{true, false, false, false})
	refused(t, g.decide(Create{Setup: g.Setup}), ErrStarted)
}

func TestGuestsTakeTheOpenSeatsInOrderAndTheLastStartsTheGame(t *testing.T) {
	g := sit(t, "standard", "open A open").caused("created").refuses("roll 123456", ErrNotStarted).refuses("A resigns", ErrNotStarted)
	g.play("B joins").caused("joined").play("B joins").caused("").play("A joins").caused("")
	g.play("C joins").caused("joined started").play("D joins").caused("")
	equal(t, seated(g.stands("0 0 0, B to move").Players), "B A C")
}

func TestNobodyCannotTakeASeat(t *testing.T) {
	refused(t, sit(t, "standard", "A open").decide(Join{}), ErrNotSeated)
}

func TestAGuestWhoLeavesFreesTheSeat(t *testing.T) {
	g := sit(t, "standard", "A open open open").play("B joins, C joins, B leaves").caused("left")
	equal(t, seated(g.Players), "A open C open")
	g.refuses("B leaves", ErrNotSeated).play("D joins, B joins").refuses("B leaves", ErrStarted)
	equal(t, seated(g.Players), "A D C B")
}

func TestTheTableClosesWhenItsHostLeaves(t *testing.T) {
	sit(t, "standard", "A open open").play("B joins, A leaves").stands("abandoned").play("C joins").caused("")
}

func TestTheHostMayStartWithoutTheOpenSeats(t *testing.T) {
	g := sit(t, "classic", "open A open open").refuses("A starts", ErrTooFewPlayers)
	g.play("B joins, C joins, B leaves").refuses("C starts", ErrNotHost)
	must(t, g.decide(Start{"A"}, 2, 5))
	equal(t, g.last, []Event{Started{Seat: 1, RollOff: [][]RollOffDie{{{0, 2}, {1, 5}}}}})
	equal(t, seated(g.Players), "A C")
	equal(t, []int{g.Players[0].Slot, g.Players[1].Slot}, []int{1, 2})
	g.stands("0 0, C to move").refuses("A starts", ErrStarted)
}

func TestThoseTiedForHighestRollOffAgain(t *testing.T) {
	g := sit(t, "classic", "A B C D", dice(t, "5255 441 36")...).stands("0 0 0 0, C to move")
	equal(t, g.RollOff, [][]RollOffDie{{{0, 5}, {1, 2}, {2, 5}, {3, 5}}, {{0, 4}, {2, 4}, {3, 1}}, {{0, 3}, {2, 6}}})
	g.play("bust, bust").stands("0 0 0 0, A to move")
}

func TestOnlyCreateAppliesToAGameThatDoesNotExist(t *testing.T) {
	for _, c := range []Command{Join{"A"}, Leave{}, Start{}, Roll{}, Bank{}, Resign{}, TimeOut{}, Undo{}, Abandon{}, Close{}} {
		if events, _ := Decide(State{}, c, nil); len(events) > 0 {
			t.Errorf("%T causes %v", c, events)
		}
	}
}

func TestATableThatCannotBePlayedIsRefused(t *testing.T) {
	for _, c := range []struct {
		seats  string
		change func(*Setup)
		want   error
	}{
		{"A", func(*Setup) {}, refusal.Error{Code: "seat_count", Field: "seat", Typed: "1", Most: 8}},
		{"A B C D E F G H I", func(*Setup) {}, refusal.Error{Code: "seat_count", Field: "seat", Typed: "9", Most: 8}},
		{"A wizard", func(*Setup) {}, refusal.NotAChoice("seat", "wizard", "me", "local", "open", "easy", "medium", "hard")},
		{"A B", func(s *Setup) { s.Dice = "loaded" }, refusal.NotAChoice("dice", "loaded", "server", "real", "pad")},
		{"A B", func(s *Setup) { s.Rules.ThreeOnes = 0 }, refusal.NotAChoice("three_ones", "0", "300", "1000")},
		{"A B", func(s *Setup) { s.Clock = 4 }, ClockError("4")},
		{"A B", func(s *Setup) { s.Clock = 601 }, ClockError("601")},
		{"A B", func(s *Setup) { s.Clock = 5 }, nil},
		{"A B", func(s *Setup) { s.Clock = 600 }, nil},
		{"A easy", func(s *Setup) { s.Dice = RealDice }, ErrRealDiceComputer},
		{"A B", func(s *Setup) { s.Dice, s.Clock = RealDice, 30 }, ErrRealDiceClock},
		{"A B", func(s *Setup) { s.Coached = true }, ErrCoachAlone},
		{"open hard", func(s *Setup) { s.Coached = true }, ErrCoachAlone},
		{"A hard", func(s *Setup) { s.Coached = true }, nil},
		{"easy A hard", func(s *Setup) { s.Coached = true }, nil},
		{"easy hard", func(s *Setup) { s.Coached = true }, ErrCoachAlone},
		{"A hard", func(s *Setup) { s.Coached, s.Daily = true, "2027-03-14" }, ErrCoachSameDice},
	} {
		setup := setupOf(t, "standard", c.seats)
		c.change(&setup)
		_, err := Decide(State{}, Create{Setup: setup}, nil)
		equal(t, err, c.want)
	}
}
