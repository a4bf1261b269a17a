package projection

import (
	"context"
	"fmt"
	"slices"

	"tenthousand/engine"
	"tenthousand/engine/rules"
	"tenthousand/events/store"
)

// Opponent is who a game was against: a computer's level, people, or nobody.
type Opponent string

// The opponents that are no computer's level.
const (
	People Opponent = "people" // wherever more than one person played
	Nobody Opponent = "alone"
)

// Opponents lists all but [Nobody], from the weakest computer up.
func Opponents() []Opponent {
	return []Opponent{Opponent(engine.Easy), Opponent(engine.Medium), Opponent(engine.Hard), People}
}

// Outcome is how a game went for one player.
type Outcome string

// The outcomes of a game.
const (
	Unfinished Outcome = "unfinished"
	Won        Outcome = "won"
	Lost       Outcome = "lost"
	Scored     Outcome = "scored" // a game alone, whose result is its score
	// Played is a game with no result of the player's own: abandoned, among others at their device, or [engine.State.Uncounted].
	Played Outcome = "played"
)

// opponentIn names a table of several computers after the strongest.
func opponentIn(s engine.State) Opponent {
	if s.Alone() {
		return Nobody
	}
	if len(s.People()) > 1 {
		return People
	}
	levels, strongest := Opponents(), 0
	for _, p := range s.Players {
		strongest = max(strongest, slices.Index(levels, Opponent(p.Kind)))
	}
	return levels[strongest]
}

func outcomeFor(s engine.State, player engine.PlayerID) Outcome {
	own := slices.IndexFunc(s.Players, func(p engine.Player) bool { return p.Kind == engine.Person && p.Player == player })
	switch {
	case s.Status != engine.Over:
		return Unfinished
	case !s.Result.HasResult() || own < 0 || s.Uncounted(engine.Seat(own)):
		return Played
	case s.Alone():
		return Scored
	case s.Won(engine.Seat(own)):
		return Won
	}
	return Lost
}

func saveHistories(g Game) []store.Statement {
	var players []engine.PlayerID
	if g.Status == engine.Waiting {
		players = append(players, g.Setup.Host)
	}
	neverStarted := g.Status == engine.Over && !g.Begun()
	for _, p := range g.Players {
		if g.Setup.IsPlayer(p.Player) && !neverStarted && !p.Declined() && !slices.Contains(players, p.Player) {
			players = append(players, p.Player)
		}
	}
	gradable := Gradable(g.State)
	statements := []store.Statement{store.SQL(`DELETE FROM player_games WHERE game = $1`, string(g.ID))}
	for _, player := range players {
		statements = append(statements, store.SQL(`
			INSERT INTO player_games (game, player, created_at, opponent, result, listed, gradable, house_rules, score_alone)
			VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)`,
			string(g.ID), string(player), g.CreatedAt.UnixMilli(), string(opponentIn(g.State)),
			string(outcomeFor(g.State, player)), listed(g.State), gradable, houseRules(g.State, player), scoreAlone(g.State)))
	}
	return statements
}

// MarkGradable says in a game's histories that it is [Gradable], which an earlier release may not have known.
func MarkGradable(g Game) store.Statement {
	return store.SQL(`UPDATE player_games SET gradable = TRUE WHERE game = $1 AND NOT gradable`, string(g.ID))
}

// houseRules is empty for a preset, and for someone who has only been invited, so that no stranger can put rules among theirs.
func houseRules(s engine.State, player engine.PlayerID) string {
	if s.Setup.Rules.Preset() != "" || s.Status == engine.Waiting && player != s.Setup.Host {
		return ""
	}
	return s.Setup.Rules.String()
}

// HouseRulesOf lists up to limit different rule sets of a player's games, the latest first. It leaves out the presets.
func HouseRulesOf(ctx context.Context, s *store.DB, player engine.PlayerID, limit int) ([]rules.Set, error) {
	// It steps through the index from one rule set to the next. Grouping would read every game.
	// The subquery hides who is meant from PostgreSQL, which for someone with many games would plan it anew each time.
	const own = ` FROM player_games WHERE player = (SELECT CAST($1 AS TEXT)) AND house_rules <> ''`
	texts, err := store.Select[string](ctx, s, `WITH RECURSIVE sets (rules) AS (
			SELECT MIN(house_rules)`+own+`
			UNION ALL SELECT (SELECT MIN(house_rules)`+own+` AND house_rules > rules) FROM sets WHERE rules IS NOT NULL)
		SELECT rules FROM sets WHERE rules IS NOT NULL
		ORDER BY (SELECT MAX(created_at)`+own+` AND house_rules = rules) DESC, rules`+store.Limit(limit), player)
	var all []rules.Set
	for _, text := range texts {
		if ruleSet, err := rules.Parse(text); err == nil { // one unreadable row must not take the list down
			all = append(all, ruleSet)
		}
	}
	return all, err
}

// History picks some of a player's games. A zero field does not filter.
type History struct {
	Player   engine.PlayerID
	Opponent Opponent
	Outcome  Outcome
	Public   bool          // leaves out unlisted games
	Gradable bool          // only finished two-player games that count in figures
	Before   engine.GameID // the last game of the page before
	Limit    int
	// Closed is the latest day that has closed. Dailies up to it count as listed.
	Closed engine.Day
}

// Games lists the games that h picks, the newest first.
func (h History) Games(ctx context.Context, s *store.DB) ([]Listing, error) {
	where, args := `h.player = $1`, []any{h.Player, h.Limit}
	and := func(condition, value string) {
		if value != "" {
			args = append(args, value)
			where += " AND " + fmt.Sprintf(condition, len(args))
		}
	}
	and(`h.opponent = $%d`, string(h.Opponent))
	and(`h.result = $%d`, string(h.Outcome))
	and(`(h.created_at, h.game) < (SELECT created_at, id FROM games WHERE id = $%d)`, string(h.Before))
	if h.Public {
		args = append(args, string(h.Closed))
		where += fmt.Sprintf(` AND (h.listed OR h.game IN (SELECT game FROM dailies WHERE player = $1 AND day <= $%d)) AND `,
			len(args)) + notHidden
	}
	if h.Gradable {
		where += ` AND h.gradable`
	}
	return listings(ctx, s, `SELECT `+listingColumns+` FROM player_games h JOIN games g ON g.id = h.game
		WHERE `+where+` ORDER BY h.created_at DESC, h.game DESC LIMIT $2`, args...)
}

// HasResult reports whether a player has ever won or lost a game, or finished one alone.
func HasResult(ctx context.Context, s *store.DB, player engine.PlayerID) (bool, error) {
	_, found, err := store.Find[int](ctx, s,
		`SELECT 1 FROM player_games WHERE player = $1 AND result IN ('won', 'lost', 'scored') LIMIT 1`, player)
	return found, err
}

// CountGames counts the games in a player's history.
func CountGames(ctx context.Context, s *store.DB, player engine.PlayerID) (int, error) {
	n, _, err := store.Find[int](ctx, s, `SELECT COUNT(*) FROM player_games WHERE player = $1`, player)
	return n, err
}

// WithPeople lists up to limit of a player's unfinished games against people, the one that falls due soonest first.
func WithPeople(ctx context.Context, s *store.DB, player engine.PlayerID, limit int) ([]Listing, error) {
	return listings(ctx, s, `SELECT `+listingColumns+` FROM player_games h JOIN games g ON g.id = h.game
		WHERE h.player = $1 AND h.result = 'unfinished' AND h.opponent = 'people' ORDER BY g.due_at, g.id LIMIT $2`, player, limit)
}

// OpenGames lists all of a player's games that are waiting or in play.
func OpenGames(ctx context.Context, s *store.DB, player engine.PlayerID) ([]engine.GameID, error) {
	return store.Select[engine.GameID](ctx, s, `SELECT game FROM player_games WHERE player = $1 AND result = 'unfinished'`, player)
}

// WaitingAmong lists the latest waiting rooms that have two or more of some players.
func WaitingAmong(ctx context.Context, s *store.DB, players []engine.PlayerID) ([]Listing, error) {
	return listingsIn(ctx, s, `SELECT `+listingColumns+` FROM games g WHERE g.status = 'waiting' AND g.id IN (
			SELECT game FROM player_games WHERE player IN (?) AND result = 'unfinished' GROUP BY game HAVING COUNT(*) > 1)
		ORDER BY g.created_at DESC, g.id`+store.Limit(4*engine.MaxSeats), players)
}

// Entry is a game in a player's history.
type Entry struct {
	Game      engine.GameID
	Opponent  Opponent
	Result    Outcome
	CreatedAt int64 `db:"created_at"`
	Listed    bool
}

// EntriesOf lists up to so many of a player's latest games. It reads a page at a time, so that no length meets the store's time limit.
func EntriesOf(ctx context.Context, s *store.DB, player engine.PlayerID, most int) (entries []Entry, err error) {
	const page = 2000
	for last := (Entry{CreatedAt: 1 << 62}); len(entries) < most; last = entries[len(entries)-1] {
		more, err := store.Select[Entry](ctx, s, `SELECT game, opponent, result, created_at, listed FROM player_games
			WHERE player = $1 AND (created_at, game) < ($2, $3) ORDER BY created_at DESC, game DESC LIMIT $4`,
			player, last.CreatedAt, last.Game, min(page, most-len(entries)))
		entries = append(entries, more...)
		if len(more) < page {
			return entries, err
		}
	}
	return entries, nil
}
