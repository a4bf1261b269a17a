package daily

import (
	"strings"
	"time"
	_ "time/tzdata" // a server need not have the zones of its players

	"tenthousand/engine/refusal"
)

const clockLayout = "15:04"

// TimeOfDay is a time by a player's own clock, which may change for the summer.
type TimeOfDay struct {
	clock time.Time
	zone  *time.Location
}

// ParseTimeOfDay reads one such as 18:30 in Europe/Paris. No zone is UTC.
func ParseTimeOfDay(at, zone string) (t TimeOfDay, err error) {
	if t.clock, err = time.Parse(clockLayout, strings.TrimSpace(at)); err != nil {
		return t, refusal.Error{Code: "not_a_time_of_day", Field: "at", Typed: at}
	}
	if t.zone, err = time.LoadLocation(strings.TrimSpace(zone)); err != nil || t.zone == time.Local {
		return t, refusal.Error{Code: "not_a_time_zone", Field: "zone", Typed: zone}
	}
	return t, nil
}

// At is the time, as 18:30.
func (t TimeOfDay) At() string { return t.clock.Format(clockLayout) }

// Zone is the zone's name.
func (t TimeOfDay) Zone() string { return t.zone.String() }

// After returns the next moment at which the clock shows it.
func (t TimeOfDay) After(now time.Time) time.Time {
	for year, month, day := now.In(t.zone).Date(); ; day++ {
		if next := time.Date(year, month, day, t.clock.Hour(), t.clock.Minute(), 0, 0, t.zone); next.After(now) {
			return next
		}
	}
}
