package projection

import (
	"context"

	"tenthousand/engine"
	"tenthousand/events/store"
)

// DayCount is how much was played on one day, by UTC.
type DayCount struct {
	Begun, Finished int // games made that day, and those of them that have a result
	Dailies         int
}

// isPar is [engine.Setup.IsPar] for a row of games. A summary holds no text that anyone has typed.
const isPar = `(unattended AND (summary LIKE '%"daily":%' OR summary LIKE '%"deal":%'))`

// CountDay counts it. Nobody played par's games, so they are left out.
func CountDay(ctx context.Context, s *store.DB, day engine.Day) (DayCount, error) {
	const dayInMillis = 86_400_000
	count, _, err := store.Find[DayCount](ctx, s, `
		SELECT COUNT(*) AS begun, COUNT(results) AS finished, (SELECT COUNT(*) FROM dailies WHERE day = $2) AS dailies
		FROM games WHERE created_at / 86400000 = $1 AND NOT `+isPar, day.Start().UnixMilli()/dayInMillis, day)
	return count, err
}
