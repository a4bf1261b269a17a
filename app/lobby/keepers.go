package lobby

import (
	"context"
	"errors"
	"slices"

	"tenthousand/app/play"
	"tenthousand/app/player"
	"tenthousand/engine"
	"tenthousand/engine/refusal"
	"tenthousand/events/store"
)

// mostKeepers counts those who keep a game's score and those who are asking to. Saying no to one makes room.
const mostKeepers = 16

// Why someone cannot keep score.
var (
	errNoKeeping       error = refusal.Error{Code: "no_keeping"}
	errKeepingReserved error = refusal.Error{Kind: refusal.Forbidden, Code: "keeping_reserved"} // it does not say for whom
	errKeepingDeclined error = refusal.Error{Code: "keeping_declined"}
	errTooManyKeepers  error = refusal.Error{Code: "too_many_keepers", Most: mostKeepers}
	errNotAsked        error = refusal.Error{Code: "not_asked_to_keep"}
)

// CheckKeeping says why nobody can ask to keep a game's score, or returns nil.
func CheckKeeping(g play.Game) error {
	switch {
	case !g.Setup.Dice.Own() || g.Status != engine.Playing || g.Setup.InTournament():
		return errNoKeeping
	case len(g.Members) > 0:
		return errKeepingReserved
	}
	return nil
}

// AskToKeep asks to keep a game's score. The host needs nobody's answer, and asking again does nothing.
func (t *Tables) AskToKeep(ctx context.Context, g play.Game, by engine.PlayerID) (play.Game, error) {
	if err := g.CheckNoTournament(by); err != nil {
		return g, err
	}
	switch earlier, asked := g.Keeper(by); {
	case earlier.Declined:
		return g, errKeepingDeclined
	case asked || g.KeepsScore(by):
		return g, nil
	}
	if err := CheckKeeping(g); err != nil {
		return g, err
	}
	statements := player.Present(by)
	if by != g.Setup.Host {
		if err := t.players.CheckWelcome(ctx, by, othersThan(g, by)...); err != nil {
			return g, err
		}
		statements = append(statements, store.Unless(
			`(SELECT COUNT(*) FROM keepers r WHERE game = $1 AND player <> $2 AND NOT declined AND `+welcomeRequest+`) >= $3`,
			string(g.ID), string(by), mostKeepers))
	}
	g, err := t.games.Change(ctx, g, append(statements, t.addKeeper(g.ID, by, by == g.Setup.Host))...)
	if errors.Is(err, store.ErrConflict) {
		err = errTooManyKeepers
	}
	return g, err
}

func (t *Tables) addKeeper(game engine.GameID, keeper engine.PlayerID, agreed bool) store.Statement {
	return store.SQL(`INSERT INTO keepers (game, player, agreed, asked_at) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING`,
		string(game), string(keeper), agreed, t.games.Now().UnixMilli())
}

// AnswerKeeper agrees that someone keeps score, or says no, also after a yes. Of oneself, no is to stop, or to stop asking.
func (t *Tables) AnswerKeeper(ctx context.Context, g play.Game, by, keeper engine.PlayerID, agrees bool) (play.Game, error) {
	if err := g.CheckNoTournament(by); err != nil {
		return g, err
	}
	switch _, asked := g.Keeper(keeper); {
	case by == keeper && !agrees:
		return t.games.Change(ctx, g, store.SQL(`DELETE FROM keepers WHERE game = $1 AND player = $2 AND NOT declined`, string(g.ID), string(by)))
	case !g.Runs(by) || keeper == g.Setup.Host && by != keeper:
		return g, play.ErrNotScorekeeper
	case !asked:
		return g, errNotAsked
	}
	return t.games.Change(ctx, g, store.SQL(`UPDATE keepers SET agreed = $3, declined = NOT $3 WHERE game = $1 AND player = $2`,
		string(g.ID), string(keeper), agrees))
}

// carryKeepers lets those who kept a game's score keep its rematch's. If that has another host, the last one is among them.
func (t *Tables) carryKeepers(g play.Game, rematch engine.GameID, host engine.PlayerID) (statements []store.Statement) {
	var keepers []engine.PlayerID
	for _, k := range g.Keepers {
		if k.Agreed {
			keepers = append(keepers, k.Player)
		}
	}
	if slices.Contains(keepers, host) {
		keepers = append(keepers, g.Setup.Host)
	}
	slices.Sort(keepers) // so that their locks cannot cross
	for _, keeper := range slices.Compact(keepers) {
		statements = append(statements, player.Lock(keeper), store.SQL(`INSERT INTO keepers (game, player, agreed, asked_at)
			SELECT CAST($1 AS TEXT), CAST($2 AS TEXT), TRUE, CAST($3 AS BIGINT) WHERE NOT `+player.Former("$2"),
			string(rematch), string(keeper), t.games.Now().UnixMilli()))
	}
	return statements
}

// readKeepers reads who may keep a game's score. Someone who has been banned or blocked since they asked is left out.
func (s *Seating) readKeepers(ctx context.Context, g play.Game, x *play.Extras) (err error) {
	if !g.Setup.Dice.Own() {
		return nil
	}
	x.Members, err = s.clubs.PlayersOfGame(ctx, g.ID)
	if err != nil {
		return err
	}
	x.Keepers, err = store.Select[play.Keeper](ctx, s.db, `SELECT player, agreed, declined FROM keepers r
		WHERE game = $1 AND (player = $2 OR `+welcomeRequest+`) ORDER BY asked_at, player`, g.ID, g.Setup.Host)
	if err != nil {
		return err
	}
	ids := make([]engine.PlayerID, len(x.Keepers))
	for i, k := range x.Keepers {
		ids[i] = k.Player
	}
	profiles, err := s.players.Profiles(ctx, ids)
	for i, k := range x.Keepers {
		x.Keepers[i].Name = profiles.Of(k.Player).Called()
	}
	return err
}
