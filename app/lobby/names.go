package lobby

import (
	"context"
	"slices"

	"tenthousand/app/play"
	"tenthousand/app/player"
	"tenthousand/engine"
	"tenthousand/engine/refusal"
	"tenthousand/events/store"
)

// NameSeat names a person at a player's device, and stores more together with that. The name comes from [player.CleanName], or is empty.
func (t *Tables) NameSeat(
	ctx context.Context, g play.Game, by engine.PlayerID, slot int, name string, also ...store.Statement,
) (play.Game, error) {
	seat := slices.IndexFunc(g.Players, func(p engine.Player) bool { return p.Slot == slot && p.Kind == engine.Local })
	if !g.Holds(by, engine.Seat(seat)) {
		return g, refusal.Error{Kind: refusal.Forbidden, Code: "not_yours_to_name"}
	}
	guard := player.Present(by)
	if name != "" {
		guard = player.Naming(by)
	}
	g, err := t.games.Change(ctx, g, slices.Concat(guard, also, []store.Statement{player.NameSeat(by, g.ID, slot, name)})...)
	return g, player.ExplainNaming(ctx, t.db, by, err)
}
