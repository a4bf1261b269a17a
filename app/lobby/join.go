package lobby

import (
	"context"
	"slices"

	"tenthousand/app/play"
	"tenthousand/engine"
	"tenthousand/engine/refusal"
)

// Join seats a player, if there is a seat for them.
func (t *Tables) Join(ctx context.Context, id engine.GameID, by engine.PlayerID) (play.Game, error) {
	return t.games.DoFor(ctx, id, by, func(g play.Game) (engine.Command, error) {
		if g.Seeking() && by != g.Setup.Host {
			return nil, refusal.Error{Kind: refusal.Forbidden, Code: "seat_for_the_queue"}
		}
		return engine.Join{Player: by}, t.clubs.CheckSeat(ctx, g, by)
	})
}

// Start begins a game without its empty seats. If that leaves computers alone, it counts as a new game of theirs.
func (t *Tables) Start(ctx context.Context, id engine.GameID, by engine.PlayerID) (play.Game, error) {
	g, err := t.games.Show(ctx, id, by)
	if err != nil {
		return play.Game{}, err
	}
	var staying []engine.Occupant
	for _, player := range g.Players {
		staying = append(staying, player.Occupant)
	}
	staying = slices.DeleteFunc(staying, engine.Occupant.Empty)
	if people(staying) == 0 && g.CheckStart(by) == nil {
		stored, err := t.admission.admit(ctx, id, by, staying)
		if err != nil {
			return g, err
		}
		defer stored()
	}
	return t.games.DoFor(ctx, id, by, func(play.Game) (engine.Command, error) { return engine.Start{Player: by}, nil })
}
