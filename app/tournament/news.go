package tournament

import (
	"context"
	"time"

	"tenthousand/app/jobs"
	"tenthousand/app/play"
	"tenthousand/engine"
	"tenthousand/events"
	"tenthousand/events/bus"
	"tenthousand/events/projection"
	"tenthousand/events/store"
)

// News tells a tournament, and those who are looking at it, of what has changed outside it: its games, and its people's names.
type News struct {
	db  *store.DB
	bus *bus.Bus
	job *jobs.Scheduled[ID]
}

// NewNews returns the news of a store.
func NewNews(db *store.DB, messenger *bus.Bus, now func() time.Time) *News {
	return &News{db, messenger, jobs.NewScheduled[ID](db, "tournament", now)}
}

// revise goes with every change to a tournament. It makes them take turns, on every node, and has the clock look at it again.
func (n *News) revise(id ID) []store.Statement {
	return []store.Statement{store.SQL(`UPDATE tournaments SET revision = revision + 1 WHERE id = $1`, string(id)), n.job.Add(id)}
}

// newsworthy picks out the steps that change a [Table]. An ordinary move does not.
func newsworthy(step play.Step) bool {
	g, next := step.Before, step.After
	return g.Setup.InTournament() &&
		(g.Untouched() || g.Status == engine.Over || next.Status == engine.Over ||
			g.TimeCalled != next.TimeCalled || len(g.Active()) != len(next.Active()))
}

// Follow is a [play.Follower].
func (n *News) Follow(_ context.Context, step play.Step) (play.Effects, error) {
	if !newsworthy(step) {
		return play.Effects{}, nil
	}
	return play.Effects{Statements: n.revise(step.After.Setup.Tournament.Tournament)}, nil
}

// Announce is told of each step once it is stored.
func (n *News) Announce(step play.Step) {
	if newsworthy(step) {
		n.bus.NudgeTournament(step.After.Setup.Tournament.Tournament)
	}
}

// naming selects the tournaments that show player $1, or a name that they have typed.
const naming = `SELECT tournament FROM entrants WHERE player = $1 UNION SELECT tournament FROM entrants WHERE author = $1
	UNION ` + claimed + ` UNION SELECT tournament FROM organisers WHERE player = $1
	UNION SELECT id FROM tournaments WHERE author = $1`

// RefreshNaming follows a change to a player's name or look, or a ban, and redraws the open tables that may show it.
// Other pages find it at their next check.
func (n *News) RefreshNaming(ctx context.Context, id engine.PlayerID) {
	if _, named, _ := store.Find[ID](ctx, n.db, naming+store.Limit(1), id); !named {
		return
	}
	open, _ := store.Select[engine.GameID](ctx, n.db, `SELECT t.game FROM tournament_tables t WHERE t.tournament IN (`+naming+`)
		AND (SELECT g.status FROM `+projection.Games+` g WHERE g.id = t.game) <> 'finished' ORDER BY t.game`+store.Limit(MostEntrants), id)
	statements := []store.Statement{store.SQL(`UPDATE tournaments SET revision = revision + 1 WHERE id IN (`+naming+`)`, string(id))}
	for _, game := range open {
		statements = append(statements, events.Touch(game))
	}
	_ = n.db.Write(statements...)
	for _, game := range open {
		n.bus.Nudge(game)
	}
}

// RecountAll goes with a rebuild, which can change any result.
func RecountAll() store.Statement {
	return store.SQL(`UPDATE tournaments SET revision = revision + 1, decisions = decisions + 1`)
}
