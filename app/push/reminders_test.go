package push_test

import (
	"testing"
	"time"

	"tenthousand/app/apptest"
	"tenthousand/events/storetest"
)

func TestAReminderComesOnceADayUnlessIHavePlayed(t *testing.T) {
	storetest.Slow(t)
	storetest.EachMigrated(t, func(t *testing.T, store storetest.Location) {
		const day = 24 * time.Hour
		s := alertedSite(t, store) // at 12:00 UTC
		ann := s.subscriber("Ann")
		s.subscriber("Bob")
		ann.Post("/me/reminder", "at=18:00&zone=Europe/Paris").Want(303)
		ann.Get("/me/reminder").Want(200, "18:00 (Paris)")
		s.Clock.Advance(5*time.Hour - time.Second)
		s.quiet()
		s.Clock.Advance(time.Second)
		if alert := s.next("Ann", "waiting for you"); alert.Page != "/daily" {
			t.Errorf("it came as %+v", alert)
		}
		s.Restart(time.Hour, ann)
		s.quiet()

		s.Clock.Advance(day - 2*time.Hour)
		ann.Post(ann.BeginDaily()+"/resign", "").Want(303)
		s.Clock.Advance(time.Hour)
		s.quiet()

		s.Clock.Advance(day - time.Hour)
		ann.BeginDaily()
		s.Clock.Advance(time.Hour)
		if body := s.next("Ann", "yet to finish").Body; body != "Your streak is 1 day. Keep it going." {
			t.Errorf("it says %q", body)
		}

		s.Clock.Advance(day - time.Minute)
		ann.BeginDaily() // and is at the table
		s.Clock.Advance(time.Minute)
		s.quiet()

		s.Restart(day+3*time.Hour, ann) // too late in the evening
		s.quiet()

		ann.Post("/me/reminder", "reminder=off").Want(303)
		s.Clock.Advance(day - 3*time.Hour)
		s.quiet()
		s.WantRows(0, "jobs WHERE kind = 'reminder'")
	})
}

func TestAReminderFollowsAMergerAndEndsWithItsPlayer(t *testing.T) {
	storetest.Slow(t)
	storetest.EachMigrated(t, func(t *testing.T, store storetest.Location) {
		s := alertedSite(t, store)
		ann, annie := s.Named("Ann"), s.subscriber("Annie")
		annie.Post("/me/reminder", "at=13:00").Want(303)
		annie.MergeInto(ann).Want(303)
		ann.Get("/me.json").Want(200, `"reminders":[{"at":"13:00","zone":"UTC"}]`)
		s.service.Answer(503)
		s.Clock.Advance(time.Hour)
		apptest.Await(t, "the first try has failed", func() bool { return s.Rows("jobs WHERE kind = 'reminder' AND failures = 1") == 1 })
		s.read++
		s.Clock.Advance(time.Minute)
		s.next("Annie", "waiting for you")
		ann.Post("/me/delete", "confirm=on&player="+ann.ID()).Want(303)
		s.WantRows(0, "jobs WHERE kind = 'reminder'")
	})
}
