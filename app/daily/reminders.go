package daily

import (
	"context"
	"log/slog"
	"time"

	"tenthousand/app/account"
	"tenthousand/app/jobs"
	"tenthousand/app/play"
	"tenthousand/app/player"
	"tenthousand/app/push"
	"tenthousand/engine"
	"tenthousand/events/projection"
	"tenthousand/events/store"
	"tenthousand/views/words"
)

const (
	// latest is how late a reminder may still come, after an outage. Later than that, it might be night.
	latest = 2 * time.Hour
	// atTheTable is how lately someone has moved who needs no reminder to finish.
	atTheTable = 30 * time.Minute
)

// Reminders alert those who have asked, once a day, unless they have played.
type Reminders struct {
	db     *store.DB
	alerts *push.Alerts
	now    func() time.Time
	job    *jobs.Scheduled[engine.PlayerID]
}

// NewReminders returns those of a store. They are sent only while [Reminders.Run] runs.
func NewReminders(db *store.DB, alerts *push.Alerts, now func() time.Time) *Reminders {
	return &Reminders{db, alerts, now, jobs.NewScheduled[engine.PlayerID](db, "reminder", now)}
}

// Set gives a player a reminder, in place of any that they have.
func (r *Reminders) Set(id engine.PlayerID, t TimeOfDay) error {
	return r.db.Write(append(player.Present(id),
		store.SQL(`INSERT INTO reminders (player, at, zone, due_at) VALUES ($1, $2, $3, $4)
			ON CONFLICT (player) DO UPDATE SET at = $2, zone = $3, due_at = $4`, string(id), t.At(), t.Zone(), t.After(r.now()).UnixMilli()),
		r.job.Add(id))...)
}

const stopping = `DELETE FROM reminders WHERE player = $1`

// Stop ends a player's reminder.
func (r *Reminders) Stop(id engine.PlayerID) error {
	return r.db.Write(store.SQL(stopping, string(id)), store.SQL(r.job.Dropping(), string(id)))
}

// Reminder is a player's.
type Reminder struct {
	TimeOfDay
	due time.Time
}

// Of returns a player's reminder, or nil.
func (r *Reminders) Of(ctx context.Context, id engine.PlayerID) (*Reminder, error) {
	row, found, err := store.Find[struct {
		At, Zone string
		DueAt    int64 `db:"due_at"`
	}](ctx, r.db, `SELECT at, zone, due_at FROM reminders WHERE player = $1`, id)
	if !found {
		return nil, err
	}
	t, err := ParseTimeOfDay(row.At, row.Zone)
	return &Reminder{t, time.UnixMilli(row.DueAt)}, err
}

// Run sends reminders until ctx ends.
func (r *Reminders) Run(ctx context.Context, games *play.Games, log *slog.Logger) {
	r.job.Run(ctx, log, func(ctx context.Context, id engine.PlayerID) (again time.Time, err error) {
		reminder, err := r.Of(ctx, id)
		if reminder == nil || err != nil {
			return again, err
		}
		now := r.now()
		if now.Before(reminder.due) {
			return reminder.due, nil
		}
		if now.Sub(reminder.due) < latest {
			if err := r.remind(ctx, games, id, log); err != nil {
				return reminder.due.Add(latest), err
			}
		}
		again = reminder.After(now)
		return again, r.db.Write(store.SQL(`UPDATE reminders SET due_at = $1 WHERE player = $2 AND due_at = $3`,
			again.UnixMilli(), string(id), reminder.due.UnixMilli()))
	})
}

func (r *Reminders) remind(ctx context.Context, games *play.Games, id engine.PlayerID, log *slog.Logger) error {
	now := r.now()
	today := engine.DayOf(now)
	entered, err := projection.EnteredBy(ctx, r.db, today.Dice(), id)
	if entered.Finished || err != nil {
		return err
	}
	if entered.Game != "" {
		if g, err := games.Load(ctx, entered.Game); err != nil || now.Sub(g.UpdatedAt) < atTheTable {
			return err
		}
	}
	days, err := projection.DaysOf(ctx, r.db, id)
	if err != nil {
		return err
	}
	word := func(w *words.Catalogue) (title, body string) {
		title, body = w.ReminderWaiting(), w.DailyAbout()
		if entered.Game != "" {
			title = w.ReminderUnfinished()
		}
		if streak := days.Streak(today); streak > 0 {
			body = w.ReminderStreak(streak)
		}
		return title, body
	}
	// A phone that is off gets none later, when its owner may have played on another.
	return r.alerts.Tell(ctx, id, push.Notice{Key: string(today), Page: "/daily", Lifetime: latest, Word: word}, log)
}

// PlayerData is a player's reminder. An heir who has none takes the other's.
func (r *Reminders) PlayerData() account.Part {
	return account.Part{
		Download: func(d *account.Download) {
			d.Reminders = account.All[account.Reminder](d, `SELECT at, zone FROM reminders WHERE player = $1`)
		},
		Merge: func(m account.Merger) []store.Statement {
			return append(m.SQL(`UPDATE reminders SET player = $2 WHERE player = $1 AND NOT EXISTS (SELECT 1 FROM reminders WHERE player = $2)`),
				r.job.AddIf(m.Heir, `EXISTS (SELECT 1 FROM reminders WHERE player = $4)`, m.Heir))
		},
		Delete: []string{stopping, r.job.Dropping()},
	}
}
