package lobby

import (
	"context"
	"errors"

	"tenthousand/app/play"
	"tenthousand/engine"
	"tenthousand/engine/refusal"
	"tenthousand/engine/rules"
	"tenthousand/events/projection"
	"tenthousand/events/store"
)

// The challenges that may wait for an answer at once, from one player and to one.
const (
	mostSent     = 20
	mostReceived = 50
)

const pending = `FROM challenges c CROSS JOIN ` + projection.Games + ` g WHERE g.id = c.game AND g.status = 'waiting' AND `

// Challenge returns a table whose other seat is held for a player. While one
// waits between the two, that is the table, unless its maker now asks for other
// terms. Admit is called before a new one is made.
func (t *Tables) Challenge(
	ctx context.Context, from, to engine.PlayerID, ruleSet rules.Set, clock int, admit func() error,
) (engine.GameID, error) {
	if from == to {
		return "", refusal.Error{Code: "not_yourself"}
	}
	if _, err := t.players.Profile(ctx, to); err != nil {
		return "", err
	}
	if err := t.players.CheckWelcome(ctx, from, to); err != nil {
		return "", err
	}
	setup := engine.ChallengeSetup(from, to, ruleSet, clock)
	if err := setup.Validate(); err != nil {
		return "", err
	}
	if id, err := t.standingChallenge(ctx, setup, to); id != "" || err != nil {
		return id, err
	}
	if err := t.checkChallengeRoom(ctx, from, to); err != nil {
		return "", err
	}
	g, err := t.Create(ctx, NewTable{
		Setup: setup, Admitted: admit,
		Beside: func(id engine.GameID) ([]store.Statement, error) {
			return []store.Statement{
				store.SQL(`DELETE FROM challenges WHERE challenger = $1
					AND NOT EXISTS (SELECT 1 FROM `+projection.Games+` g WHERE g.id = challenges.game AND g.status = 'waiting')`, string(from)),
				store.SQL(`INSERT INTO challenges (challenger, challenged, game) VALUES ($1, $2, $3)`, string(from), string(to), string(id)),
			}, nil
		},
	})
	if errors.Is(err, store.ErrConflict) { // a second tap
		if id, _ := t.challengeBetween(ctx, from, to); id != "" {
			return id, nil
		}
	}
	return g.ID, err
}

// standingChallenge is the challenge that waits between two players. It withdraws one that a new set-up replaces.
func (t *Tables) standingChallenge(ctx context.Context, wanted engine.Setup, to engine.PlayerID) (engine.GameID, error) {
	id, err := t.challengeBetween(ctx, wanted.Host, to)
	if id == "" {
		return "", err
	}
	g, err := t.games.Load(ctx, id)
	if err != nil || g.Setup.Host != wanted.Host || g.Setup.Rules == wanted.Rules && g.Setup.Clock == wanted.Clock {
		return id, err
	}
	g, err = t.games.DoFor(ctx, id, wanted.Host, play.Move{By: wanted.Host, Version: 1}.Leave())
	if g.Begun() {
		return id, nil
	} else if errors.Is(err, play.ErrStale) {
		err = nil
	}
	return "", err
}

func (t *Tables) challengeBetween(ctx context.Context, a, b engine.PlayerID) (engine.GameID, error) {
	id, _, err := store.Find[engine.GameID](ctx, t.db,
		`SELECT c.game `+pending+`(c.challenger = $1 AND c.challenged = $2 OR c.challenger = $2 AND c.challenged = $1)`, a, b)
	return id, err
}

func (t *Tables) checkChallengeRoom(ctx context.Context, from, to engine.PlayerID) error {
	count, _, err := store.Find[struct{ Sent, Received int }](ctx, t.db,
		`SELECT (SELECT COUNT(*) `+pending+`c.challenger = $1) AS sent, (SELECT COUNT(*) `+pending+`c.challenged = $2) AS received`, from, to)
	switch {
	case count.Sent >= mostSent:
		return refusal.Error{Code: "too_many_challenges_sent", Most: mostSent}
	case count.Received >= mostReceived:
		return refusal.Error{Code: "too_many_challenges_received"}
	}
	return err
}
