package web_test

import (
	"fmt"
	"io"
	"net"
	"strings"
	"testing"

	"tenthousand/app/apptest"
)

func TestAConnectionThatNeverAskedAnythingEndsWithTheServer(t *testing.T) {
	site := apptest.One(t)
	conn, err := net.Dial("tcp", strings.TrimPrefix(site.URL, "http://"))
	if err != nil {
		t.Fatal(err)
	}
	defer conn.Close()
	site.Visitor().Get("/healthz").Want(200) // which was accepted after it

	site.Stop()

	fmt.Fprint(conn, "GET /healthz HTTP/1.1\r\nHost: here\r\nConnection: close\r\n\r\n")
	if answer, _ := io.ReadAll(conn); strings.Contains(string(answer), "200 OK") {
		t.Errorf("a server that has stopped answered %s", answer)
	}
}
