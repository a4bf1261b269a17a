package web_test

import (
	"bufio"
	"fmt"
	"net"
	"net/http"
	"strings"
	"testing"
	"time"

	"tenthousand/app"
	"tenthousand/app/apptest"
	"tenthousand/events/storetest"
)

// limitedSite has its limits on, and computers that never get round to moving.
func limitedSite(t *testing.T, trustedProxies ...string) *apptest.Site {
	t.Parallel()
	return apptest.Start(t, storetest.SQLite(t), func(s *app.Settings) { s.RateLimit, s.TrustedProxies, s.Pace = true, trustedProxies, time.Minute })
}

// meetLimit repeats a request until it is refused, which must take more than its allowance.
func meetLimit(t *testing.T, allowance int, words string, request func(n int) apptest.Reply) {
	t.Helper()
	for n := range 20 * allowance {
		if reply := request(n); reply.Status == http.StatusTooManyRequests {
			if reply.Want(http.StatusTooManyRequests, words); n < allowance || reply.Header.Get("Retry-After") == "" {
				t.Fatalf("refused after %d of %d, with Retry-After %q", n, allowance, reply.Header.Get("Retry-After"))
			}
			return
		}
	}
	t.Fatalf("never met %q", words)
}

func TestABodyOverSixteenKilobytesIsRefused(t *testing.T) {
	me := limitedSite(t).Visitor()
	form := "seat=me&seat=local&padding="
	form += strings.Repeat("x", 16<<10-len(form))
	me.Post("/games", form).Want(http.StatusSeeOther)
	me.Post("/games", form+"x").Want(http.StatusRequestEntityTooLarge, "at most 16 KB")
}

func TestOnePlayersMovesAreLimitedWithoutStoppingTheirHousehold(t *testing.T) {
	site := limitedSite(t)
	me, sister := site.Visitor(), site.Visitor()
	game := me.Create("seat=me&seat=local")
	meetLimit(t, 119, "Too many moves", func(int) apptest.Reply { return me.Post(game+"/roll", "version=0", "HX-Request", "true") })
	hers := sister.Create("seat=me&seat=local")
	sister.Move(hers, sister.Game(hers))
}

func TestNewGamesAreLimited(t *testing.T) {
	me := limitedSite(t).Visitor()
	meetLimit(t, 30, "Too many new games", func(int) apptest.Reply { return me.Post("/games", "seat=me&seat=local") })
}

func TestGamesOfComputersAloneAreLimited(t *testing.T) {
	site := limitedSite(t, "127.0.0.1")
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
	me := limitedSite(t).Visitor()
	game := me.Create("seat=me&seat=local&seat=local")
	var last *apptest.Stream
	for range 400 {
		last = me.Stream(game)
	}
	me.Get(game+"/stream").Want(http.StatusTooManyRequests, "Too many tables")
	last.Close()
	apptest.Await(t, "the place is free again", func() bool {
		reply, err := me.Try(http.MethodHead, game+"/stream", "")
		return err == nil && reply.Status == http.StatusOK
	})
}

// All of it comes at once, which is far harder on the limits than a party is.
func TestAPartyOfFiftyBehindOneAddressMeetsNoLimit(t *testing.T) {
	storetest.Slow(t)
	site := limitedSite(t)
	for i := range 50 {
		guest := site.Visitor()
		guest.Get("/").Want(http.StatusOK)
		guest.Post("/me", fmt.Sprintf("name=Guest+%d", i)).Want(http.StatusSeeOther)
		for range 2 {
			game := guest.Create("seat=me&seat=local&seat=local")
			guest.Stream(game)
			for range 3 {
				guest.Move(game, guest.Game(game))
			}
		}
	}
}

func TestARequestThatNeverFinishesArrivingIsCutOff(t *testing.T) {
	if testing.Short() {
		t.Skip("skipped: it waits for the real deadline")
	}
	conn, err := net.Dial("tcp", strings.TrimPrefix(limitedSite(t).URL, "http://"))
	if err != nil {
		t.Fatal(err)
	}
	defer conn.Close()
	fmt.Fprint(conn, "POST /games HTTP/1.1\r\nHost: slow\r\nContent-Length: 100\r\n\r\nseat=me")
	if status, err := bufio.NewReader(conn).ReadString('\n'); !strings.HasPrefix(status, "HTTP/1.1 408") {
		t.Fatalf("got %q, %v", status, err)
	}
}
