package account

import (
	"cmp"
	"context"
	"encoding/json"
	"time"

	"tenthousand/engine"
	"tenthousand/events/projection"
	"tenthousand/events/store"
)

// Held is all that is stored about a player, but for their games' events. Of secrets it says only that they exist.
type Held struct {
	Settings Settings `json:"settings"`
	Devices  []Device `json:"devices"`
	Alerts   []Alert  `json:"alerts"`

	Games   []Game    `json:"games"`
	Figures []Figures `json:"figures"`
	Dailies []Daily   `json:"dailies"`
	Tables  []Visit   `json:"visits"`

	Clubs        []Membership      `json:"clubs"`
	Names        []TypedName       `json:"names"`
	Blocks       []engine.PlayerID `json:"blocks"`
	SeatRequests []engine.GameID   `json:"seat_requests"`

	Puzzles  Puzzles   `json:"puzzles"`
	Answers  []Answer  `json:"puzzle_answers"`
	Mistakes []Mistake `json:"mistakes"`

	Reports  []Report  `json:"reports"`
	Measures []Measure `json:"measures"`
}

// Moment is a stored time, which JSON gives in RFC 3339, or as null where there is none.
type Moment int64

func (m Moment) MarshalJSON() ([]byte, error) {
	if m == 0 {
		return []byte("null"), nil
	}
	return json.Marshal(time.UnixMilli(int64(m)).UTC())
}

// The parts of [Held].
type (
	Settings struct {
		Name          string `json:"chosen_name"`
		Face          int    `json:"face"`
		Colour        int    `json:"colour"`
		Quick         bool   `json:"quick"`
		Listed        bool   `json:"listed"`
		Tips          bool   `json:"tips"`
		Reactions     bool   `json:"reactions"`
		Language      string `json:"language"`
		LastTable     string `json:"last_table" db:"last_table"`
		LastGathering string `json:"last_gathering" db:"last_gathering"`
		Link          bool   `json:"has_private_link"`
		Locked        bool   `json:"names_locked"`
		Banned        bool   `json:"banned"`
	}
	Device struct {
		Browser string `json:"browser"`
		System  string `json:"system"`
		Seen    Moment `json:"last_used"`
	}
	Alert struct {
		Endpoint string `json:"endpoint"`
		Language string `json:"language"`
		Added    Moment `json:"added"`
	}
	Game struct {
		ID        engine.GameID       `json:"id"`
		Opponent  projection.Opponent `json:"opponent"`
		Result    projection.Outcome  `json:"result"`
		Began     Moment              `json:"began"`
		Listed    bool                `json:"listed"`
		Points    *int                `json:"result_points,omitempty"`
		Accuracy  *float64            `json:"accuracy,omitempty"`
		Loss      *float64            `json:"chance_given_up,omitempty"`
		Decisions *int                `json:"decisions,omitempty"`
	}
	Figures struct {
		Preset   string `json:"preset"`
		Opponent string `json:"opponent"`
		Games    int    `json:"games"`
		Wins     int    `json:"wins"`
		Points   int    `json:"result_points"`
		Turns    int    `json:"turns"`
		Busts    int    `json:"busts"`
		Banked   int    `json:"banked"`
		Best     int    `json:"best_turn"`
	}
	Daily struct {
		Day    engine.Day    `json:"day"`
		Game   engine.GameID `json:"game"`
		Won    bool          `json:"won"`
		Points int           `json:"result_points"`
	}
	Visit struct {
		Game     engine.GameID `json:"game"`
		Until    Moment        `json:"until"`
		Reaction string        `json:"reaction,omitempty"`
	}
	Membership struct {
		ID     string `json:"id"`
		Name   string `json:"name"`
		Called string `json:"called,omitempty"`
		Owner  bool   `json:"owner"`
		Gone   bool   `json:"left"`
		Joined Moment `json:"joined"`
	}
	// TypedName is one that the player typed for another, or that another's table has for them.
	TypedName struct {
		Kind  string `json:"of"` // seat, member or club
		Place string `json:"in"` // the game or the club
		Name  string `json:"name"`
	}
	Puzzles struct {
		Skill    int `json:"skill"`
		Answered int `json:"answered"`
		Solved   int `json:"solved"`
		Run      int `json:"latest_run"`
		Best     int `json:"best_run"`
	}
	Answer struct {
		Puzzle   string `json:"puzzle"`
		Kept     string `json:"kept"`
		Banked   bool   `json:"banked"`
		Answered Moment `json:"at"`
	}
	Mistake struct {
		Puzzle string `json:"puzzle"`
		Made   Moment `json:"at"`
		Mended bool   `json:"mended"`
	}
	// Report is by the player or about them. It never says who reported them.
	Report struct {
		About    engine.PlayerID `json:"about"`
		Name     string          `json:"name"`
		Reported Moment          `json:"at"`
	}
	Measure struct {
		Measure string `json:"measure"`
		Taken   Moment `json:"at"`
	}
)

// Held reads what is stored about a player, with up to so many of their latest games.
func (a *Accounts) Held(ctx context.Context, id engine.PlayerID, mostGames int) (h Held, err error) {
	r := &reading{ctx: ctx, db: a.db, player: id, err: a.players.FindAuthors(ctx)}
	h.Settings = one[Settings](r, `SELECT name, face, colour, quick, NOT unlisted AS listed, NOT no_tips AS tips, NOT muted AS reactions,
		language, last_table, last_gathering, link_hash IS NOT NULL AS link, locked, banned FROM players WHERE id = $1`)
	h.Devices = all[Device](r, `SELECT browser, system, seen_at AS seen FROM devices WHERE player = $1 ORDER BY seen_at DESC`)
	h.Alerts = all[Alert](r, `SELECT endpoint, language, added_at AS added FROM push_subscriptions WHERE player = $1 ORDER BY added_at DESC`)
	h.Figures = all[Figures](r, `SELECT preset, opponent, games, wins, result_points AS points, turns, busts, banked, best_turn AS best
		FROM figures WHERE player = $1 ORDER BY preset, opponent`)
	h.Dailies = all[Daily](r, `SELECT day, game, won, result_points AS points FROM dailies WHERE player = $1 ORDER BY day DESC`)
	h.Tables = all[Visit](r, `SELECT game, here_until AS until, reaction FROM presence WHERE player = $1 ORDER BY here_until DESC`)
	h.Clubs = all[Membership](r, `SELECT c.id, c.name, m.name AS called, c.owner = m.player AS owner, m.gone, m.joined_at AS joined
		FROM club_members m JOIN clubs c ON c.id = m.club WHERE m.player = $1 ORDER BY m.joined_at`)
	h.Names = all[TypedName](r, `SELECT 'seat' AS kind, game AS place, name FROM seat_names WHERE author = $1 AND name <> ''
		UNION SELECT 'seat', game, name FROM seat_names WHERE stands_for = $1 AND stands_for <> '' AND name <> ''
		UNION SELECT 'member', club, name FROM club_members WHERE author = $1 AND name <> ''
		UNION SELECT 'club', id, name FROM clubs WHERE author = $1 AND name <> '' ORDER BY kind, place, name`)
	h.Blocks = all[engine.PlayerID](r, `SELECT blocked FROM blocks WHERE player = $1 ORDER BY blocked`)
	h.SeatRequests = all[engine.GameID](r, `SELECT game FROM seat_requests WHERE player = $1 ORDER BY asked_at DESC`)
	h.Puzzles = one[Puzzles](r, `SELECT skill, answered, solved, run_score AS run, best_run AS best FROM puzzlers WHERE player = $1`)
	h.Answers = all[Answer](r, `SELECT puzzle, kept, banked, answered_at AS answered FROM puzzle_answers WHERE player = $1 ORDER BY answered_at DESC`)
	h.Mistakes = all[Mistake](r, `SELECT puzzle, made_at AS made, mended FROM mistakes WHERE player = $1 ORDER BY made_at DESC`)
	h.Reports = all[Report](r, `SELECT player AS about, name, reported_at AS reported FROM reports WHERE reporter = $1 OR player = $1 ORDER BY reported_at DESC`)
	h.Measures = all[Measure](r, `SELECT measure, taken_at AS taken FROM measures WHERE player = $1 ORDER BY taken_at DESC`)
	h.Games, err = a.history(ctx, id, mostGames)
	return h, cmp.Or(r.err, err)
}

// history reads a page at a time, so that no length of it meets the store's time limit.
func (a *Accounts) history(ctx context.Context, id engine.PlayerID, most int) ([]Game, error) {
	const page = 2000
	games := []Game{}
	for last := (Game{Began: 1 << 62}); len(games) < most; last = games[len(games)-1] {
		more, err := store.Select[Game](ctx, a.db, `
			SELECT h.game AS id, h.opponent, h.result, h.created_at AS began, h.listed, p.points, r.loss, r.decisions,
				(SELECT accuracy FROM accuracies a WHERE a.game = h.game AND a.player = h.player AND accuracy >= 0 ORDER BY reviewer DESC LIMIT 1) AS accuracy
			FROM player_games h
				LEFT JOIN result_points p ON p.game = h.game AND p.player = h.player
				LEFT JOIN rated_games r ON r.game = h.game AND r.player = h.player
			WHERE h.player = $1 AND (h.created_at, h.game) < ($2, $3) ORDER BY h.created_at DESC, h.game DESC LIMIT $4`,
			id, int64(last.Began), last.ID, min(page, most-len(games)))
		if games = append(games, more...); len(more) < page {
			return games, err
		}
	}
	return games, nil
}

// reading asks questions about one player, until one fails.
type reading struct {
	ctx    context.Context
	db     *store.DB
	player engine.PlayerID
	err    error
}

// all is never nil, so that JSON has a list.
func all[Row any](r *reading, query string) (rows []Row) {
	if r.err == nil {
		rows, r.err = store.Select[Row](r.ctx, r.db, query, r.player)
	}
	return append([]Row{}, rows...)
}

func one[Row any](r *reading, query string) (row Row) {
	return append(all[Row](r, query), row)[0]
}
