package apptest

import (
	"flag"
	"runtime"
	"strconv"
	"testing"
	"time"

	"tenthousand/app/node"
	"tenthousand/events/storetest"
)

// Main is the TestMain of a package whose tests start sites.
func Main(m *testing.M) {
	// A node looks for its work every so often, so its tests mostly wait, and can do so together.
	// Under the race detector they mostly work, and a crowd of them would make a store miss its deadlines.
	together := 8
	if storetest.RaceDetector() {
		together = 3
	}
	if err := flag.Set("test.parallel", strconv.Itoa(max(runtime.GOMAXPROCS(0), together))); err != nil {
		panic(err)
	}
	storetest.Main(m)
}

// One is a site on SQLite, for a test that does not depend on the kind of store. The test runs in parallel with others.
func One(t *testing.T, changes ...func(*node.Settings)) *Site {
	t.Parallel()
	return Start(t, storetest.MigratedSQLite(t), changes...)
}

// Limited is [One] with its limits on, and computers that never get round to moving.
func Limited(t *testing.T, trustedProxies ...string) *Site {
	return One(t, func(s *node.Settings) { s.RateLimit, s.TrustedProxies, s.Pace = true, trustedProxies, time.Minute })
}

// Each runs a test on a new site for each kind of store. It is for a query, a transaction or a race.
func Each(t *testing.T, test func(*testing.T, *Site), changes ...func(*node.Settings)) {
	storetest.EachMigrated(t, func(t *testing.T, db storetest.Location) { test(t, Start(t, db, changes...)) })
}

// TwoNodes is [Each] with a second node, which shares the store, the bus and the clock.
func TwoNodes(t *testing.T, test func(t *testing.T, site, other *Site)) {
	storetest.EachMigrated(t, func(t *testing.T, db storetest.Location) {
		bus := storetest.NATS(t).URL
		site := Start(t, db, func(s *node.Settings) { s.NATSURL = bus })
		test(t, site, Start(t, db, func(s *node.Settings) { s.NATSURL, s.Now = bus, site.Clock.Now }))
	})
}
