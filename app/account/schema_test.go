package account_test

import (
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"tenthousand/app/node"
	"tenthousand/events/store"
	"tenthousand/events/storetest"
)

// impersonal are the tables that name no player. A new table is taken to name one, unless it is added here.
var impersonal = strings.Fields(`admin_link code_guesses goose_db_version jobs move_keys odds_tables pairing_rounds push_keys readiness
	seeds sign_outs sqlite_sequence table_changes table_codes tripwire`)

// wholeGames name players only by id. The archive has each game's events, and the other is their summary.
var wholeGames = []string{"events", "games"}

// planted is a store with one row in each other table. Every text in it is one player's id, so that each join finds its row.
type planted struct {
	*testing.T
	db *sql.DB
}

const plantedPlayer = "ann"

func (p planted) must(err error) {
	p.Helper()
	if err != nil {
		p.Fatal(err)
	}
}

func (p planted) plant(table string) {
	rows, err := p.db.Query(`SELECT * FROM ` + table)
	p.must(err)
	defer rows.Close()
	columns, err := rows.ColumnTypes()
	p.must(errors.Join(err, rows.Err(), rows.Close()))
	values := make([]string, len(columns))
	for i, column := range columns {
		switch column.DatabaseTypeName() {
		case "TEXT", "BYTEA":
			values[i] = `'` + plantedPlayer + `'`
		case "BOOLEAN", "BOOL":
			values[i] = `FALSE`
		default:
			values[i] = `1`
		}
	}
	_, err = p.db.Exec(`INSERT INTO ` + table + ` VALUES (` + strings.Join(values, ", ") + `)`)
	p.must(err)
}

// row is what is left of a table's row, or "".
func (p planted) row(table string) (text string) {
	rows, err := p.db.Query(`SELECT * FROM ` + table)
	p.must(err)
	defer rows.Close()
	columns, err := rows.Columns()
	p.must(err)
	for rows.Next() {
		values, places := make([]sql.NullString, len(columns)), make([]any, len(columns))
		for i := range values {
			places[i] = &values[i]
		}
		p.must(rows.Scan(places...))
		text += fmt.Sprint(values)
	}
	p.must(rows.Err())
	return text
}

func TestEveryTableThatNamesAPlayerIsInTheDownloadOrTheDeletion(t *testing.T) {
	storetest.EachMigrated(t, func(t *testing.T, at storetest.Location) {
		listTables := `SELECT name FROM sqlite_schema WHERE type = 'table' ORDER BY name`
		if at.URL != "" {
			listTables = `SELECT CAST(tablename AS TEXT) FROM pg_tables WHERE schemaname = 'public' ORDER BY tablename`
		}
		tables, err := store.Select[string](t.Context(), at.Open(t), listTables)
		p := planted{t, at.SQL(t)}
		p.must(err)
		tables = slices.DeleteFunc(tables, func(table string) bool { return slices.Contains(slices.Concat(impersonal, wholeGames), table) })
		services, err := node.OpenServices(t.Context(), node.StoreSettings{Data: at.Folder, DatabaseURL: at.URL})
		p.must(err)
		t.Cleanup(services.Close)
		download := func() string {
			held, err := services.Accounts.Held(t.Context(), plantedPlayer, 10)
			p.must(err)
			text, err := json.Marshal(held)
			p.must(err)
			return string(text)
		}
		for _, table := range tables {
			p.plant(table)
		}

		whole, downloaded, before := download(), map[string]bool{}, map[string]string{}
		for _, table := range tables {
			_, err := p.db.Exec(`DELETE FROM ` + table)
			p.must(err)
			downloaded[table] = download() != whole
			p.plant(table)
			before[table] = p.row(table)
		}
		p.must(services.Accounts.Delete(t.Context(), plantedPlayer))

		kept := slices.DeleteFunc(tables, func(table string) bool { return p.row(table) != before[table] })
		for _, table := range kept {
			if !downloaded[table] {
				t.Errorf("%s is in neither", table)
			}
		}
		if promised := []string{"dailies", "figures", "measures", "player_games"}; !slices.Equal(kept, promised) {
			t.Errorf("a deletion leaves %v untouched, but docs/moderation.md says %v", kept, promised)
		}
	})
}
