package engine

import (
	"testing"
	"time"

	"tenthousand/engine/rules"
)

func met(t *testing.T, how Meeting, clock int) *table {
	setup := setupOf(t, "first=host", "A B")
	setup.Met, setup.Clock = how, clock
	return create(t, setup)
}

func TestAGameBetweenStrangersIsCalledOffUntilBothHaveMoved(t *testing.T) {
	for moves, calledOff := range map[string]bool{
		"timeout": true, "bust, timeout": true, "A resigns": true, "bank 500, B resigns": true,
		"roll 123456, timeout": false, "bust, roll 123456, timeout": false, "bust, bust, timeout": false, "bust, bust, A resigns": false,
	} {
		g := met(t, Paired, PairedClock).play(moves)
		if g.CalledOff() != calledOff || calledOff && g.Result.Winner != nil {
			t.Errorf("after %s: %s", moves, g.position())
		}
	}
	equal(t, met(t, "", PairedClock).play("timeout").Status, Playing)
}

func TestOnlyStrangersGetNoMoreForAFirstMove(t *testing.T) {
	equal(t, met(t, Paired, 30).MoveTime(), 30*time.Second)
	equal(t, met(t, Challenged, 30).MoveTime(), 5*time.Minute)
	equal(t, met(t, "", ThreeDays).MoveTime(), 72*time.Hour)
}

func TestOnlyTheChallengedCanTakeOrDeclineTheSeat(t *testing.T) {
	g := create(t, ChallengeSetup("A", "B", rules.Standard(), OneDay))
	equal(t, len(g.SeatsFor("C")), 0)
	refused(t, g.decide(Leave{Player: "C"}), ErrNotSeated)
	must(t, g.decide(Leave{Player: "B"}))
	seat, declined := g.caused("left finished").Decliner()
	equal(t, []any{seat, declined, g.CalledOff()}, []any{Seat(1), true, false})
}
