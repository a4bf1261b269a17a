package faults

import (
	"bufio"
	"fmt"
	"net"
	"net/http"
	"os/exec"
	"strings"
	"testing"

	"tenthousand/app/apptest"
	"tenthousand/app/e2e/processtest"
	"tenthousand/events/storetest"
)

func TestANodeWithFewFilesRefusesStreamsAndOutlivesRunningOut(t *testing.T) {
	slow(t)
	t.Parallel()
	serve := processtest.Command(t, storetest.MigratedSQLite(t)).Args
	node := processtest.Launch(t, exec.Command("sh", append([]string{"-c", `ulimit -n 256 && exec "$@"`, "sh"}, serve...)...)).Await()
	me := apptest.NewClient(t, node.URL)
	game := me.Create(longGame)
	dial := func() net.Conn {
		conn, err := net.Dial("tcp", strings.TrimPrefix(node.URL, "http://"))
		check(t, err)
		t.Cleanup(func() { conn.Close() })
		return conn
	}

	streams := 0
	for range 240 {
		conn := dial()
		fmt.Fprintf(conn, "GET %s/stream HTTP/1.1\r\nHost: few\r\n\r\n", game)
		status, err := bufio.NewReader(conn).ReadString('\n')
		check(t, err)
		if strings.Contains(status, "200") {
			streams++
		} else {
			conn.Close()
		}
	}
	if streams != 160 {
		t.Errorf("%d streams were let in", streams)
	}
	me.Forget()
	me.Move(game, me.Game(game))

	var idle []net.Conn
	for range 120 {
		idle = append(idle, dial())
	}
	apptest.Await(t, "it has run out", func() bool { return strings.Contains(node.Log(), "too many open files") })
	for _, conn := range idle {
		conn.Close()
	}
	me.Forget()
	me.Get("/readyz").Want(http.StatusOK)
}
