package tournament

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"tenthousand/app/club"
	"tenthousand/app/lobby"
	"tenthousand/app/play"
	"tenthousand/app/player"
	"tenthousand/app/shortcode"
	"tenthousand/engine"
	"tenthousand/engine/refusal"
	"tenthousand/events/store"
)

// Wanted is a tournament that someone wants made.
type Wanted struct {
	Name string // from [player.CleanName] or its like
	Plan Plan
	Club club.ID // of which they are a member, or empty
	// Key, if set, belongs to a form that may be sent twice, to any node. It must be unguessable.
	Key string
}

// Create makes a tournament, with a player as its organiser and entry open.
func (ts *Tournaments) Create(ctx context.Context, by engine.PlayerID, w Wanted) (ID, error) {
	if err := cmp.Or(w.Plan.Validate(), ts.players.CheckNotBanned(ctx, by)); err != nil {
		return "", err
	}
	if w.Club != "" {
		if _, err := ts.clubs.Get(ctx, w.Club, by); err != nil {
			return "", err
		}
	}
	id, p := lobby.RandomID[ID](), w.Plan
	if w.Key != "" {
		id = ID(lobby.KeyedID(fmt.Sprintf("tournament %v", w)))
	}
	for range play.MostAttempts {
		err := ts.db.Write(slices.Concat(player.Naming(by), []store.Statement{
			store.SQL(`INSERT INTO tournaments (id, name, author, rules, dice, table_size, rounds, minutes, rank_by, automatic,
				club, entry_open, code, secret, invitation, created_at) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, TRUE, $12, $13, $14, $15)`,
				string(id), w.Name, string(by), p.Rules.String(), string(p.Dice), p.TableSize, p.Rounds, p.Minutes, string(p.RankBy), p.Automatic,
				string(w.Club), shortcode.Tournament.New(), newSecret(), newSecret(), ts.games.Now().UnixMilli()),
			addOrganiser(id, by),
		})...)
		if err = player.ExplainNaming(ctx, ts.db, by, err); !errors.Is(err, store.ErrConflict) {
			return id, err
		}
		// The conflict is a second tap, or else another tournament's code.
		if _, err := ts.Revision(ctx, id); !errors.Is(err, ErrNoSuchTournament) {
			return id, err
		}
	}
	return "", store.ErrConflict
}

// Amend changes a tournament's plan, for the rounds that have yet to begin. Edit is given the plan as it stands.
// To plan no more rounds than have begun ends the tournament with those.
func (ts *Tournaments) Amend(ctx context.Context, id ID, by engine.PlayerID, edit func(Plan) (Plan, error)) error {
	return ts.asOrganiser(ctx, id, by, func(t *Tournament) (change, error) {
		p, err := edit(t.Plan)
		if err = cmp.Or(err, p.Validate(), within("rounds", p.Rounds, len(t.Rounds), MostRounds)); err != nil || p == t.Plan {
			return change{}, err
		}
		if len(t.Rounds) > 0 && (p.Rules != t.Plan.Rules || p.Dice != t.Plan.Dice) {
			return change{}, refusal.Error{Code: "tournament_begun"}
		}
		return decision(store.SQL(`UPDATE tournaments
			SET rules = $2, dice = $3, table_size = $4, rounds = $5, minutes = $6, rank_by = $7, automatic = $8 WHERE id = $1`,
			string(id), p.Rules.String(), string(p.Dice), p.TableSize, p.Rounds, p.Minutes, string(p.RankBy), p.Automatic)), nil
	})
}

// Rename gives a tournament another name.
func (ts *Tournaments) Rename(ctx context.Context, id ID, by engine.PlayerID, name string) error {
	return ts.naming(ctx, id, by, func(t *Tournament) (change, error) {
		if name == t.Name {
			return change{}, nil
		}
		return change{
			statements: []store.Statement{store.SQL(`UPDATE tournaments SET name = $2, author = $3 WHERE id = $1`, string(id), name, string(by))},
			touched:    t.openGames(),
		}, nil
	})
}

// naming is [Tournaments.asOrganiser] for a change that stores names which they have typed.
func (ts *Tournaments) naming(ctx context.Context, id ID, by engine.PlayerID, decide func(*Tournament) (change, error)) error {
	return ts.asOrganiser(ctx, id, by, func(t *Tournament) (change, error) {
		if !t.Organisers[t.organiser(by)].MayName() {
			return change{}, player.ErrNamesLocked
		}
		c, err := decide(t)
		c.guards = append(player.Naming(by), c.guards...)
		return c, err
	})
}
