package load

import (
	"crypto/sha256"
	"encoding/base32"
	"encoding/binary"
	"fmt"
	"math"
	"strconv"
	"strings"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"tenthousand/app/player"
	"tenthousand/app/rating"
	"tenthousand/engine"
	"tenthousand/engine/bot"
	"tenthousand/engine/bot/match"
	"tenthousand/engine/review"
	"tenthousand/engine/rules"
	"tenthousand/events"
	"tenthousand/events/projection"
	"tenthousand/events/store"
	"tenthousand/events/storetest"
)

// fill plays games into a store, with their projections, over the past four weeks. Half are the regular's, and the rest are shared
// by up to 10,000 players. One in ten was walked away from, and one in ten is of a deal. The newest hundred are the same
// in every store, and mostly of full length; the rest go to 1,000 points, to bound the time.
func fill(t testing.TB, at storetest.Location, games int, regular player.Visitor) storetest.Location {
	db := at.Open(t)
	defer db.Close()
	enrol(t, db, regular)
	full, err := rules.Parse("standard")
	check(t, err)
	short, err := rules.Parse("standard,target=1000")
	check(t, err)
	tenTurns, err := rules.Parse("ten_turns")
	check(t, err)
	bots := map[rules.Set]*bot.Bot{full: bot.New(full), short: bot.New(short), tenTurns: bot.New(tenTurns)}

	const between = 24 * time.Second
	now := time.Now().UTC().Truncate(time.Millisecond)
	newest := now.Add(-time.Hour)
	var all errgroup.Group
	all.SetLimit(16) // so that a group of whole games commits well within the time that a write is allowed
	for age := range games {
		setup := engine.Setup{Rules: short, Host: regular.ID, Dice: engine.ServerDice, Listed: true}
		if age < 98 {
			setup.Rules = full
		}
		if age%2 == 1 {
			setup.Host = engine.PlayerID("player" + strconv.Itoa(age/2%10_000))
		}
		setup.Seats = []engine.Occupant{{Kind: engine.Person, Player: setup.Host}, {Kind: engine.Easy}}
		if age == 0 { // today's page measures it against par, so it cannot be made up
			setup = engine.DailySetup(engine.DayOf(now), regular.ID)
		}
		played := newest.Add(-time.Duration(age) * between)
		if age%20 == 4 || age%20 == 5 { // the regular and one other
			closes := newest.Add(engine.DealLasts - time.Duration(age/20*20)*between)
			setup = engine.DealSetup(engine.Deal{ID: dealOf(age / 20), Closes: closes}, tenTurns, setup.Host)
		}
		all.Go(func() error {
			return storeGame(db, spreadID(age, games), age, bots[setup.Rules], setup, played, age%10 == 3)
		})
	}
	check(t, all.Wait())
	surround(t, at, regular.ID, now)
	return at
}

const regularsClub, regularsInvitation = "regulars", "regularsinvitation"

func dealOf(n int) engine.DealID { return engine.DealID("deal" + strconv.Itoa(n)) }

// surround adds what the stored games would have led to, with made-up figures.
// It goes round the store, which allows a write less time than one to every game takes.
func surround(t testing.TB, at storetest.Location, regular engine.PlayerID, now time.Time) {
	db := at.SQL(t)
	defer db.Close()
	db.SetMaxOpenConns(1) // temporary tables belong to a connection
	var days []string
	for ago := range 29 {
		day := engine.DayOf(now).Add(-ago)
		days = append(days, fmt.Sprintf(`(%d, '%s', '%s')`, ago, day, rating.Week(day.Start())))
	}
	fillIn := strings.NewReplacer("$regular", "'"+string(regular)+"'", "$club", "'"+regularsClub+"'",
		"$invitation", "'"+regularsInvitation+"'", "$newest", strconv.FormatInt(now.Add(-time.Hour).UnixMilli(), 10),
		"$days", strings.Join(days, ", "), "$reviewer", strconv.Itoa(review.Version))
	for _, statement := range surroundings {
		execute(t, db, fillIn.Replace(statement))
	}
	skipFollowUps(t, at)
}

// skipFollowUps leaves a store as if its jobs were long done, so that none runs through a measurement.
func skipFollowUps(t testing.TB, at storetest.Location) {
	db := at.SQL(t)
	defer db.Close()
	execute(t, db, `UPDATE games SET followed_up = `+strconv.Itoa(math.MaxInt16), `DELETE FROM jobs`)
	if at.URL != "" {
		execute(t, db, `VACUUM ANALYSE`, `CHECKPOINT`) // or PostgreSQL would do these during the measurement
	}
}

// A game's age counts the games since. Days are counted back from the newest game, so that today is a whole one.
var surroundings = []string{
	`CREATE TEMPORARY TABLE days (ago INTEGER PRIMARY KEY, day TEXT, week TEXT)`,
	`INSERT INTO days VALUES $days`,
	`CREATE TEMPORARY TABLE played AS SELECT game, player, created_at, ($newest - created_at) / 24000 AS age, day, week
		FROM player_games JOIN days ON ago = ($newest - created_at) / 86400000 WHERE result IN ('won', 'lost')`,
	`INSERT INTO players (id) SELECT DISTINCT player FROM player_games WHERE player <> $regular`,

	`INSERT INTO dailies (player, day, game, merit, result_points, turns, score)
		SELECT player, day, game, (age * 37 % 150) * 17592186044416 + 268435456 + age, age * 37 % 150, 18, age
		FROM played WHERE player <> $regular OR age % 3600 = 0 AND age > 0`,
	`INSERT INTO accuracies SELECT game, player, $reviewer, 60 + age % 40 FROM played`,
	`INSERT INTO rated_games SELECT player, game, created_at, created_at, 0.05 + age % 7 / 100.0, 12, 35, FALSE FROM played`,
	`INSERT INTO ratings SELECT player, 1000 + MIN(age) * 37 % 1000, TRUE, COUNT(*), MAX(created_at) FROM played GROUP BY player`,
	`INSERT INTO result_points SELECT game, player, week, 1 + age * 37 % 150 FROM played`,
	`INSERT INTO week_totals SELECT player, week, SUM(points) FROM result_points GROUP BY player, week`,

	// The regular's club has their latest 40 games. One other player in ten has a club for all of theirs.
	`INSERT INTO clubs (id, name, rules, owner, author, invitation) SELECT id, 'Club', 'standard', id, id, id FROM players WHERE id LIKE 'player%7'`,
	`INSERT INTO clubs (id, name, rules, owner, author, invitation) VALUES ($club, 'Regulars', 'standard', $regular, $regular, $invitation)`,
	`INSERT INTO club_members (id, club, player, joined_at) SELECT id, id, owner, 0 FROM clubs`,
	`INSERT INTO club_members (id, club, name, author, joined_at) SELECT id || day, id, day, owner, 1
		FROM clubs CROSS JOIN days WHERE ago < 7`,
	`INSERT INTO club_games (game, club, created_at) SELECT game, id, created_at FROM played JOIN clubs ON owner = player WHERE player <> $regular OR age < 80`,
	`INSERT INTO club_seats SELECT g.game, 1, g.club || d.day FROM club_games g JOIN played p ON p.game = g.game JOIN days d ON d.ago = p.age % 7`,

	// The regular has made every deal, and has seen who played all but the latest.
	`INSERT INTO deals SELECT deal, $regular, 'ten_turns', closes_at, '', '' FROM deal_games WHERE player = $regular`,
	`UPDATE deals SET after_made = 'deal' || (CAST(SUBSTR(id, 5) AS INTEGER) + 1)`,
	`INSERT INTO deal_places SELECT deal, CASE WHEN player = $regular THEN 1 ELSE 2 END, game, 0 FROM deal_games`,
	`INSERT INTO deal_news SELECT $regular, deal, game, $newest FROM deal_games WHERE player <> $regular AND deal = 'deal1'`,

	// Every club has had a tournament, of its members and three rounds.
	`INSERT INTO tournaments SELECT 't' || id, 'Cup', owner, 'ten_turns', 'pad', 4, 3, 0, 'score', FALSE, id, FALSE, id, id, id, 0, 0, 0
		FROM clubs WHERE id <> $club`,
	`INSERT INTO organisers SELECT id, author, 1 FROM tournaments`,
	`INSERT INTO entrants (id, tournament, number, name, author, player, entered_at)
		SELECT m.id, t.id, ROW_NUMBER() OVER (PARTITION BY t.id ORDER BY m.id), m.name, t.author, COALESCE(m.player, ''), 0
		FROM tournaments t JOIN club_members m ON m.club = t.club`,
	`INSERT INTO tournament_rounds SELECT id, ago + 1, 1, 0, 1 FROM tournaments CROSS JOIN days WHERE ago < 3`,
	`INSERT INTO tournament_tables SELECT tournament, round, ago + 1, tournament || round || ago
		FROM tournament_rounds CROSS JOIN days WHERE ago < 2`,

	// What else players and tables leave behind. The operator's first page is full in both stores.
	`CREATE TEMPORARY TABLE others AS SELECT player AS id, MIN(($newest - created_at) / 24000) AS age, MAX(created_at) AS seen
		FROM player_games WHERE player <> $regular GROUP BY player`,
	`INSERT INTO devices (cookie_hash, player, seen_at) SELECT id, id, seen FROM others`,
	`INSERT INTO puzzlers (player, answered) SELECT id, 10 FROM players`,
	`INSERT INTO puzzle_answers SELECT id, day, '1', FALSE, '', 0 FROM players CROSS JOIN days WHERE ago < 10`,
	`INSERT INTO mistakes SELECT id, day, 0, 0, FALSE FROM others CROSS JOIN days WHERE ago < 10`,
	`INSERT INTO rule_sets SELECT id, id, 'Ours', 'standard,target=5000' FROM others`,
	`INSERT INTO blocks SELECT id, id || '0' FROM others WHERE age % 20 = 1`,
	`INSERT INTO reports SELECT id, id || '0', '', -age FROM others WHERE age % 200 = 1`,
	`INSERT INTO reports SELECT id, id || day, '', 0 FROM others CROSS JOIN days WHERE age < 50 AND ago < 2`,
	`INSERT INTO measures SELECT id, 'dismiss', 'page', $newest - age FROM others WHERE age < 100 OR age % 200 = 1`,
	`INSERT INTO seekers SELECT player, MIN(game), FALSE, 0 FROM played WHERE player <> $regular GROUP BY player`,
	// Home looks at each table that its reader has lately shared with others, so the regular has as many of those in every store.
	`INSERT INTO presence (game, player, here, here_until) SELECT game, player, FALSE, created_at FROM played
		WHERE player <> $regular OR age < 100`,
	`INSERT INTO table_changes SELECT game, 1 FROM presence`,
	`INSERT INTO seat_names (game, slot, name, author) SELECT game, 7, 'Gran', player FROM played WHERE age % 10 < 2`,
}

// spreadID gives ids that cover the range of real ones, but in order, which is much quicker to insert.
func spreadID(n, of int) engine.GameID {
	inOrder := base32.NewEncoding("234567abcdefghijklmnopqrstuvwxyz")
	return engine.GameID(inOrder.EncodeToString(binary.BigEndian.AppendUint64(nil, math.MaxUint64/uint64(of)*uint64(n)))[:12])
}

func storeGame(db *store.DB, id engine.GameID, age int, computer *bot.Bot, setup engine.Setup, at time.Time, walkAway bool) error {
	owner, seed := string(id), engine.Seed(sha256.Sum256([]byte(strconv.Itoa(age))))
	if dice, same := setup.SameDice(); same {
		owner, seed = dice.Name, sha256.Sum256([]byte(dice.Name))
	}
	keepSeed := store.SQL(`INSERT INTO seeds (owner, seed) VALUES ($1, $2) ON CONFLICT DO NOTHING`, owner, seed[:])
	setup.Commitment = seed.Commitment()
	var game match.Game
	err := game.Do(engine.Create{Setup: setup}, seed.Throw)
	for err == nil && game.Status == engine.Playing && (!walkAway || game.Version < 8 || game.Turn.Seat != 0) {
		err = game.Do(computer.Choose(engine.Easy, game.State, nil).Command(game.Turn.Seat), seed.Throw)
	}
	if err != nil {
		return err
	}
	return storeEvents(db, id, game.Events, at, keepSeed)
}

func storeEvents(db *store.DB, id engine.GameID, happened []engine.Event, at time.Time, also ...store.Statement) error {
	records := make([]events.Record, len(happened))
	for i, event := range happened {
		records[i] = events.Record{Version: i + 1, At: at, Event: event}
	}
	messages, err := events.Encode(records)
	if err != nil {
		return err
	}
	g, err := projection.Game{ID: id}.After(records...)
	if err != nil {
		return err
	}
	var due time.Time
	if g.Status == engine.Playing {
		due = at.Add(30 * 24 * time.Hour)
	}
	return events.Append(db, id, messages, append(projection.Apply(g, records, due), also...)...)
}

// enrol stores a visitor as a player with one device.
func enrol(t testing.TB, db *store.DB, v player.Visitor) {
	check(t, db.Write(
		store.SQL(`INSERT INTO players (id) VALUES ($1)`, string(v.ID)),
		store.SQL(`INSERT INTO devices (cookie_hash, player) VALUES ($1, $2)`, v.Device(), string(v.ID)),
	))
}
