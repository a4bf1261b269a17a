package projection

import (
	"context"
	"errors"
	"slices"

	"tenthousand/engine"
	"tenthousand/engine/refusal"
	"tenthousand/events"
	"tenthousand/events/store"
)

// MostAbsorbed is how many players can become part of one. Merging cuts nothing to fit a limit, so this bounds all the others.
const MostAbsorbed = 100

// All other writes wait for a merger, so it moves only so many games, and stores only so many again.
const mostMoved, mostRestated = 20_000, 2000

// Why two players cannot become one.
var (
	ErrPlayingEachOther = refusal.Error{Code: "playing_each_other"}
	errTooMuch          = refusal.Error{Code: "too_much_to_merge"}
	errTooManyAbsorbed  = refusal.Error{Code: "too_many_merges", Most: MostAbsorbed}
)

// Merger is one player's becoming part of another. It leaves the projections as a rebuild then would.
type Merger struct {
	Absorbed, Heir engine.PlayerID
	// Uncounted is the games that count for neither from now on.
	Uncounted []engine.GameID

	// Guards go after a lock on both players. They conflict if what the merger was planned from has changed.
	Guards []store.Statement
	// Statements go last, since others find the absorbed player's games in [Histories].
	Statements []store.Statement

	withdrawn []Figures // what the uncounted games had added to the two players' totals
}

// standing changes when the two players' overlap or figures do.
const standing = `(SELECT COUNT(*) ` + sharedGames + `) || ' ' || (SELECT COUNT(*) ` + sharedDice + `) || ' ' ||
	(SELECT COALESCE(SUM(games), 0) FROM figures WHERE player IN ($1, $2)) || ' ' || ` + absorbedSoFar

const absorbedSoFar = `(SELECT COUNT(*) FROM merges WHERE heir IN ($1, $2))`

// PlanMerger works out a merger, or refuses it.
func PlanMerger(ctx context.Context, s *store.DB, absorbed, heir engine.PlayerID) (*Merger, error) {
	was, _, err := store.Find[struct {
		Standing        string
		Absorbed, Games int
	}](ctx, s, `SELECT `+standing+` AS standing, `+absorbedSoFar+` AS absorbed,
		(SELECT COUNT(*) FROM player_games WHERE player = $1) AS games`, absorbed, heir)
	if err != nil {
		return nil, err
	}
	overlap, err := OverlapOf(ctx, s, absorbed, heir)
	switch {
	case err != nil:
		return nil, err
	case len(overlap.Unfinished) > 0:
		return nil, ErrPlayingEachOther
	case was.Absorbed >= MostAbsorbed:
		return nil, errTooManyAbsorbed
	case was.Games > mostMoved || len(overlap.Finished)+len(overlap.Later) > mostRestated:
		return nil, errTooMuch
	}
	m := &Merger{Absorbed: absorbed, Heir: heir}
	m.Guards = []store.Statement{store.Unless(standing+` <> $3`, string(absorbed), string(heir), was.Standing)}
	if err := m.resolve(ctx, s, overlap); err != nil {
		return nil, err
	}
	figures, err := m.figures(ctx, s)
	m.Statements = slices.Concat(m.Statements, figures, m.SQL(mergingTotalsAlone...), m.SQL(handingOver...))
	return m, err
}

// SQL makes statements in which $1 is the absorbed player and $2 the heir. Each must use both.
func (m *Merger) SQL(queries ...string) (statements []store.Statement) {
	for _, query := range queries {
		statements = append(statements, store.SQL(query, string(m.Absorbed), string(m.Heir)))
	}
	return statements
}

// An id is sixteen random letters, which nothing else in these columns' JSON can hold.
var handingOver = []string{
	`UPDATE games SET solo = REPLACE(solo, $1, $2), summary = REPLACE(summary, $1, $2), results = REPLACE(results, $1, $2)
		WHERE id IN (SELECT game FROM player_games WHERE player = $1)`,
	`DELETE FROM player_games WHERE player = $1 AND game IN (SELECT a.game ` + sharedGames + `)`, // only a damaged one is left by now
	`UPDATE player_games SET player = $2 WHERE player = $1`,
	`UPDATE dailies SET player = $2 WHERE player = $1`,
	`UPDATE deal_games SET player = $2 WHERE player = $1`,
	`UPDATE repeats SET player = $2 WHERE player = $1`,
	`UPDATE merges SET heir = $2 WHERE heir = $1`,
	`INSERT INTO merges (absorbed, heir) VALUES ($1, $2)`,
}

// resolve stores again the games in which the two players' histories meet.
func (m *Merger) resolve(ctx context.Context, s *store.DB, overlap Overlap) error {
	for _, later := range overlap.Later {
		m.Statements = append(m.Statements, repeatEntry(later, m.Absorbed, m.Heir)...)
		if err := m.restate(ctx, s, later.Game, true); err != nil {
			return err
		}
	}
	for _, id := range overlap.Finished {
		if err := m.restate(ctx, s, id, false); err != nil {
			return err
		}
	}
	return nil
}

func (m *Merger) restate(ctx context.Context, s *store.DB, id engine.GameID, repeat bool) error {
	before, _, err := Read(ctx, s, id)
	if err != nil {
		return unlessDamaged(err)
	}
	after := before
	after.State = before.Merged(m.Absorbed, m.Heir)
	after.Repeat = repeat
	if !repeat && before.Status != engine.Over { // by an undo, just now
		return ErrPlayingEachOther
	}
	m.Guards = append(m.Guards, events.UnlessPast(id, before.Version))
	m.Statements = append(append(m.Statements, saveHistories(after)...),
		store.SQL(`UPDATE games SET summary = $1, solo = $2, results = CASE WHEN results IS NULL THEN results ELSE $3 END WHERE id = $4`,
			jsonText(summaryOf(after.State)), string(soloIn(after.State)), results(after.State), string(id)))
	if repeat && after.Result.HasResult() {
		m.Statements = append(m.Statements, finishEntry(after))
	}
	if lost := slices.DeleteFunc(before.Counted(), func(seat engine.Seat) bool { return !after.Uncounted(seat) }); len(lost) > 0 {
		m.Uncounted = append(m.Uncounted, id)
		m.withdrawn = append(m.withdrawn, figuresIn(before.State, lost)...)
	}
	return nil
}

// unlessDamaged passes over a game that cannot be read, as a rebuild does: it must not keep two players apart for good.
func unlessDamaged(err error) error {
	if _, damaged := errors.AsType[events.DamagedError](err); damaged {
		return nil
	}
	return err
}
