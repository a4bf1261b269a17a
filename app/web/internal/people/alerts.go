package people

import (
	"github.com/gofiber/fiber/v2"

	"tenthousand/app/internal/push"
	"tenthousand/app/web/internal/site"
)

// AlertsKey answers with the key that a browser subscribes with.
func AlertsKey(r *site.Request) error {
	if r.Alerts == nil {
		return fiber.ErrNotFound
	}
	key, err := r.Alerts.PublicKey(r.Context)
	if err != nil {
		return err
	}
	r.Response().SetBodyString(key)
	r.Finish(fiber.MIMETextPlainCharsetUTF8)
	return nil
}

// SetAlerts stores a browser's push subscription, or with alerts=off forgets it.
func SetAlerts(r *site.Request) error {
	if r.Alerts == nil {
		return fiber.ErrNotFound
	}
	s := push.Subscription{
		Player: r.Me.ID, Device: r.Me.Device(), Endpoint: r.Form.Get("endpoint"), P256dh: r.Form.Get("p256dh"), Auth: r.Form.Get("auth"),
		Language: string(r.Words.Language()), Origin: r.Origin(),
	}
	on, err := r.Form.Either("alerts", "on", "off")
	switch {
	case err != nil:
	case on != nil && !*on:
		err = r.Alerts.Unsubscribe(s.Endpoint)
	default:
		err = subscribe(r, s)
	}
	if err != nil {
		return err
	}
	return r.SendStatus(fiber.StatusNoContent)
}

func subscribe(r *site.Request, s push.Subscription) error {
	if err := s.Check(); err != nil {
		return err
	}
	if err := r.Enrol(); err != nil {
		return err
	}
	return r.Alerts.Subscribe(s)
}
