package web_test

import (
	"strconv"
	"strings"
	"testing"
	"time"

	"tenthousand/app/apptest"
	"tenthousand/app/node"
	"tenthousand/events/storetest"
)

// smallDay gives an address a megabyte, and so a player 40 KB.
func smallDay(t *testing.T, limited bool) *apptest.Site {
	t.Parallel()
	return apptest.Start(t, storetest.MigratedSQLite(t), func(s *node.Settings) {
		s.RateLimit, s.DailyStorage, s.TrustedProxies = limited, 1, []string{"127.0.0.1"}
	})
}

const oneDevice = "seat=me&seat=local"

func TestAPlayerWhoHasStoredEnoughCanLeaveAndGoesOnAfterMidnight(t *testing.T) {
	site := smallDay(t, true)
	me := site.Visitor()
	games := []string{me.Create(oneDevice), me.Create(oneDevice)}
	apptest.MeetLimit(t, 10, "as much as one player can in a day", func(int) apptest.Reply { return me.Post("/games", oneDevice) })

	wait := me.Post(games[0]+"/roll", "version=2").Want(429, "after midnight UTC").Header.Get("Retry-After")
	if wait != strconv.Itoa(12*60*60+1) {
		t.Errorf("they are told to wait %s s", wait)
	}
	site.Visitor().Create(oneDevice)
	me.Get(games[0]).Want(200)
	me.Get("/me.zip").Want(200)
	me.Post(games[1]+"/resign", "seat=0").Want(303)
	me.Post("/me/sign-out", "devices=others").Want(303)

	site.Clock.Advance(12 * time.Hour)
	me.Post(games[0]+"/roll", "version=2").Want(303)
}

func TestWhatComputersStoreCountsAgainstWhoeverSetThemPlaying(t *testing.T) {
	storetest.Sequential(t)
	me := smallDay(t, true).Visitor()
	for range 8 {
		reply := me.Post("/games", "seat=easy&seat=easy&seat=easy&seat=easy")
		if reply.Status != 303 {
			reply.Want(429, "as much as one player can in a day")
			return
		}
		apptest.PlayOut(reply.Location(), me)
	}
	t.Error("eight games of four computers fit into 40 KB")
}

func TestNewCookiesDoNotGetRoundAnAddresssDay(t *testing.T) {
	storetest.Sequential(t)
	site := smallDay(t, true)
	var me *apptest.Client
	apptest.MeetLimit(t, 100, "as much as one address can in a day", func(n int) apptest.Reply {
		if n%4 == 0 {
			me = site.Visitor()
		}
		// Forms this large use up the day before the limit on new games is met.
		return me.Post("/games", oneDevice+"&padding="+strings.Repeat("x", 4000))
	})
	site.Visitor().Post("/games", oneDevice, "X-Forwarded-For", "198.51.100.7").Want(303)
}

func TestWithoutRateLimitsNothingIsCounted(t *testing.T) {
	storetest.Sequential(t)
	site := smallDay(t, false)
	me, other := site.Visitor(), site.Visitor().Page()
	for range 30 {
		me.Create(oneDevice)
		me.Post(other+"/report", "").Want(303)
		me.Get("/me.zip").Want(200)
	}
}
