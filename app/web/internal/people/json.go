package people

import (
	"encoding/json"

	"github.com/gofiber/fiber/v2"

	"tenthousand/app/web/internal/site"
	"tenthousand/engine"
)

type ownDocument struct {
	ID   engine.PlayerID `json:"id"`
	Name string          `json:"name"`
}

// JSON says who the visitor is. It stores a newcomer, so that the id is one that others can challenge.
func JSON(r *site.Request) error {
	if err := r.Enrol(); err != nil {
		return err
	}
	profile, err := r.Profile()
	if err != nil {
		return err
	}
	if err := json.NewEncoder(r.Ctx).Encode(ownDocument{ID: profile.ID, Name: r.Name(profile.Called())}); err != nil {
		return err
	}
	r.Finish(fiber.MIMEApplicationJSON)
	return nil
}
