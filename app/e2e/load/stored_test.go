package load

import (
	"bytes"
	"net/http"
	"testing"
	"time"

	"tenthousand/app/e2e/processtest"
	"tenthousand/app/player"
	"tenthousand/events/storetest"
)

// compare takes turns between two measurements, and returns the median of the second and its ratio to the first's.
func compare(measure func(i int) time.Duration) (millis, ratio float64) {
	var times [2][]time.Duration
	for i := range 2 * 400 {
		times[i%2] = append(times[i%2], measure(i%2))
	}
	return median(times[1]), median(times[1]) / median(times[0])
}

func BenchmarkStoredGames(b *testing.B) {
	onEachStore(b, func(b *testing.B, store newStore) {
		regular := player.Newcomer(player.NewToken())
		few, many := fill(b, store(b), 100, regular), fill(b, store(b), 100_000, regular)

		processtest.Program(b)
		began := time.Now()
		large := startSite(b, many)
		check(b, newBrowser(b, large.URL).ask(http.MethodGet, "/readyz", "", http.StatusOK))
		figures := map[string]float64{"ready-s": time.Since(began).Seconds()}

		tables := [2]*table{startSite(b, store(b)).newTable(b, ""), large.newTable(b, "")}
		figures["move-ms"], figures["x-move"] = compare(func(i int) time.Duration { return tables[i].timeMove(b) })

		small := startSite(b, few)
		browsers := [2]*browser{newBrowser(b, small.URL), newBrowser(b, large.URL)}
		browsers[0].cookie, browsers[1].cookie = regular.Cookie, regular.Cookie
		for name, path := range pagesOf(regular) {
			figures[name+"-ms"], figures["x-"+name] = compare(func(i int) time.Duration {
				began := time.Now()
				check(b, browsers[i].ask(http.MethodGet, path, "", http.StatusOK))
				return time.Since(began)
			})
		}
		report(b, figures)
	})
}

func pagesOf(regular player.Visitor) map[string]string {
	return map[string]string{
		"home": "/", "me": "/me", "player": "/players/" + string(regular.ID), "club": "/clubs/" + regularsClub,
		"leaders": "/leaders", "daily": "/daily", "watch": "/watch",
	}
}

func TestTheFilledStoreFillsThePagesThatAreTimed(t *testing.T) {
	storetest.Slow(t)
	regular := player.Newcomer(player.NewToken())
	visit := newBrowser(t, startSite(t, fill(t, storetest.SQLite(t), 100, regular)).URL)
	visit.cookie = regular.Cookie
	pages := pagesOf(regular)
	for page, want := range map[string]struct {
		link  string
		least int
	}{"home": {"/clubs/", 1}, "me": {"/games/", 20}, "club": {"/games/", 20}, "leaders": {"/players/", 40}, "daily": {"/players/", 25}, "watch": {"/games/", 10}} {
		check(t, visit.ask(http.MethodGet, pages[page], "", http.StatusOK))
		if n := bytes.Count(visit.reply.Body(), []byte(`href="`+want.link)); n < want.least {
			t.Errorf("%s has %d links to %s, not %d", page, n, want.link, want.least)
		}
	}
}
