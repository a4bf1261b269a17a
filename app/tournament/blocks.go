package tournament

import (
	"context"
	"slices"

	"tenthousand/engine"
	"tenthousand/engine/refusal"
)

// checkWelcome refuses a banned player, and one whom an organiser has blocked, unless they are organising or playing already.
func (ts *Tournaments) checkWelcome(ctx context.Context, t *Tournament, by engine.PlayerID) error {
	if err := ts.players.CheckNotBanned(ctx, by); err != nil {
		return err
	}
	if own := t.EntryOf(by); t.Organises(by) || own != nil && !own.Withdrawn {
		return nil
	}
	blockers, err := ts.players.Blockers(ctx, by)
	if slices.ContainsFunc(blockers, t.Organises) {
		return refusal.Error{Kind: refusal.Forbidden, Code: "entry_blocked"}
	}
	return err
}

// blockedPairs gives, by their places in a list, the entrants of whom one has blocked the other.
func (ts *Tournaments) blockedPairs(ctx context.Context, entrants []*Entrant) (pairs [][2]int, err error) {
	var players []engine.PlayerID
	places := map[engine.PlayerID]int{}
	for i, e := range entrants {
		if e.Player.ID != "" {
			players, places[e.Player.ID] = append(players, e.Player.ID), i
		}
	}
	blocks, err := ts.players.BlocksBy(ctx, players)
	for _, b := range blocks {
		if other, entered := places[b.Blocked]; entered {
			pairs = append(pairs, [2]int{places[b.Player], other})
		}
	}
	return pairs, err
}
