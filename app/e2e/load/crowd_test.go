package load

import (
	"net/http"
	"strings"
	"sync"
	"testing"

	"tenthousand/app/apptest"
	"tenthousand/app/apptest/longtest"
	"tenthousand/app/e2e/processtest"
	"tenthousand/events/storetest"
)

// BenchmarkCrowdAtALongGame has fifty ask at once for each page about a game of
// 19,000 events, on a node that has not met it, and sets that beside one asking.
func BenchmarkCrowdAtALongGame(b *testing.B) {
	store := storetest.SQLite(b)
	maker := processtest.Node(b, store)
	me := apptest.NewClient(b, maker.URL)
	game := me.Create("seat=me&seat=local")
	longtest.Lengthen(me, store.Open(b), game, 19_000)
	me.Post(game+"/resign", "seat=0").Want(http.StatusSeeOther)
	apptest.Await(b, "the odds are stored", func() bool { return strings.Contains(me.Get(game+"/review").Body, "Luck and skill") })
	maker.Kill()

	figures := map[string]float64{}
	for name, page := range map[string]string{"review": "/review", "replay": "/replay?at=19000", "dice": "/dice", "json": ".json"} {
		ask := func(crowd int) (cpu, megabytes float64) {
			node := processtest.Node(b, store)
			defer node.Kill()
			var all sync.WaitGroup
			for range crowd {
				all.Go(func() {
					if reply, err := me.At(node.URL).Try(http.MethodGet, game+page, ""); err != nil || reply.Status != http.StatusOK {
						b.Errorf("%s: status %d, %v", page, reply.Status, err)
					}
				})
			}
			all.Wait()
			return cpuMicros(b, node), peakMegabytes(b, node)
		}
		alone, _ := ask(1)
		together, megabytes := ask(50)
		figures[name+"-MB"], figures["x-"+name+"-cpu"] = megabytes, together/alone
	}
	report(b, figures)
}
