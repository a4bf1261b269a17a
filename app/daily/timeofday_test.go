package daily_test

import (
	"testing"
	"time"

	"tenthousand/app/apptest"
	"tenthousand/app/daily"
)

func TestAReminderKeepsToItsPlayersClock(t *testing.T) {
	for _, c := range []struct{ at, zone, now, want string }{
		{"18:00", "", "2027-03-14T12:00:00Z", "2027-03-14T18:00:00Z"},
		{"18:00", "", "2027-03-31T18:00:00Z", "2027-04-01T18:00:00Z"},
		{" 8:05 ", "Asia/Calcutta", "2027-03-14T20:00:00Z", "2027-03-15T02:35:00Z"},
		{"18:00", "America/Los_Angeles", "2027-03-14T01:00:00Z", "2027-03-14T02:00:00Z"},
		{"18:00", "America/Los_Angeles", "2027-03-14T02:00:00Z", "2027-03-15T01:00:00Z"}, // summer time begins
	} {
		now, _ := time.Parse(time.RFC3339, c.now)
		at, err := daily.ParseTimeOfDay(c.at, c.zone)
		if err != nil {
			t.Fatal(err)
		}
		if got := at.After(now).UTC().Format(time.RFC3339); got != c.want {
			t.Errorf("%+v gives %s", c, got)
		}
	}
}

func TestABadReminderIsRefusedAndLeavesTheOneThatIsSet(t *testing.T) {
	ann := apptest.One(t).Named("Ann")
	ann.Get("/daily").WantAttr("#reminder", "href", "/me/reminder")
	ann.Post("/me/reminder", "at=07:30&zone=Europe/Bucharest").Want(303)
	for form, cause := range map[string]string{
		"at=25:00": "time of day", "": "time of day", "at=18:00&zone=Mars/Olympus": "Mars/Olympus", "at=18:00&zone=Local": "time zone",
		"at=18:00&zone=../../etc/passwd": "time zone", "reminder=maybe": "on or off",
	} {
		ann.Post("/me/reminder", form).Want(422, cause)
	}
	ann.Get("/me/reminder").WantAttr("#remind-at", "value", "07:30")
}
