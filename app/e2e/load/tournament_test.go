package load

import (
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"tenthousand/app/apptest"
	"tenthousand/app/e2e/processtest"
	"tenthousand/engine"
	"tenthousand/events/storetest"
)

// entrant is a phone in an online tournament. It asks for what its pages would, and any refusal is an error.
type entrant struct {
	*browser
	site site
	cup  string

	table    string
	seatedAt time.Time
}

var (
	addressFollowed = regexp.MustCompile(`data-follow="([^"]+)"`)
	revisionShown   = regexp.MustCompile(`data-seen="(\d+)"`)
)

// awaitTable follows the tournament's page until that sends it to a table, and opens the table's page.
func (e *entrant) awaitTable() error {
	err := e.ask(http.MethodGet, e.cup, "", http.StatusOK)
	e.following = true
	for next := ""; err == nil; {
		if page := e.reply.Body(); e.reply.StatusCode() == http.StatusOK {
			next = fmt.Sprintf("%s&seen=%s", addressFollowed.FindSubmatch(page)[1], revisionShown.FindSubmatch(page)[1])
		}
		if err = e.send(http.MethodGet, next, ""); err == nil {
			err = e.reply.Read(e.in)
		}
		if status := e.reply.StatusCode(); status != http.StatusOK && status != http.StatusNoContent {
			return fmt.Errorf("waiting for a table: status %d", status)
		}
		if e.table = string(e.reply.Header.Peek("HX-Redirect")); e.table != "" {
			break
		}
	}
	e.following = false
	if e.reply.StatusCode() == http.StatusSeeOther { // the round had begun before the page was opened
		e.table, err = string(e.reply.Header.Peek("Location")), nil
	}
	if err == nil {
		err = e.ask(http.MethodGet, e.table, "", http.StatusOK)
	}
	e.seatedAt = time.Now()
	return err
}

// hall is an online tournament on two nodes, with the limits on and everyone behind one address.
type hall struct {
	testing.TB
	cup      apptest.Tournament
	entrants map[string]*entrant // by name
	nodes    []site
	waiting  *errgroup.Group // those who await a table
}

func newHall(t testing.TB, store storetest.Location, people int, form string) *hall {
	h, bus := &hall{TB: t, entrants: map[string]*entrant{}, waiting: new(errgroup.Group)}, storetest.NATS(t)
	for range 2 {
		h.nodes = append(h.nodes, siteOf(t, processtest.Node(t, store, "--backups=0", "--rate-limit=true", "--nats-url", bus.URL), store))
	}
	h.cup = apptest.NewClient(t, h.nodes[0].URL).Organise("dice=server&" + form)
	code := h.cup.JSON().Code
	var entering errgroup.Group
	for i := range people {
		e, name := &entrant{site: h.nodes[i%2], cup: h.cup.Path}, fmt.Sprint("Guest", i)
		e.browser = newBrowser(t, e.site.URL)
		e.language, h.entrants[name] = languages[i%len(languages)], e
		entering.Go(func() error {
			err := e.ask(http.MethodGet, "/join/"+code, "", http.StatusOK)
			if err == nil {
				err = e.ask(http.MethodPost, e.cup+"/join", "code="+code+"&name="+name, http.StatusSeeOther)
			}
			h.waiting.Go(e.awaitTable)
			return err
		})
	}
	check(t, entering.Wait())
	return h
}

// playRound begins a round and plays it with a pause between each table's moves. It says how long each entrant waited for their table.
func (h *hall) playRound(round int, last bool, pause time.Duration) (waits []time.Duration) {
	began := time.Now()
	h.cup.Do("rounds", fmt.Sprint("round=", round))
	check(h, h.waiting.Wait())
	h.waiting = new(errgroup.Group)

	var playing errgroup.Group
	for _, drawn := range h.cup.JSON().Rounds[round-1] {
		var seats []*entrant
		var streams []*browser
		for _, name := range drawn.Entrants {
			e := h.entrants[name]
			if e.table != drawn.Path() {
				h.Fatalf("%s was sent to %s, and sits at %s", name, e.table, drawn.Path())
			}
			stream := newBrowser(h, e.site.URL)
			stream.cookie, stream.language, e.streams = e.cookie, e.language, true
			stream.watch(h, e.table)
			seats, streams, waits = append(seats, e), append(streams, stream), append(waits, e.seatedAt.Sub(began))
		}
		playing.Go(func() error {
			err := playTable(seats, pause)
			for i, e := range seats {
				streams[i].conn.Close()
				if !last {
					h.waiting.Go(e.awaitTable)
				}
			}
			return err
		})
	}
	check(h, playing.Wait())
	return waits
}

func playTable(seats []*entrant, pause time.Duration) error {
	t := &table{browser: seats[0].browser, site: seats[0].site}
	err := t.sitAt(seats[0].table)
	for err == nil && t.state.Status != engine.Over {
		next := time.After(pause)
		t.browser = seats[t.state.Turn.Seat].browser
		_, err = t.move()
		<-next
	}
	return err
}

func (h *hall) wantPlayed(rounds int) {
	final := h.cup.JSON()
	if final.Status != "finished" || len(final.Standings) != len(h.entrants) {
		h.Fatalf("the tournament is %s, with %d in its standings", final.Status, len(final.Standings))
	}
	for _, s := range final.Standings {
		if s.Played != rounds {
			h.Fatalf("%s played %d rounds", s.Name, s.Played)
		}
	}
}

// BenchmarkTournament has 300 entrants play three rounds of ten turns, at four moves a second a table. It times each from
// the organiser's tap until they have their table's page, and sets the slowest beside the target of two seconds.
func BenchmarkTournament(b *testing.B) {
	const rounds, targetMillis = 3, 2000
	onEachStore(b, func(b *testing.B, newStore newStore) {
		h := newHall(b, newStore(b), 300, "")
		var waits []time.Duration
		for round := 1; round <= rounds; round++ {
			waits = slices.Concat(waits, h.playRound(round, round == rounds, 250*time.Millisecond))
		}
		h.wantPlayed(rounds)
		report(b, map[string]float64{
			"median-ms": median(waits), "slowest-ms": quantile(waits, 1), "x-target": quantile(waits, 1) / targetMillis,
			"peak-MB": max(peakMegabytes(b, h.nodes[0].Process), peakMegabytes(b, h.nodes[1].Process)),
		})
	})
}

func TestTheHallThatIsTimedSeatsEveryoneAndPlaysEveryRound(t *testing.T) {
	storetest.Slow(t)
	h := newHall(t, storetest.MigratedSQLite(t), 6, "rounds=2&turns=1")
	h.playRound(1, false, 0)
	h.playRound(2, true, 0)
	h.wantPlayed(2)
}
