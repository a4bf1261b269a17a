package lobby

import (
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"tenthousand/app/memo"
	"tenthousand/app/play"
	"tenthousand/app/player"
	"tenthousand/app/presence"
	"tenthousand/engine"
	"tenthousand/engine/refusal"
	"tenthousand/events/projection"
	"tenthousand/events/store"
)

// longestRace bounds the tries of one seeker. Each that fails has let another through.
const longestRace = 8 * time.Second

// Queue pairs the players of a store. A seeker waits at a table of their own, so
// the queue is those tables, and whoever is no longer at theirs is passed over.
type Queue struct {
	db      *store.DB
	games   *play.Games
	players *player.Directory
	tables  *Tables

	mu      sync.Mutex // spares this node's seekers from racing each other for a round
	playing *memo.Cache[int64, []engine.PlayerID]
}

// NewQueue returns the queue for some tables.
func NewQueue(t *Tables) *Queue {
	return &Queue{db: t.db, games: t.games, players: t.players, tables: t, playing: memo.New[int64, []engine.PlayerID](1)}
}

// Seek is a player's table with a stranger, which is waiting or in play.
type Seek struct {
	Game     engine.GameID // empty where there is none
	Status   engine.Status
	SoughtAt int64 `db:"sought_at"`
	Until    int64 `db:"here_until"`
}

// Recent reports whether the player was at the table within the last lease. An older seek is not to be revived unasked.
func (s Seek) Recent(now time.Time) bool { return s.Until > now.Add(-presence.Lease).UnixMilli() }

// JustLeft reports whether the player's page has only just closed. Its last question may still have been on its way.
func (s Seek) JustLeft(now time.Time) bool {
	since := now.Sub(time.UnixMilli(s.Until))
	return s.Status == engine.Waiting && 0 <= since && since < 2*time.Second
}

// Of returns a player's seek.
func (q *Queue) Of(ctx context.Context, me engine.PlayerID) (Seek, error) {
	seek, _, err := store.Find[Seek](ctx, q.db, `
		SELECT s.game, g.status, s.sought_at, COALESCE(p.here_until, 0) AS here_until
		FROM seekers s JOIN `+projection.Games+` g ON g.id = s.game
			LEFT JOIN `+presence.Leases+` p ON p.game = s.game AND p.player = s.player
		WHERE s.player = $1 AND g.status <> 'finished'`, me)
	return seek, err
}

// Pair returns a player's game with a stranger: the one that they have, one that
// begins now, or a table at which they wait. Asking again shows that they are still there.
func (q *Queue) Pair(ctx context.Context, me engine.PlayerID) (engine.GameID, error) {
	if err := q.players.CheckNotBanned(ctx, me); err != nil {
		return "", err
	}
	seek, settled, err := q.stay(ctx, me)
	if settled || err != nil {
		return seek.Game, err
	}
	q.mu.Lock()
	defer q.mu.Unlock()
	admitted := false
	for began := time.Now(); ; {
		id, err := q.round(ctx, me, &admitted)
		if !errors.Is(err, store.ErrConflict) || time.Since(began) > longestRace {
			return id, err
		}
	}
}

// Stay is [Queue.Pair] for a player who is already seeking. It begins no new seek.
func (q *Queue) Stay(ctx context.Context, me engine.PlayerID) (Seek, error) {
	seek, settled, err := q.stay(ctx, me)
	if settled || seek.Game == "" || err != nil {
		return seek, err
	}
	if _, err := q.Pair(ctx, me); err != nil {
		return seek, err
	}
	return q.Of(ctx, me)
}

// stay renews a seek, and reports whether there is nothing more to do.
func (q *Queue) stay(ctx context.Context, me engine.PlayerID) (seek Seek, settled bool, err error) {
	seek, err = q.Of(ctx, me)
	if err != nil || seek.Status != engine.Waiting {
		return seek, seek.Game != "", err
	}
	if err := q.db.Write(presence.Arrive(seek.Game, me, q.games.Now())); err != nil {
		return seek, false, err
	}
	other, err := q.first(ctx, me)
	return seek, other == "", err
}

// Pause has a seeker passed over until they ask again, as when their page has closed.
func (q *Queue) Pause(ctx context.Context, me engine.PlayerID) error {
	seek, err := q.Of(ctx, me)
	if seek.Status != engine.Waiting {
		return err
	}
	return q.db.Write(presence.Depart(seek.Game, me, q.games.Now()))
}

// round decides for one player. It fails with [store.ErrConflict] if any node has decided for another meanwhile.
func (q *Queue) round(ctx context.Context, me engine.PlayerID, admitted *bool) (engine.GameID, error) {
	round, _, err := store.Find[int64](ctx, q.db, `SELECT round FROM pairing_rounds`)
	if err != nil {
		return "", err
	}
	mine, err := q.Of(ctx, me)
	if err != nil {
		return "", err
	}
	other, err := q.first(ctx, me)
	record := func(id engine.GameID) []store.Statement {
		return []store.Statement{
			store.SQL(`UPDATE pairing_rounds SET round = round + 1`),
			store.Unless(`NOT EXISTS (SELECT 1 FROM pairing_rounds WHERE round = $1)`, round+1),
			store.SQL(`INSERT INTO seekers (player, game, waiting, sought_at) VALUES ($1, $2, $3, $4)
				ON CONFLICT (player) DO UPDATE SET game = $2, waiting = $3, sought_at = $4`,
				string(me), string(id), other == "", q.games.Now().UnixMilli()),
		}
	}
	switch {
	case err != nil, mine.Status == engine.Playing, mine.Status == engine.Waiting && other == "":
		return mine.Game, err
	case mine.Status == engine.Waiting:
		// Two are waiting, since one was away when the other came. This one gives up their table, unless it has just been joined.
		if _, err := q.games.DoFor(ctx, mine.Game, me, play.Move{By: me, Version: 1}.Leave()); err != nil && !errors.Is(err, play.ErrStale) {
			return "", err
		}
		*admitted = true
		return "", store.ErrConflict
	case other != "":
		err := q.seat(ctx, other, me, append(record(other),
			store.SQL(`UPDATE seekers SET waiting = FALSE WHERE waiting AND game = $1`, string(other)))...)
		return other, err
	}
	g, err := q.tables.Create(ctx, NewTable{
		Setup: engine.PairingSetup(me), Free: *admitted,
		Beside: func(id engine.GameID) ([]store.Statement, error) {
			*admitted = true
			return append(record(id), store.SQL(`DELETE FROM seekers WHERE waiting AND sought_at < $1`,
				q.games.Now().Add(-2*play.LongestSeek).UnixMilli())), nil
		},
	})
	return g.ID, err
}

// seat puts a stranger at a seeker's table. It fails with [store.ErrConflict] if that no longer waits for them, or if the statements do.
func (q *Queue) seat(ctx context.Context, id engine.GameID, stranger engine.PlayerID, also ...store.Statement) error {
	g, err := q.games.Load(ctx, id)
	if err != nil {
		return err
	}
	_, err = q.games.DoOnce(ctx, g, engine.Join{Player: stranger}, also...)
	if refusal.Is(err, refusal.Forbidden) && !errors.Is(err, player.ErrBanned) { // a block has just come
		return store.ErrConflict
	}
	return err
}

// Awaited reports whether [Queue.Pair] would seat a player with someone at once. It reads the queue, and changes nothing.
func (q *Queue) Awaited(ctx context.Context, me engine.PlayerID) (bool, error) {
	other, err := q.first(ctx, me)
	if other == "" || err != nil {
		return false, err
	}
	mine, err := q.Of(ctx, me)
	if mine.Status == engine.Playing || err != nil {
		return false, err
	}
	err = q.players.CheckNotBanned(ctx, me)
	if errors.Is(err, player.ErrBanned) {
		return false, nil
	}
	return err == nil, err
}

// first is the table of whoever has waited longest, of those who are still there and whom a player may meet.
func (q *Queue) first(ctx context.Context, me engine.PlayerID) (engine.GameID, error) {
	id, _, err := store.Find[engine.GameID](ctx, q.db, `
		SELECT s.game FROM seekers s
		WHERE s.waiting AND s.player <> $1
			AND EXISTS (SELECT 1 FROM `+presence.Leases+` p WHERE p.game = s.game AND p.player = s.player AND p.here_until > $2)
			AND EXISTS (SELECT 1 FROM `+projection.Games+` g WHERE g.id = s.game AND g.status = 'waiting')
			AND NOT `+player.Gone("s.player")+` AND NOT `+player.Apart("$1", "s.player")+`
		ORDER BY s.sought_at LIMIT 1`, me, q.games.Now().UnixMilli())
	return id, err
}

// Playing counts the people, other than one, who are in a game that has moved
// in the last two minutes. It is up to five seconds old. Computers never count.
func (q *Queue) Playing(ctx context.Context, me engine.PlayerID) (int, error) {
	now := q.games.Now()
	people, err := q.playing.Get(now.Unix()/5, 1, func() ([]engine.PlayerID, error) {
		return store.Select[engine.PlayerID](ctx, q.db, `
			SELECT DISTINCT h.player FROM `+projection.Games+` g CROSS JOIN `+projection.Histories+` h
			WHERE g.due_at IS NOT NULL AND g.status = 'playing' AND g.updated_at > $1 AND h.game = g.id
				AND NOT EXISTS (SELECT 1 FROM `+presence.Leases+` p WHERE p.game = g.id AND p.player = h.player AND NOT p.here)`,
			now.Add(-2*time.Minute).UnixMilli())
	})
	if slices.Contains(people, me) {
		return len(people) - 1, err
	}
	return len(people), err
}
