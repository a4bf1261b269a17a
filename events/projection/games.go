package projection

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"time"

	"github.com/jmoiron/sqlx"

	"tenthousand/engine"
	"tenthousand/engine/rules"
	"tenthousand/events/store"
)

// Listing is a game as lists show it.
type Listing struct {
	ID engine.GameID
	Summary
	Version   int
	Status    engine.Status
	Scores    []int
	Mover     engine.Seat
	CreatedAt time.Time
	UpdatedAt time.Time
	Deadline  time.Time // of a person's move; zero where no clock runs
}

// Summary is the part of a listing that an ordinary move leaves alone.
type Summary struct {
	Seats   []SeatSummary   `json:"seats"`
	Rules   rules.Set       `json:"rules"`
	Dice    engine.DiceKind `json:"dice"`
	Coached bool            `json:"coached,omitempty"`
	Daily   engine.Day      `json:"daily,omitempty"`
	Deal    engine.Deal     `json:"deal,omitzero"`
	Result  engine.Finished `json:"result"`
	Clock   int             `json:"clock,omitempty"`
	Met     engine.Meeting  `json:"met,omitempty"`
	Rematch bool            `json:"rematch,omitempty"` // of an earlier game
	Program bool            `json:"program,omitempty"` // has moved

	Tournament engine.Placing `json:"tournament,omitzero"`
	TimeCalled bool           `json:"time_called,omitempty"` // at a tournament's table
}

// Won reports whether the game is over with this seat as its winner, or one of them.
func (s Summary) Won(seat engine.Seat) bool { return s.Result.Won(seat) }

// InTournament reports whether the game is a tournament's table.
func (s Summary) InTournament() bool { return s.Tournament.Tournament != "" }

// SeatSummary says who a seat is.
type SeatSummary struct {
	engine.Occupant
	Slot      int  `json:"slot"`
	Declined  bool `json:"declined,omitempty"`
	Uncounted bool `json:"uncounted,omitempty"`
	// These are set only at a tournament's table.
	Resigned bool `json:"resigned,omitempty"`
	Away     bool `json:"away,omitempty"` // see [engine.State.Away]
}

func summaryOf(s engine.State) Summary {
	summary := Summary{
		Rules: s.Setup.Rules, Dice: s.Setup.Dice, Coached: s.Setup.Coached, Daily: s.Setup.Daily, Result: s.Result,
		Clock: s.Setup.Clock, Met: s.Setup.Met, Rematch: s.Setup.RematchOf != "", Deal: s.Setup.Deal, Program: s.HasProgram(),
		Tournament: s.Setup.Tournament, TimeCalled: s.TimeCalled && s.Setup.InTournament(),
	}
	for seat, p := range s.Players {
		summary.Seats = append(summary.Seats, SeatSummary{
			Occupant: p.Occupant, Slot: p.Slot, Declined: p.Declined(), Uncounted: s.Uncounted(engine.Seat(seat)),
			Resigned: p.Resigned && s.Setup.InTournament(), Away: s.Away(engine.Seat(seat)),
		})
	}
	return summary
}

// soloIn is the player, where one person plays computers.
func soloIn(s engine.State) engine.PlayerID {
	if people := s.People(); len(people) == 1 {
		return s.Players[people[0]].Player
	}
	return ""
}

func saveGame(g Game, due time.Time) store.Statement {
	rematchOf := sql.NullString{String: string(g.Setup.RematchOf), Valid: g.Setup.RematchOf != "" && !g.Void()}
	return store.SQL(`
		INSERT INTO games (id, version, status, listed, solo, unattended, rematch_of, summary, scores, mover, created_at, updated_at, due_at, idle, results)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15)
		ON CONFLICT (id) DO UPDATE SET version = $2, status = $3, listed = $4, solo = $5, unattended = $6,
			rematch_of = $7, summary = $8, scores = $9, mover = $10, updated_at = $12, due_at = $13, idle = $14,
			results = $15, followed_up = 0`,
		string(g.ID), g.Version, string(g.Status), listed(g.State), string(soloIn(g.State)), len(g.People()) == 0, rematchOf,
		jsonText(summaryOf(g.State)), jsonText(g.Scores()), int(g.Turn.Seat), g.CreatedAt.UnixMilli(), g.UpdatedAt.UnixMilli(),
		dueMillis(due), g.idle(), results(g.State))
}

// advanceGame can be merged because a group that commits has one move of a game at most: a second would conflict on its events.
func advanceGame(g Game, due time.Time) store.Statement {
	return store.SQL(`UPDATE games SET version = $1, scores = $2, mover = $3, updated_at = $4, due_at = $5, idle = $6 WHERE id = $7`,
		g.Version, jsonText(g.Scores()), int(g.Turn.Seat), g.UpdatedAt.UnixMilli(), dueMillis(due), g.idle(), string(g.ID)).MergedAs(`
		UPDATE games g SET version = m.version, scores = m.scores, mover = m.mover, updated_at = m.updated_at, due_at = m.due_at, idle = m.idle
		FROM unnest($1::int[], $2::text[], $3::int[], $4::bigint[], $5::bigint[], $6::boolean[], $7::text[])
			m (version, scores, mover, updated_at, due_at, idle, id)
		WHERE g.id = m.id`)
}

// A waiting room is never listed, since its link is the invitation.
func listed(s engine.State) bool {
	return s.Setup.Listed && s.Status != engine.Waiting && s.Result.Reason != engine.Abandoned
}

func jsonText[V Summary | []int | []SeatResult](value V) string {
	text, _ := json.Marshal(value) // none of these types can fail
	return string(text)
}

const listingColumns = `g.id, g.version, g.status, g.summary, g.scores, g.mover, g.created_at, g.updated_at, g.due_at`

func listings(ctx context.Context, s *store.DB, query string, args ...any) ([]Listing, error) {
	type row struct {
		ID              engine.GameID
		Version         int
		Status          engine.Status
		Summary, Scores []byte
		Mover           engine.Seat
		CreatedAt       int64         `db:"created_at"`
		UpdatedAt       int64         `db:"updated_at"`
		DueAt           sql.NullInt64 `db:"due_at"`
	}
	rows, err := store.Select[row](ctx, s, query, args...)
	all := make([]Listing, 0, len(rows))
	for _, r := range rows {
		l := Listing{
			ID: r.ID, Version: r.Version, Status: r.Status, Mover: r.Mover,
			CreatedAt: time.UnixMilli(r.CreatedAt), UpdatedAt: time.UnixMilli(r.UpdatedAt),
		}
		// One unreadable row must not take a whole list down; a rebuild mends it.
		err := errors.Join(json.Unmarshal(r.Summary, &l.Summary), json.Unmarshal(r.Scores, &l.Scores))
		if err != nil || int(l.Mover) >= len(l.Seats) {
			continue
		}
		if l.Status == engine.Playing && l.Clock > 0 && !l.Seats[l.Mover].Kind.Computer() {
			l.Deadline = time.UnixMilli(r.DueAt.Int64)
		}
		all = append(all, l)
	}
	return all, err
}

// Live lists public games in which somebody has moved since a time, the newest first.
func Live(ctx context.Context, s *store.DB, since time.Time, offset, limit int) ([]Listing, error) {
	return listings(ctx, s, `SELECT `+listingColumns+` FROM games g
		WHERE g.listed AND g.status = 'playing' AND g.updated_at >= $1 AND `+showable+`
		ORDER BY g.created_at DESC LIMIT $2 OFFSET $3`, since.UnixMilli(), limit, offset)
}

// Recent lists the newest public games that have been played to a result.
func Recent(ctx context.Context, s *store.DB, limit int) ([]Listing, error) {
	return listings(ctx, s, `SELECT `+listingColumns+` FROM games g
		WHERE g.listed AND g.status = 'finished' AND `+showable+` ORDER BY g.created_at DESC`+store.Limit(limit))
}

// Listings returns these games, the newest first.
func Listings(ctx context.Context, s *store.DB, games []engine.GameID) ([]Listing, error) {
	return listingsIn(ctx, s, `SELECT `+listingColumns+` FROM games g WHERE g.id IN (?) ORDER BY g.created_at DESC, g.id DESC`, games)
}

// listingsIn runs a query whose one argument is a list, as [store.SelectIn] does.
func listingsIn[Key ~string](ctx context.Context, s *store.DB, query string, keys []Key) ([]Listing, error) {
	if len(keys) == 0 {
		return nil, nil
	}
	query, args, err := sqlx.In(query, keys)
	if err != nil {
		return nil, err
	}
	return listings(ctx, s, sqlx.Rebind(sqlx.DOLLAR, query), args...)
}

// UnattendedGames lists the games that computers alone are playing.
func UnattendedGames(ctx context.Context, s *store.DB) ([]engine.GameID, error) {
	return store.Select[engine.GameID](ctx, s, `SELECT id FROM games WHERE unattended AND status = 'playing'`)
}

// IsListed reports whether a game may be shown to those who do not have its link.
func IsListed(ctx context.Context, s *store.DB, game engine.GameID) (bool, error) {
	_, found, err := store.Find[int](ctx, s, `SELECT 1 FROM games g WHERE g.id = $1 AND g.listed AND `+showable, game)
	return found, err
}

// Head is how far a game has got.
type Head struct {
	ID      engine.GameID
	Version int
}

// Heads returns the stored version of each of these games.
func Heads(ctx context.Context, s *store.DB, games []engine.GameID) ([]Head, error) {
	return store.SelectInChunks[Head](ctx, s, `SELECT id, version FROM games WHERE id IN (?)`, games)
}
