package history

import (
	"encoding/json"

	"github.com/gofiber/fiber/v2"

	"tenthousand/app/play"
	"tenthousand/app/web/internal/site"
	"tenthousand/events"
)

// JSON is a whole game, for scripts and for verify.
func JSON(r *site.Request, g play.Game, records []events.Record) error {
	if err := json.NewEncoder(r.Ctx).Encode(events.NewDocument(g.ID, g.State, records, r.Games.RevealedSeed(g))); err != nil {
		return err
	}
	r.Finish(fiber.MIMEApplicationJSON)
	return nil
}
