package people

import (
	"github.com/gofiber/fiber/v2"

	"tenthousand/app/push"
	"tenthousand/app/web/site"
	"tenthousand/engine/refusal"
)

// AlertsKey answers with the key that a browser subscribes with.
func (h *Handlers) AlertsKey(r *site.Request) error {
	key, err := h.Alerts.PublicKey(r.Context)
	if err != nil {
		return err
	}
	r.Response().SetBodyString(key)
	r.Finish(fiber.MIMETextPlainCharsetUTF8)
	return nil
}

// SetAlerts stores a browser's push subscription. With alerts=off it forgets one, and with alerts=renew it confirms one.
func (h *Handlers) SetAlerts(r *site.Request) error {
	s := push.Subscription{
		Player: r.Me.ID, Device: r.Me.Device(), Endpoint: r.Form.Get("endpoint"), P256dh: r.Form.Get("p256dh"), Auth: r.Form.Get("auth"),
		Language: string(r.Words.Language()), Origin: r.Origin(),
	}
	var err error
	switch wish, shownTo := r.Form.Get("alerts"), r.Form.Get("player"); {
	case shownTo != "" && shownTo != string(r.Me.ID):
		err = site.ErrSignedOut
	case wish == "on", wish == "":
		err = h.subscribe(r, s)
	case wish == "renew":
		err = h.renew(r, s)
	case wish == "off":
		err = h.Alerts.Unsubscribe(s.Endpoint)
	default:
		err = refusal.NotAChoice("alerts", wish, "on", "off", "renew")
	}
	if err != nil {
		return err
	}
	return r.SendStatus(fiber.StatusNoContent)
}

func (h *Handlers) subscribe(r *site.Request, s push.Subscription) error {
	if err := s.Check(); err != nil {
		return err
	}
	if err := r.Enrol(); err != nil {
		return err
	}
	return h.Alerts.Subscribe(s)
}

// renew stores no visitor, since a page asks for it unbidden.
func (h *Handlers) renew(r *site.Request, s push.Subscription) error {
	if err := s.Check(); err != nil {
		return err
	}
	if r.Me.New {
		return fiber.ErrNotFound
	}
	known, err := h.Alerts.Renew(r.Context, s)
	if err == nil && !known {
		return fiber.ErrNotFound
	}
	return err
}
