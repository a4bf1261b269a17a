package tournament

import (
	"context"
	"errors"
	"fmt"

	"tenthousand/app/lobby"
	"tenthousand/app/player"
	"tenthousand/engine"
	"tenthousand/engine/refusal"
	"tenthousand/events/store"
)

// mostCardHolders is for one table in one round.
const mostCardHolders = 16

// Card is what the code on a table's printed card holds. It lets a phone keep that table's score for that round.
type Card struct {
	Round, Table int
	Key          string
}

// Card is a table's. It is for the organisers to show.
func (t *Tournament) Card(round, table int) Card {
	return Card{round, table, string(lobby.KeyedID(fmt.Sprintf("card %s %d %d", t.secret, round, table)))}
}

// CheckCard returns the table whose score a card lets someone keep now.
func (t *Tournament) CheckCard(card Card) (Table, error) {
	table, err := t.Table(card.Round, card.Table)
	switch {
	case err != nil || t.Plan.Online() || !sameSecret(card.Key, t.Card(card.Round, card.Table).Key):
		return Table{}, refusal.Error{Kind: refusal.Missing, Code: "no_such_card"}
	case !table.Open() && (card.Round < len(t.Rounds) || !t.Latest().EndedAt.IsZero()):
		return Table{}, refusal.Error{Kind: refusal.Forbidden, Code: "card_lapsed", Count: card.Round}
	}
	return table, nil
}

// HoldCard lets a player keep a table's score, and returns its game.
func (ts *Tournaments) HoldCard(ctx context.Context, t *Tournament, by engine.PlayerID, card Card) (engine.GameID, error) {
	table, err := t.CheckCard(card)
	if err != nil {
		return "", err
	}
	g, err := ts.games.Load(ctx, table.Game)
	if err != nil {
		return "", err
	}
	_, err = ts.games.Change(ctx, g, append(player.Present(by),
		store.SQL(`INSERT INTO card_holders (tournament, round, number, player) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING`,
			string(t.ID), card.Round, card.Table, string(by)),
		store.Unless(`(SELECT COUNT(*) FROM card_holders WHERE tournament = $1 AND round = $2 AND number = $3) > $4`,
			string(t.ID), card.Round, card.Table, mostCardHolders))...)
	if errors.Is(err, store.ErrConflict) {
		err = refusal.Error{Code: "too_many_keepers", Most: mostCardHolders}
	}
	return g.ID, err
}

// KeepsScore reports whether a player has no need of a table's card.
func (ts *Tournaments) KeepsScore(ctx context.Context, table Table, id engine.PlayerID) (bool, error) {
	g, err := ts.games.Load(ctx, table.Game)
	return g.KeepsScore(id), err
}
