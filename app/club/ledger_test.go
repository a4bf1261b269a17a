package club

import (
	"maps"
	"reflect"
	"strconv"
	"testing"
	"time"

	"pgregory.net/rapid"

	"tenthousand/engine"
	"tenthousand/events/projection"
)

func TestALedgerThatIsKeptUpAgreesWithOneReadAfresh(t *testing.T) {
	everyone := []Member{{ID: "ann"}, {ID: "bob"}, {ID: "gran"}, {ID: "tim"}}
	newYear := time.Date(2027, 1, 1, 0, 0, 0, 0, time.UTC).UnixMilli()
	rapid.Check(t, func(t *rapid.T) {
		kept, stored, members := newLedger(), map[engine.GameID]storedResult{}, everyone
		for step := range rapid.IntRange(1, 30).Draw(t, "steps") {
			// Mostly the next game ends, but also one out of order, or an old one changes or is undone.
			n, ended := step, int64(step)
			switch rapid.IntRange(0, 9).Draw(t, "change") {
			case 7:
				ended -= 5
			case 8:
				n = rapid.IntRange(0, step).Draw(t, "game")
			case 9:
				members = everyone[:rapid.IntRange(2, 4).Draw(t, "members")]
			}
			r := storedResult{game: engine.GameID(strconv.Itoa(n)), finished: newYear - 10 + ended}
			for seat, m := range rapid.SliceOfN(rapid.SampledFrom(everyone), 0, 4).Draw(t, "seats") {
				r.members = append(r.members, m.ID)
				best := rapid.IntRange(0, 5).Draw(t, "best")
				r.seats = append(r.seats, projection.SeatResult{Slot: seat, Won: seat == 0, BestTurn: best, Score: 2 * best})
			}
			stored[r.game] = r
			kept.enter(map[engine.GameID]storedResult{r.game: r})
			fresh := newLedger()
			fresh.enter(maps.Clone(stored))
			for _, period := range []Period{AllTime, Year(2026), Year(2027), Tonight(time.UnixMilli(newYear).Add(time.Hour))} {
				if got, want := kept.league(members, period, "ann"), fresh.league(members, period, "ann"); !reflect.DeepEqual(got, want) {
					t.Fatalf("the league of %v is %+v, want %+v", period, got, want)
				}
			}
		}
	})
}
