package apptest

import (
	"database/sql"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"tenthousand/app/cli"
)

// Command runs one on the site's store, and returns what it printed on standard output.
func (s *Site) Command(args ...string) string {
	s.T.Helper()
	var out, complaints strings.Builder
	args = append(args, "--data", s.Store.Folder, "--database-url", s.Store.URL)
	if code := cli.Run(s.T.Context(), args, cli.Console{Out: &out, Err: &complaints}); code != 0 {
		s.T.Fatalf("%s: exit %d: %s", args[0], code, &complaints)
	}
	return strings.TrimSpace(out.String())
}

// Backup is a fresh one: the command's for SQLite, and for PostgreSQL pg_dump's, which shows all that the database holds.
func (s *Site) Backup() []byte {
	s.T.Helper()
	if s.Store.URL != "" {
		return s.Store.Dump(s.T)
	}
	file := filepath.Join(s.T.TempDir(), "backup.db")
	s.Command("backup", file)
	content, err := os.ReadFile(file)
	s.must(err)
	return content
}

// SQL is a connection behind the node's back.
func (s *Site) SQL() *sql.DB {
	if s.sql == nil {
		s.sql = s.Store.SQL(s.T)
	}
	return s.sql
}

// Exec changes the store behind the node's back.
func (s *Site) Exec(statement string, args ...any) {
	s.T.Helper()
	_, err := s.SQL().Exec(statement, args...)
	s.must(err)
}

// Rows counts those of a table, which a WHERE may follow.
func (s *Site) Rows(from string, args ...any) (n int) {
	s.T.Helper()
	s.must(s.SQL().QueryRow(`SELECT COUNT(*) FROM `+from, args...).Scan(&n))
	return n
}

// WantRows checks what [Site.Rows] counts.
func (s *Site) WantRows(want int, from string, args ...any) {
	s.T.Helper()
	if got := s.Rows(from, args...); got != want {
		s.T.Errorf("%s has %d rows, want %d", from, got, want)
	}
}

// Dump is every row of a table, in an order that does not depend on the store.
func (s *Site) Dump(table string) (all []string) {
	s.T.Helper()
	rows, err := s.SQL().Query("SELECT * FROM " + table)
	s.must(err)
	defer rows.Close()
	columns, err := rows.Columns()
	s.must(err)
	for rows.Next() {
		values, into := make([]any, len(columns)), make([]any, len(columns))
		for i := range values {
			into[i] = &values[i]
		}
		s.must(rows.Scan(into...))
		all = append(all, fmt.Sprint(values))
	}
	s.must(rows.Err())
	slices.Sort(all)
	return all
}

// AwaitJobs waits until all that follows a finished game is done, but for ratings that are to be published later.
func (s *Site) AwaitJobs() {
	s.T.Helper()
	const left = `(SELECT 1 FROM jobs WHERE kind <> 'publish-rating' OR run_at <= $1
		UNION ALL SELECT 1 FROM games WHERE status = 'finished' AND followed_up < 4) AS work`
	Await(s.T, "the jobs are done", func() bool { return s.Rows(left, s.Clock.Now().Add(time.Minute).UnixMilli()) == 0 })
}

// AwaitLooking waits until the store says that so many are looking at a table.
func (s *Site) AwaitLooking(game string, want int) {
	s.T.Helper()
	Await(s.T, "presence has been stored", func() bool {
		return s.Rows(`presence WHERE game = $1 AND here_until > $2`, path.Base(game), s.Clock.Now().UnixMilli()) == want
	})
}

func (s *Site) must(err error) {
	s.T.Helper()
	if err != nil {
		s.T.Fatal(err)
	}
}
