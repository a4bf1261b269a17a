package load

import (
	"net/http"
	"testing"

	"tenthousand/app/apptest"
	"tenthousand/app/e2e/processtest"
	"tenthousand/events/storetest"
)

// BenchmarkPairing has 1,000 seekers ask two nodes at the same moment, and sets
// the slowest one's wait beside that of two seekers alone.
func BenchmarkPairing(b *testing.B) {
	store, bus := storetest.OwnPostgres(b).Database(b, "pairing"), storetest.NATS(b)
	nodes := []*processtest.Process{processtest.Node(b, store, "--nats-url", bus.URL), processtest.Node(b, store, "--nats-url", bus.URL)}
	seekers := func(n int) (all [][]*apptest.Client) {
		for i := range n {
			c := apptest.NewClient(b, nodes[i%2].URL)
			c.Get("/me.json").Want(http.StatusOK)
			all = append(all, []*apptest.Client{c})
		}
		return all
	}
	apptest.PairAll(b, seekers(2)) // which opens the connections to the store
	alone, waits := apptest.PairAll(b, seekers(2)), apptest.PairAll(b, seekers(1000))
	report(b, map[string]float64{"median-ms": median(waits), "slowest-ms": quantile(waits, 1), "x-two-alone": quantile(waits, 1) / quantile(alone, 1)})
}
