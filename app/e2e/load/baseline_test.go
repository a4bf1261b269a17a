package load

import (
	"database/sql"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"sync/atomic"
	"testing"

	"github.com/gofiber/fiber/v2"

	"tenthousand/app/e2e/processtest"
	"tenthousand/events/storetest"
)

// These turn the test binary into the baseline's server.
const baselineDriver, baselineSource = "LOAD_BASELINE_DRIVER", "LOAD_BASELINE_SOURCE"

func startBaseline(b *testing.B, store storetest.Location) *processtest.Process {
	driver, source := "pgx", store.URL
	if store.URL == "" {
		driver = "sqlite"
		source = filepath.Join(store.Folder, "baseline.db") + "?_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)"
	}
	self, err := os.Executable()
	check(b, err)
	command := exec.Command(self)
	command.Env = append(os.Environ(), baselineDriver+"="+driver, baselineSource+"="+source)
	return processtest.Launch(b, command).Await()
}

// serveBaseline is a bare Fiber handler that commits one row for each request.
func serveBaseline(driver, source string) error {
	db, err := sql.Open(driver, source)
	if err != nil {
		return err
	}
	connections := map[string]int{"sqlite": 1, "pgx": 16}[driver]
	db.SetMaxOpenConns(connections)
	db.SetMaxIdleConns(connections)
	if _, err := db.Exec(`CREATE TABLE posts (id INTEGER PRIMARY KEY, body TEXT NOT NULL)`); err != nil {
		return err
	}
	insert, err := db.Prepare(`INSERT INTO posts VALUES ($1, $2)`) //nolint:sqlclosecheck // it serves until the process is killed
	if err != nil {
		return err
	}
	var ids atomic.Int64
	app := fiber.New(fiber.Config{DisableStartupMessage: true})
	app.Post("/", func(c *fiber.Ctx) error {
		_, err := insert.Exec(ids.Add(1), string(c.Body()))
		return err
	})
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return err
	}
	fmt.Printf("The baseline is at http://%s\n", listener.Addr())
	return app.Listener(listener)
}
