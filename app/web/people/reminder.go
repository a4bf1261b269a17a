package people

import (
	"tenthousand/app/daily"
	"tenthousand/app/web/site"
	"tenthousand/engine/refusal"
	"tenthousand/views/parts"
	peopleview "tenthousand/views/people"
)

// Reminder shows the visitor's reminder of the Daily, or offers one.
func (h *Handlers) Reminder(r *site.Request) error {
	profile, err := r.Profile()
	if err != nil {
		return err
	}
	reminder, err := h.Reminders.Of(r.Context, r.Me.ID)
	if err != nil {
		return err
	}
	view := peopleview.Reminder{Player: r.Player(profile)}
	if reminder != nil {
		view.At, view.Zone = reminder.At(), reminder.Zone()
	}
	return r.Render(view.Page(ownPage(r)))
}

// SetReminder takes its time and zone, or reminder=off.
func (h *Handlers) SetReminder(r *site.Request) (err error) {
	switch wish := r.Form.Get("reminder"); wish {
	case "on", "":
		err = h.remind(r)
	case "off":
		err = h.Reminders.Stop(r.Me.ID)
	default:
		err = refusal.NotAChoice("reminder", wish, "on", "off")
	}
	if err != nil {
		return err
	}
	return r.SeeOther(parts.ReminderPath)
}

func (h *Handlers) remind(r *site.Request) error {
	t, err := daily.ParseTimeOfDay(r.Form.Get("at"), r.Form.Get("zone"))
	if err != nil {
		return err
	}
	if err := r.Enrol(); err != nil {
		return err
	}
	return h.Reminders.Set(r.Me.ID, t)
}
