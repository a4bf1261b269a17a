package engine

import (
	"testing"
	"time"
)

func TestADayIsTheSameInEveryTimeZone(t *testing.T) {
	home := time.Local
	t.Cleanup(func() { time.Local = home })
	const day Day = "2026-12-31"
	midnight := time.Date(2027, 1, 1, 0, 0, 0, 0, time.UTC)
	for _, zone := range []*time.Location{time.UTC, time.FixedZone("east", 14*3600), time.FixedZone("west", -(9*3600 + 1800))} {
		time.Local = zone
		at := func(after time.Duration) time.Time { return midnight.Add(after).In(zone) }
		equal(t, DayOf(at(-24*time.Hour)), day)
		equal(t, DayOf(at(-time.Nanosecond)), day)
		equal(t, DayOf(at(0)), "2027-01-01")
		equal(t, day.Start().Equal(at(-24*time.Hour)), true)
		equal(t, day.Closed(at(time.Hour-time.Nanosecond)), false)
		equal(t, day.Closed(at(time.Hour)), true)
		equal(t, day.Add(1), "2027-01-01")
		equal(t, Day("2028-03-01").Add(-1), "2028-02-29")
	}
}

func TestOnlyARealDateIsADay(t *testing.T) {
	day, ok := ParseDay("2028-02-29")
	equal(t, day, "2028-02-29")
	equal(t, ok, true)
	for _, text := range []string{"", "today", "2027-02-29", "2026-1-5", "25-12-2026", "2026-12-25T00:00:00Z"} {
		if _, ok := ParseDay(text); ok {
			t.Errorf("%q is taken for a day", text)
		}
	}
}

func TestTheDailyIsAStandardGameStartedByThePlayerAgainstMedium(t *testing.T) {
	want := setupOf(t, "standard", "A medium")
	want.Daily = "2026-12-25"
	equal(t, create(t, DailySetup("2026-12-25", "A")).stands("0 0, A to move").Setup, want)
}

func TestADailyLeftOpenIsLostWhenItsDayClosesWhateverTheScore(t *testing.T) {
	g := create(t, DailySetup("2026-12-25", "A")).play("bank 5200, bank 300")
	must(t, g.decide(Close{}))
	equal(t, g.stands("5200 300, medium wins by day_closed").Result.ResultPoints, []int{20, 100})
	refused(t, g.decide(Close{}), ErrOver)
	ordinary := sit(t, "standard", "A medium")
	must(t, ordinary.decide(Close{}))
	ordinary.caused("").stands("0 0, A to move")
}
