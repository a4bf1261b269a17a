package load

import (
	"net/http"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"tenthousand/app/apptest"
	"tenthousand/app/apptest/longtest"
	"tenthousand/app/club"
	"tenthousand/app/e2e/processtest"
	"tenthousand/app/player"
)

// BenchmarkFlood has one address ask for a costly page without pause, on 300 connections and with
// the limits on, and times the moves of a bystander at another address.
func BenchmarkFlood(b *testing.B) {
	onEachStore(b, func(b *testing.B, store newStore) {
		at := store(b)
		maker := processtest.Node(b, at)
		me := apptest.NewClient(b, maker.URL)
		long := func(events int) string {
			game := me.Create("seat=me&seat=local")
			longtest.Lengthen(me, at.Open(b), game, events)
			me.Post(game+"/resign", "seat=0").Want(http.StatusSeeOther)
			return game + "/replay?at=" + strconv.Itoa(events)
		}
		pages := map[string]string{"replay": long(19_000), "shorter": long(1_900), "strategy": "/strategy"}
		pages["json"] = strings.Replace(pages["replay"], "/replay", ".json", 1)
		maker.Kill()
		member := player.Newcomer(player.NewToken())
		enrol(b, at.Open(b), member)
		pages["club"] = fillClub(b, at, member, club.MostGames).page()

		figures := map[string]float64{}
		for name, page := range pages {
			s := startSite(b, at, "--rate-limit=true", "--trusted-proxies=127.0.0.1")
			bystander := s.newTable(b, "")
			stop := flood(b, s, page, member.Cookie)
			var moves []time.Duration
			pace := time.NewTicker(125 * time.Millisecond) // within a player's own limit
			for range 80 {
				<-pace.C
				moves = append(moves, bystander.timeMove(b))
			}
			pace.Stop()
			figures[name+"-ms"], figures[name+"-worst-ms"], figures[name+"-MB"] = median(moves), quantile(moves, 1), peakMegabytes(b, s.Process)
			figures[name+"-pages"] = float64(stop())
			s.Kill()
		}
		report(b, figures)
	})
}

// flood asks for a page until stop is called, which returns how many were served. Only a club's needs a cookie.
func flood(b *testing.B, s site, page string, member player.Token) (stop func() int64) {
	var all sync.WaitGroup
	var served atomic.Int64
	var browsers []*browser
	for range 300 {
		visit := newBrowser(b, s.URL)
		if visit.address, browsers = "192.0.2.1", append(browsers, visit); strings.HasPrefix(page, "/clubs/") {
			visit.cookie = member
		}
		all.Go(func() {
			for visit.send(http.MethodGet, page, "") == nil && visit.reply.Read(visit.in) == nil {
				if status := visit.reply.StatusCode(); status == http.StatusOK {
					served.Add(1)
				} else if status != http.StatusTooManyRequests {
					b.Errorf("%s: status %d", page, status)
					return
				}
			}
		})
	}
	return func() int64 {
		for _, visit := range browsers {
			visit.conn.Close()
		}
		all.Wait()
		return served.Load()
	}
}
