package web_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"tenthousand/app/apptest"
	"tenthousand/events/storetest"
)

func TestForwardedHeadersFromAStrangerCountForNothing(t *testing.T) {
	storetest.Sequential(t)
	site := apptest.Limited(t, "192.0.2.1")
	me := site.Visitor()
	game := me.Create("seat=me&seat=open")
	reply := me.Get(game, "X-Forwarded-Host", "forged.invalid", "X-Forwarded-Proto", "https").Want(http.StatusOK, site.URL+game).
		Lacks("forged")
	if cookie := reply.Header.Get("Set-Cookie"); strings.Contains(cookie, "secure") {
		t.Errorf("the cookie is %s", cookie)
	}
	apptest.MeetLimit(t, 999, "Too many new players", func(n int) apptest.Reply {
		return site.Visitor().Post("/me", "name=Ann", "X-Forwarded-For", fmt.Sprintf("2001:db8:%x::1", n), "Connection", "close")
	})
}

func TestATrustedProxySaysWhereTheSiteIs(t *testing.T) {
	me := apptest.Limited(t, "127.0.0.0/8").Visitor()
	game := me.Create("seat=me&seat=open")
	reply := me.Get(game, "X-Forwarded-Host", "dice.invalid", "X-Forwarded-Proto", "https").Want(http.StatusOK, "https://dice.invalid"+game)
	if cookie := reply.Header.Get("Set-Cookie"); !strings.Contains(cookie, "secure") {
		t.Errorf("the cookie is %s", cookie)
	}
}

func TestBehindProxiesAHouseholdIsTheLastAddressThatIsNotOneOfThem(t *testing.T) {
	site := apptest.Limited(t, "127.0.0.1", "192.0.2.0/24")
	exhibition := func(forwardedFor string) apptest.Reply {
		return site.Visitor().Post("/games", "seat=easy&seat=easy", "X-Forwarded-For", forwardedFor)
	}
	const forged, household, outerProxy = "198.51.100.%d", "2001:db8::%x", "192.0.2.7"
	apptest.MeetLimit(t, 10, "computers alone", func(n int) apptest.Reply {
		return exhibition(fmt.Sprintf(forged+", "+household+", "+outerProxy, n, n+1))
	})
	exhibition("2001:db8:1::1, " + outerProxy).Want(http.StatusSeeOther)
}

func TestAPostFromAnotherSiteIsRefusedAndStoresNothing(t *testing.T) {
	site := apptest.Limited(t)
	me := site.Visitor()
	game := me.Create("seat=me&seat=local")
	for _, headers := range [][]string{
		{"Sec-Fetch-Site", "cross-site"},
		{"Sec-Fetch-Site", "same-site", "Origin", site.URL},
		{"Origin", "https://other.invalid"},
		{"Origin", "https://other.invalid", "X-Forwarded-Host", "other.invalid"},
		{"Origin", "http://127.0.0.1:1"},
		{"Origin", "null"},
	} {
		me.Post(game+"/roll", "version=2", headers...).Want(http.StatusForbidden, "another site")
		me.Get(game, headers...).Want(http.StatusOK)
	}
	if version := me.Game(game).Version; version != 2 {
		t.Fatalf("the game is at version %d", version)
	}
	for _, headers := range [][]string{nil, {"Sec-Fetch-Site", "same-origin"}, {"Origin", site.URL}} {
		me.Post("/me", "name=Ann", headers...).Want(http.StatusSeeOther)
	}
}
