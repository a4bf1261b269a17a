package migrations_test

import (
	"database/sql"
	"fmt"
	"slices"
	"testing"

	"github.com/pressly/goose/v3"

	"tenthousand/events/migrations"
	"tenthousand/events/store"
	"tenthousand/events/storetest"
)

func TestMain(m *testing.M) { storetest.Main(m) }

// firstRelease is an empty store with that release's schema.
func firstRelease(t *testing.T, at storetest.Location) *sql.DB {
	t.Helper()
	db, dialect := at.SQL(t), goose.DialectPostgres
	if at.URL == "" {
		dialect = goose.DialectSQLite3
	}
	steps, err := goose.NewProvider(dialect, db, migrations.Files)
	if err == nil {
		_, err = steps.UpTo(t.Context(), 3)
	}
	if err != nil {
		t.Fatal(err)
	}
	return db
}

func execute(t *testing.T, db *sql.DB, query string, args ...any) {
	t.Helper()
	if _, err := db.Exec(query, args...); err != nil {
		t.Fatal(err)
	}
}

func wantRows(t *testing.T, db *store.DB, query string, want ...string) {
	t.Helper()
	if got, err := store.Select[string](t.Context(), db, query); err != nil || !slices.Equal(got, want) {
		t.Errorf("got %q (%v), want %q", got, err, want)
	}
}

func TestASeatsNameGetsThePlayerAtWhoseDeviceItWasAsItsAuthor(t *testing.T) {
	storetest.Each(t, func(t *testing.T, at storetest.Location) {
		const created = `{"host":"bob","seats":[{"kind":"person","player":"bob"},{"kind":"local","player":"ann"},{"kind":"easy"}]}`
		old := firstRelease(t, at)
		execute(t, old, `INSERT INTO events VALUES ('rematch', 1, $1), ('rematch', 2, '{}'), ('damaged', 1, '{"sea')`, created)
		execute(t, old, `INSERT INTO seat_names VALUES ('rematch', 1, 'Gran'), ('rematch', 7, 'Al'), ('damaged', 1, 'Cy'), ('lost', 1, 'Di')`)
		const many = 250
		execute(t, old, fmt.Sprintf(`WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < %d)
			INSERT INTO events SELECT 'x' || i, 1, CAST($1 AS TEXT) FROM n`, many), created)
		execute(t, old, `INSERT INTO seat_names SELECT game, 1, 'Ed' FROM events WHERE game LIKE 'x%'`)

		wantRows(t, at.Open(t), `SELECT COUNT(*) || ' ' || name || ' by ' || author FROM seat_names GROUP BY name, author ORDER BY name`,
			"1 Al by ", "1 Cy by ", "1 Di by ", fmt.Sprint(many, " Ed by ann"), "1 Gran by ann")
	})
}

func TestARematchThatClosedBeforeItBeganMakesWayForAnother(t *testing.T) {
	storetest.Each(t, func(t *testing.T, at storetest.Location) {
		const taken, held, open = `{"kind":"person","player":"bob"}`, `{"kind":"person","player":"bob","invited":true}`, `{"kind":"open"}`
		old := firstRelease(t, at)
		for id, game := range map[string]struct{ status, seat string }{
			"offered": {"waiting", held}, "played": {"finished", taken}, "unanswered": {"finished", held}, "left": {"finished", open},
		} {
			execute(t, old, `INSERT INTO games VALUES ($1, 2, $2, FALSE, '', FALSE, $3, $4, '[0,0]', 0, 0, 0, NULL)`,
				id, game.status, "before "+id, `{"seats":[{"kind":"person","player":"ann"},`+game.seat+`]}`)
		}

		wantRows(t, at.Open(t), `SELECT id FROM games WHERE rematch_of IS NOT NULL ORDER BY id`, "offered", "played")
	})
}
