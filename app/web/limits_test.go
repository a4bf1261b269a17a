package web_test

import (
	"bufio"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"golang.org/x/sync/errgroup"

	"tenthousand/app/apptest"
	"tenthousand/events/storetest"
)

func TestABodyOverSixteenKilobytesIsRefused(t *testing.T) {
	me := apptest.Limited(t).Visitor()
	form := "seat=me&seat=local&padding="
	form += strings.Repeat("x", 16<<10-len(form))
	me.Post("/games", form).Want(http.StatusSeeOther)
	me.Post("/games", form+"x").Want(http.StatusRequestEntityTooLarge, "at most 16 KB")
}

func TestOnlyATournamentsListMayBeAsLongAsThreeHundredOfTheHeaviestNames(t *testing.T) {
	me := apptest.Limited(t).Visitor()
	list := "names=" + strings.Repeat(url.QueryEscape("300. "+strings.Repeat("\U0001F1F7\U0001F1F4", 25)+"\r\n"), 300)
	me.Post("/tournaments/none/entrants", list).Want(http.StatusNotFound)
	me.Post("/tournaments/none/join", list[:17<<10]).Want(http.StatusRequestEntityTooLarge, "at most 16 KB")
	me.Post("/tournaments/none/entrants", list+list[:20<<10]).Want(http.StatusRequestEntityTooLarge, "at most 192 KB")
}

func TestOnePlayersMovesAreLimitedWithoutStoppingTheirHousehold(t *testing.T) {
	storetest.Sequential(t)
	site := apptest.Limited(t)
	me, sister := site.Visitor(), site.Visitor()
	game := me.Create("seat=me&seat=local")
	apptest.MeetLimit(t, 119, "Too many moves", func(int) apptest.Reply { return me.Post(game+"/roll", "version=0", apptest.FromHtmx...) })
	hers := sister.Create("seat=me&seat=local")
	sister.Move(hers, sister.Game(hers))
}

func TestNewGamesAreLimited(t *testing.T) {
	storetest.Sequential(t)
	me := apptest.Limited(t).Visitor()
	apptest.MeetLimit(t, 30, "Too many new games", func(int) apptest.Reply { return me.Post("/games", "seat=me&seat=local") })
}

func TestGamesOfComputersAloneAreLimited(t *testing.T) {
	site := apptest.Limited(t, "127.0.0.1")
	me := site.Visitor()
	exhibition := func(c *apptest.Client, household int) apptest.Reply {
		return c.Post("/games", "seat=easy&seat=easy", "X-Forwarded-For", fmt.Sprintf("192.0.2.%d", household))
	}
	// One player, then the rest of their household, then everyone else.
	for _, step := range []struct {
		allowed int
		request func(n int) apptest.Reply
	}{
		{3, func(int) apptest.Reply { return exhibition(me, 1) }},
		{7, func(int) apptest.Reply { return exhibition(site.Visitor(), 1) }},
		{10, func(n int) apptest.Reply { return exhibition(site.Visitor(), 2+n) }},
	} {
		for n := range step.allowed {
			step.request(n).Want(http.StatusSeeOther)
		}
		step.request(step.allowed).Want(http.StatusTooManyRequests, "computers alone")
	}
	me.Post(me.Create("seat=open&seat=easy&seat=easy")+"/start", "").Want(http.StatusTooManyRequests, "computers alone")
	me.Post(me.Create("seat=me&seat=open&seat=easy")+"/start", "").Want(http.StatusSeeOther)
}

func TestStreamsFromOneAddressAreLimited(t *testing.T) {
	storetest.Sequential(t)
	me := apptest.Limited(t).Visitor()
	game := me.Create("seat=me&seat=local&seat=local")
	var last *apptest.Stream
	for range 1000 {
		last = me.Stream(game)
	}
	me.Get(game+"/stream").Want(http.StatusTooManyRequests, "Too many tables")
	last.Close()
	apptest.Await(t, "the place is free again", func() bool {
		reply, err := me.Try(http.MethodHead, game+"/stream", "")
		return err == nil && reply.Status == http.StatusOK
	})
}

// A few come at a time, so that no wait for a turn depends on this machine's speed.
// The package limit has all ask at once, by its own clock.
func TestAHallOfThreeHundredBehindOneAddressMeetsNoLimit(t *testing.T) {
	storetest.Slow(t)
	site := apptest.Limited(t)
	host := site.Visitor()
	shown := host.Create("seat=me&seat=local&dice=pad")
	code := host.Code(shown)
	var hall errgroup.Group
	hall.SetLimit(8)
	for i := range 300 {
		guest := site.Visitor()
		hall.Go(func() error {
			ask := func(method, path, form string, status int) apptest.Reply {
				reply, err := guest.Try(method, path, form)
				if err != nil || reply.Status != status {
					t.Errorf("%s %s: status %d, %v", method, path, reply.Status, err)
				}
				return reply
			}
			ask(http.MethodGet, "/", "", http.StatusOK)
			for range 2 {
				ask(http.MethodGet, "/join/BBBBBB", "", http.StatusNotFound)
			}
			ask(http.MethodGet, "/join/"+code, "", http.StatusSeeOther)
			ask(http.MethodGet, shown, "", http.StatusOK)
			ask(http.MethodPost, "/me", fmt.Sprintf("name=Guest+%d", i), http.StatusSeeOther)
			for range 2 {
				game := ask(http.MethodPost, "/games", "seat=me&seat=local&dice=pad", http.StatusSeeOther).Header.Get("Location")
				ask(http.MethodPost, game+"/score", "version=2&points=50", http.StatusSeeOther)
			}
			return nil
		})
	}
	_ = hall.Wait()
}

func TestARequestThatNeverFinishesArrivingIsCutOff(t *testing.T) {
	storetest.Slow(t)
	storetest.Sequential(t)
	site := apptest.Start(t, storetest.MigratedSQLite(t))
	conn, err := net.Dial("tcp", strings.TrimPrefix(site.URL, "http://"))
	if err != nil {
		t.Fatal(err)
	}
	defer conn.Close()
	fmt.Fprint(conn, "POST /games HTTP/1.1\r\nHost: slow\r\nContent-Length: 100\r\n\r\nseat=me")
	t.Parallel() // only now, so that the deadline draws near while the other tests run
	if status, err := bufio.NewReader(conn).ReadString('\n'); !strings.HasPrefix(status, "HTTP/1.1 408") {
		t.Fatalf("got %q, %v", status, err)
	}
}

func TestReportsDownloadsAndSummariesHaveTheirLimits(t *testing.T) {
	storetest.Sequential(t)
	site := apptest.Limited(t)
	me, other := site.Named("Ann"), site.Visitor().Page()
	apptest.MeetLimit(t, 10, "many reports", func(int) apptest.Reply { return me.Post(other+"/report", "") })
	apptest.MeetLimit(t, 5, "several downloads", func(int) apptest.Reply { return me.Get("/me.zip") })
	apptest.MeetLimit(t, 60, "Too many requests", func(int) apptest.Reply { return me.Get("/me.json") })
}

// A browser reads no answer until it has sent everything, and takes a connection that is reset for a lost one.
func TestARequestThatIsTooLargeCanBeSentToItsEnd(t *testing.T) {
	const kilobytes = 500
	site := apptest.One(t)
	for status, start := range map[string]string{
		"413": fmt.Sprintf("POST /games HTTP/1.1\r\nHost: phone\r\nContent-Length: %d\r\n\r\n", kilobytes<<10),
		"431": "GET / HTTP/1.1\r\nHost: phone\r\nCookie: " + strings.Repeat("x", 17<<10),
	} {
		conn, err := net.Dial("tcp", strings.TrimPrefix(site.URL, "http://"))
		if err != nil {
			t.Fatal(err)
		}
		defer conn.Close()
		fmt.Fprint(conn, start)
		if answer, err := io.ReadAll(conn); err != nil || !strings.HasPrefix(string(answer), "HTTP/1.1 "+status) {
			t.Errorf("want %s, got %.40q, %v", status, answer, err)
		}
		for sent := range kilobytes {
			if _, err := conn.Write(make([]byte, 1<<10)); err != nil {
				t.Errorf("after the %s and %d KB: %v", status, sent, err)
				break
			}
		}
	}
}
