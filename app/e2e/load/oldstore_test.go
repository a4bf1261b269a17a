package load

import (
	"crypto/sha256"
	"database/sql"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/pressly/goose/v3"

	"tenthousand/app/player"
	"tenthousand/events/store"
	"tenthousand/events/storetest"
)

// The first release wrote this store. Its games are the models of which an old store holds copies.
const (
	releasedStore  = "../../web/testdata/released/1/tenthousand.db"
	releasedSchema = 3

	modelHost, modelGuest = "5pmysfei74vm4y2e", "srnwrzvsw45ohwdj"
	modelDay              = "2027-03-14"

	againstMedium, theDaily, coached       = "xtvitnzyetkl", "elf44uasrzfl", "oe4vxyqkgw4j"
	withFriends, atOneDevice, withRealDice = "xpa2fbbdluki", "lr6jzxk7ghyv", "fslqdkxy7uy2"
	walkedAway                             = "walked away" // againstMedium, up to its first throw
)

// mix is twenty games in a row.
var mix = slices.Concat(
	slices.Repeat([]string{againstMedium}, 7), slices.Repeat([]string{theDaily}, 4),
	slices.Repeat([]string{withFriends, atOneDevice, walkedAway}, 2), []string{coached, coached, withRealDice},
)

// oldStore is a store as the first release would have left it after four weeks.
type oldStore struct {
	storetest.Location
	// open is a game in which it is the move of its host.
	open string
	host player.Visitor
}

func oldPlayer(n int) player.Visitor {
	return player.Newcomer(player.Token(strings.ToUpper(oldID(n) + oldID(n) + oldID(n))))
}

func oldID(n int) string { return string(player.Newcomer(player.Token(fmt.Sprint(n))).ID[:12]) }

func newOldStore(t testing.TB, at storetest.Location, games int) oldStore {
	db, dialect := at.SQL(t), goose.DialectPostgres
	defer db.Close()
	db.SetMaxOpenConns(1) // temporary tables belong to a connection
	// These make loading quicker, and leave the store as if it had been in use for long.
	before := []string{`SET synchronous_commit = off`, `ALTER TABLE events DROP CONSTRAINT events_pkey`}
	after := []string{`ALTER TABLE events ADD PRIMARY KEY (game, version)`, `VACUUM ANALYSE`, `CHECKPOINT`}
	if at.URL == "" {
		dialect = goose.DialectSQLite3
		before = []string{`PRAGMA journal_mode = OFF`, `PRAGMA cache_size = -500000`, `PRAGMA temp_store = MEMORY`}
		after = []string{`PRAGMA journal_mode = WAL`}
	}
	migrations, err := goose.NewProvider(dialect, db, os.DirFS("../../../events/migrations"))
	check(t, err)
	_, err = migrations.UpTo(t.Context(), releasedSchema)
	check(t, err)

	execute(t, db, before...)
	loadModels(t, db)
	old := oldStore{Location: at}
	old.open, old.host = planCopies(t, db, games)
	execute(t, db, copyModels...)
	execute(t, db, after...)
	return old
}

func execute(t testing.TB, db *sql.DB, statements ...string) {
	t.Helper()
	for _, statement := range statements {
		if _, err := db.ExecContext(t.Context(), statement); err != nil {
			t.Fatalf("%.200s: %v", statement, err)
		}
	}
}

// loadModels puts each table of the released store into a temporary one, named model_….
func loadModels(t testing.TB, db *sql.DB) {
	file, err := os.ReadFile(releasedStore)
	check(t, err)
	scratch := storetest.SQLite(t)
	check(t, os.WriteFile(filepath.Join(scratch.Folder, store.SQLiteFile), file, 0o600))
	released := scratch.SQL(t)
	for _, table := range []string{"events", "seeds", "seat_names", "games", "player_games", "dailies"} {
		execute(t, db, `CREATE TEMPORARY TABLE model_`+table+` AS SELECT * FROM `+table)
		copyRows(t, released, table, db, "model_"+table)
	}
	execute(t, db,
		`INSERT INTO model_events SELECT '`+walkedAway+`', version, body FROM model_events WHERE game = '`+againstMedium+`' AND version <= 3`,
		`INSERT INTO model_seeds SELECT '`+walkedAway+`', seed FROM model_seeds WHERE owner = '`+againstMedium+`'`,
		`INSERT INTO model_games SELECT '`+walkedAway+`', 3, 'playing', listed, solo, unattended, rematch_of,
			REPLACE(summary, '"target","winner":1,"result_points":[32,120]', '"","winner":null,"result_points":null'),
			'[0,0]', 0, created_at, updated_at, updated_at + 2592000000 FROM model_games WHERE id = '`+againstMedium+`'`,
		`INSERT INTO model_player_games SELECT '`+walkedAway+`', player, created_at, opponent, 'unfinished', listed, FALSE
			FROM model_player_games WHERE game = '`+againstMedium+`'`,
		// The first release stored a name for a seat that had none, if it came from an earlier game.
		`INSERT INTO model_seat_names VALUES ('`+withRealDice+`', 1, 'Player 2')`,
		`CREATE INDEX model_events_game ON model_events (game, version)`)
}

func copyRows(t testing.TB, from *sql.DB, source string, to *sql.DB, target string) {
	rows, err := from.Query(`SELECT * FROM ` + source)
	check(t, err)
	defer rows.Close()
	columns, err := rows.ColumnTypes()
	check(t, err)
	values, places, marks := make([]any, len(columns)), make([]any, len(columns)), make([]string, len(columns))
	for i := range columns {
		places[i], marks[i] = &values[i], fmt.Sprint("$", i+1)
	}
	for rows.Next() {
		check(t, rows.Scan(places...))
		for i, column := range columns {
			if column.DatabaseTypeName() == "BOOLEAN" { // which SQLite keeps as a number
				values[i] = values[i] == int64(1)
			}
		}
		_, err := to.Exec(`INSERT INTO `+target+` VALUES (`+strings.Join(marks, ", ")+`)`, values...)
		check(t, err)
	}
	check(t, rows.Err())
}

// planCopies stores a player for every five games, a fifth of them with two devices,
// and lists whose each copy is and when. One player in a hundred hosts two games in five.
func planCopies(t testing.TB, db *sql.DB, games int) (open string, openHost player.Visitor) {
	const days = 28
	people := make([]player.Visitor, games/5)
	var players, devices, copies []string
	for n := range people {
		people[n] = oldPlayer(n)
		players = append(players, fmt.Sprintf(`('%s', 'Player %d')`, people[n].ID, n))
		devices = append(devices, fmt.Sprintf(`('%x', '%s')`, sha256.Sum256([]byte(people[n].Cookie)), people[n].ID))
		if n%5 == 0 {
			devices = append(devices, fmt.Sprintf(`('%x', '%s')`, sha256.Sum256([]byte(player.NewToken())), people[n].ID))
		}
	}
	modelled, err := time.Parse(time.DateOnly, modelDay)
	check(t, err)
	today := time.Now().UTC().Truncate(24 * time.Hour)
	for n := range games {
		model, host, day := mix[n%len(mix)], n%len(people), today.AddDate(0, 0, n*days/games-days)
		if model != theDaily && n/len(mix)%2 == 0 {
			host = n / len(mix) / 2 % max(1, len(people)/100)
		}
		if model == walkedAway {
			open, openHost = "/games/"+oldID(n), people[host]
		}
		copies = append(copies, fmt.Sprintf(`('%s', '%s', '%s', '%s', '%s', %d)`, oldID(n), model,
			people[host].ID, people[(host+1)%len(people)].ID, day.Format(time.DateOnly), day.Sub(modelled).Milliseconds()+int64(n)))
	}
	execute(t, db, `CREATE TEMPORARY TABLE copies (id TEXT PRIMARY KEY, model TEXT, host TEXT, guest TEXT, day TEXT, shift BIGINT)`)
	for table, rows := range map[string][]string{"players (id, name)": players, "devices": devices, "copies": copies} {
		for some := range slices.Chunk(rows, 500) {
			execute(t, db, `INSERT INTO `+table+` VALUES `+strings.Join(some, ", "))
		}
	}
	return open, openHost
}

// copied is a column of a model, with the people and the day of the copy.
func copied(column string) string {
	return `REPLACE(REPLACE(REPLACE(` + column + `, '` + modelHost + `', c.host), '` + modelGuest + `', c.guest), '` + modelDay + `', c.day)`
}

// SQLite takes the tables of a CROSS JOIN in the order given, so a game's rows are stored together.
var copyModels = []string{
	`INSERT INTO events SELECT c.id, m.version, ` + copied("m.body") + `
		FROM (SELECT * FROM copies ORDER BY id LIMIT 1e9) c CROSS JOIN model_events m WHERE m.game = c.model`,
	`INSERT INTO seeds SELECT c.id, m.seed FROM copies c CROSS JOIN model_seeds m WHERE m.owner = c.model`,
	`INSERT INTO seeds SELECT c.day, m.seed FROM (SELECT DISTINCT day FROM copies) c CROSS JOIN model_seeds m WHERE m.owner LIKE '%` + modelDay + `'`,
	`INSERT INTO seat_names SELECT c.id, m.slot, m.name FROM copies c CROSS JOIN model_seat_names m WHERE m.game = c.model`,
	`INSERT INTO games SELECT c.id, m.version, m.status, m.listed, ` + copied("m.solo") + `, m.unattended, m.rematch_of, ` + copied("m.summary") + `,
		m.scores, m.mover, m.created_at + c.shift, m.updated_at + c.shift, m.due_at + c.shift
		FROM copies c CROSS JOIN model_games m WHERE m.id = c.model`,
	`INSERT INTO player_games SELECT c.id, ` + copied("m.player") + `, m.created_at + c.shift, m.opponent, m.result, m.listed, m.gradable
		FROM copies c CROSS JOIN model_player_games m WHERE m.game = c.model`,
	`INSERT INTO dailies SELECT c.host, c.day, c.id, m.merit, m.result_points, m.won, m.gave_up, m.lapsed, m.turns, m.score, m.against
		FROM copies c CROSS JOIN model_dailies m WHERE m.game = c.model`,
	// As many rows as there would be, with round totals.
	`INSERT INTO figures SELECT player, 'standard', opponent, COUNT(*), COUNT(*) / 2, 90 * COUNT(*), 18 * COUNT(*), 5 * COUNT(*), 9500 * COUNT(*), 2000
		FROM player_games WHERE gradable GROUP BY player, opponent`,
}
