package events_test

import (
	"errors"
	"testing"

	"tenthousand/events"
	"tenthousand/events/storetest"
)

func TestNodesThatStartTogetherMigrateOnce(t *testing.T) {
	storetest.Each(t, func(t *testing.T, at storetest.Location) {
		failures := make([]error, 3)
		together(len(failures), func(i int) { _, failures[i] = at.TryOpen(t) })
		want(t, errors.Join(failures...), nil)

		var applied, distinct, rows int
		want(t, at.SQL(t).QueryRow(`SELECT COUNT(*), COUNT(DISTINCT version_id), (SELECT COUNT(*) FROM readiness)
			FROM goose_db_version WHERE version_id > 0`).Scan(&applied, &distinct, &rows), nil)
		if applied != distinct || rows != 1 {
			t.Fatalf("%d migrations ran %d times, and made %d rows of readiness", distinct, applied, rows)
		}
	})
}

func TestAStoreFromANewerReleaseIsRefusedUntouched(t *testing.T) {
	storetest.Each(t, func(t *testing.T, at storetest.Location) {
		want(t, at.Open(t).Close(), nil)
		db := at.SQL(t)
		// A release that took the store for an old one would make these tables again.
		for _, later := range []string{
			`UPDATE goose_db_version SET version_id = 999 WHERE id = (SELECT MAX(id) FROM goose_db_version)`, `DROP TABLE odds_tables`, `DROP TABLE accuracies`,
		} {
			_, err := db.Exec(later)
			want(t, err, nil)
		}

		_, err := at.TryOpen(t)

		want(t, err, events.ErrNewerStore)
		var newest int
		want(t, db.QueryRow(`SELECT version_id FROM goose_db_version ORDER BY id DESC LIMIT 1`).Scan(&newest), nil)
		if _, err := db.Exec(`SELECT 1 FROM odds_tables`); err == nil || newest != 999 {
			t.Fatalf("the store was migrated, to %d", newest)
		}
	})
}
