package storetest

import (
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// PostgresServer is a real PostgreSQL, on a unix socket in a folder of its own.
type PostgresServer struct {
	folder  string
	options []string
}

// OwnPostgres starts a server with its default durability, for a test that stops it or measures it.
func OwnPostgres(t testing.TB) *PostgresServer {
	t.Helper()
	needPostgres(t)
	server, err := startPostgres("")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(server.remove)
	return server
}

func needPostgres(t testing.TB) {
	t.Helper()
	Slow(t)
	if postgresPrograms() == "" {
		Missing(t, "PostgreSQL")
	}
}

// Dump is what pg_dump writes of a database.
func (l Location) Dump(t testing.TB) []byte {
	t.Helper()
	dump, err := exec.CommandContext(t.Context(), filepath.Join(postgresPrograms(), "pg_dump"), l.URL).Output()
	if err != nil {
		t.Fatal(err)
	}
	return dump
}

// postgresPrograms returns the folder that holds initdb and pg_ctl, or "".
func postgresPrograms() string {
	found, _ := filepath.Glob("/usr/lib/postgresql/*/bin/initdb")
	if onPath, err := exec.LookPath("initdb"); err == nil {
		found = append(found, onPath)
	}
	for _, initdb := range found {
		initdb, _ = filepath.EvalSymlinks(initdb)
		if _, err := os.Stat(filepath.Join(filepath.Dir(initdb), "pg_ctl")); err == nil {
			return filepath.Dir(initdb)
		}
	}
	return ""
}

func startPostgres(within string, options ...string) (*PostgresServer, error) {
	// A socket's path is limited to about 100 bytes, which a test's own folder can exceed.
	folder, err := os.MkdirTemp(cmp.Or(within, "/tmp"), "pg")
	if err != nil {
		return nil, err
	}
	s := &PostgresServer{folder: folder, options: options}
	if os.Geteuid() == 0 {
		err = exec.Command("chown", "nobody", folder).Run()
	}
	if err == nil {
		err = s.run("initdb", "--username=postgres", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync")
	}
	if err == nil {
		err = s.Start()
	}
	if err != nil {
		s.remove()
		return nil, err
	}
	return s, nil
}

// Start returns once the server takes connections.
func (s *PostgresServer) Start() error {
	options := "-c listen_addresses= -c max_connections=200 -k " + s.folder + " " + strings.Join(s.options, " ")
	return s.run("pg_ctl", "start", "--wait", "--log", filepath.Join(s.folder, "log"), "--options", options)
}

// Crash stops the server without a checkpoint, and drops every connection.
func (s *PostgresServer) Crash() error { return s.run("pg_ctl", "stop", "--wait", "--mode=immediate") }

// Database makes an empty database.
func (s *PostgresServer) Database(t testing.TB, name string) Location {
	t.Helper()
	return s.create(t, name, "template1")
}

func (s *PostgresServer) create(t testing.TB, name, template string) Location {
	t.Helper()
	db := Location{URL: s.url("postgres")}.SQL(t)
	defer db.Close()
	if _, err := db.ExecContext(t.Context(), "CREATE DATABASE "+name+" TEMPLATE "+template); err != nil {
		t.Fatal(err)
	}
	return Location{URL: s.url(name)}
}

func (s *PostgresServer) url(database string) string {
	return "postgres://postgres@/" + database + "?host=" + s.folder
}

func (s *PostgresServer) remove() {
	_ = s.Crash() // it may be down already
	_ = os.RemoveAll(s.folder)
}

// run runs one of PostgreSQL's programs, which refuse to be root.
func (s *PostgresServer) run(program string, args ...string) error {
	args = append([]string{filepath.Join(postgresPrograms(), program), "--pgdata", filepath.Join(s.folder, "data")}, args...)
	if os.Geteuid() == 0 {
		args = append([]string{"setpriv", "--reuid=nobody", "--regid=65534", "--clear-groups"}, args...)
	}
	command := exec.Command(args[0], args[1:]...)
	command.Dir = s.folder
	if output, err := command.CombinedOutput(); err != nil {
		return fmt.Errorf("%s: %w: %s", program, err, output)
	}
	return nil
}
