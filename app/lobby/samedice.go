package lobby

import (
	"context"
	"errors"

	"tenthousand/engine"
	"tenthousand/engine/refusal"
	"tenthousand/events/projection"
	"tenthousand/events/store"
)

// ErrClosed refuses a game with dice that have closed.
var ErrClosed = refusal.Error{Code: "dice_closed"}

// Enter returns the id of a host's one game with the same dice as others. It makes the table only if they have none.
func (t *Tables) Enter(ctx context.Context, table NewTable) (engine.GameID, error) {
	dice, _ := table.Setup.SameDice()
	entered, err := projection.EnteredBy(ctx, t.db, dice, table.Setup.Host)
	if entered.Game != "" || err != nil {
		return entered.Game, err
	}
	if dice.Closed(t.games.Now()) {
		return "", ErrClosed
	}
	g, failure := t.Create(ctx, table)
	if errors.Is(failure, store.ErrConflict) { // perhaps a second tap
		if entered, err := projection.EnteredBy(ctx, t.db, dice, table.Setup.Host); entered.Game != "" || err != nil {
			return entered.Game, err
		}
	}
	return g.ID, failure
}

// Daily returns the id of a player's game of today, new or resumed.
func (t *Tables) Daily(ctx context.Context, by engine.PlayerID) (engine.GameID, error) {
	return t.Enter(ctx, NewTable{Setup: engine.DailySetup(engine.DayOf(t.games.Now()), by), Free: true})
}
