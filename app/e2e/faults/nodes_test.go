package faults

import (
	"encoding/json"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/nats-io/nats.go"

	"tenthousand/app/apptest"
	"tenthousand/app/node"
	"tenthousand/engine"
	"tenthousand/events/storetest"
)

// cluster is two nodes in this process, on one clock that the test moves.
type cluster struct {
	a, b *apptest.Site
	nats *storetest.NATSServer
}

func startCluster(t *testing.T) cluster {
	store, c := storetest.MigratedPostgres(t), cluster{nats: storetest.NATS(t)}
	c.a = apptest.Start(t, store, func(s *node.Settings) { s.NATSURL = c.nats.URL })
	c.b = apptest.Start(t, store, func(s *node.Settings) { s.NATSURL, s.Now = c.nats.URL, c.a.Clock.Now })
	return c
}

func subjectOf(game string) string { return "tenthousand" + strings.ReplaceAll(game, "/", ".") }

func TestAnyNodeServesAnyRequestAndNATSCarriesTheEventsOfTheJSON(t *testing.T) {
	t.Parallel()
	c := startCluster(t)
	conn, err := nats.Connect(c.nats.URL)
	check(t, err)
	defer conn.Close()
	heard, err := conn.SubscribeSync("tenthousand.games.*")
	check(t, err)
	check(t, conn.Flush())

	host, guest, nodes := c.a.Visitor(), c.b.Visitor(), []string{c.a.URL, c.b.URL}
	game := host.Create("seat=me&seat=open&seat=easy&target=2000")
	streams := []*apptest.Stream{host.At(c.b.URL).Stream(game), c.a.Visitor().Stream(game)}
	guest.Post(game+"/join", "").Want(http.StatusSeeOther)
	g := host.AwaitPerson(game)
	for turn := 0; g.Status != engine.Over; turn++ {
		[]*apptest.Client{host, guest}[*g.Seat].At(nodes[turn%2]).Move(game, g)
		g = host.At(nodes[turn/2%2]).AwaitPerson(game)
	}
	for _, stream := range streams {
		stream.At(g.Version)
	}

	var document struct{ Events []json.RawMessage }
	check(t, json.Unmarshal([]byte(guest.Get(game+".json").Body), &document))
	// Two nodes' messages may overtake each other.
	for unheard := document.Events; len(unheard) > 0; {
		message, err := heard.NextMsg(time.Minute)
		check(t, err)
		i := slices.IndexFunc(unheard, func(event json.RawMessage) bool { return string(event) == string(message.Data) })
		if i < 0 || message.Subject != subjectOf(game) {
			t.Fatalf("%s on %s is not in the JSON, or came twice", message.Data, message.Subject)
		}
		unheard = slices.Delete(unheard, i, i+1)
	}
}

func TestOneMoveSentToBothNodesIsMadeOnce(t *testing.T) {
	t.Parallel()
	c := startCluster(t)
	me := c.a.Visitor()
	game := me.Create(longGame)
	for range 10 {
		state, statuses := me.Game(game).State, make(chan int)
		route, form := apptest.Post(state, apptest.SensibleChoice(state))
		for _, node := range []string{c.a.URL, c.b.URL} {
			go func() {
				reply, _ := me.At(node).Try(http.MethodPost, game+route, form) // no answer has no status
				statuses <- reply.Status
			}()
		}
		a, b := <-statuses, <-statuses
		if min(a, b) != http.StatusSeeOther || max(a, b) != http.StatusConflict {
			t.Fatalf("the nodes answered %d and %d", a, b)
		}
	}
}

func TestANodeSubscribesOnlyToGamesThatItHasWatchersFor(t *testing.T) {
	t.Parallel()
	c := startCluster(t)
	me := c.a.Visitor()
	watched, other := me.Create(longGame), me.Create(longGame)
	me.At(c.b.URL).Move(other, me.Game(other))
	streams := []*apptest.Stream{c.b.Visitor().Stream(watched), c.b.Visitor().Stream(watched)}

	apptest.Await(t, "one node listens, once", func() bool { return c.nats.Listeners(subjectOf(watched)) == 1 })
	if n := c.nats.Listeners(subjectOf(other)); n != 0 {
		t.Fatalf("%d listen to a game that nobody watches", n)
	}
	for _, stream := range streams {
		stream.Close()
	}
	apptest.Await(t, "it has stopped listening", func() bool { return c.nats.Listeners(subjectOf(watched)) == 0 })
}

func TestAClockRunsOutOnceWithTwoNodesAndStillDoesWithOne(t *testing.T) {
	t.Parallel()
	c := startCluster(t)
	me := c.a.Visitor()
	game := me.Create(longGame + "&clock=30")
	me.Move(game, me.Game(game))
	me = me.At(c.b.URL)
	for _, meanwhile := range []func(){func() {}, c.a.Stop} {
		before := me.Game(game)
		meanwhile()
		c.a.Clock.Advance(before.State.MoveTime() + 2*time.Second)
		after := me.AwaitGame(game, "the clock runs out", func(g apptest.Game) bool { return g.Version > before.Version })
		if _, timedOut := after.Events[before.Version].Event.(engine.TimedOut); !timedOut || *after.Seat != (*before.Seat+1)%3 {
			t.Fatalf("on the turn of seat %d came %+v", *before.Seat, after.Events[before.Version:])
		}
	}
}

func TestEveryNodeDealsTheSameDailyAndOneAttempt(t *testing.T) {
	t.Parallel()
	c := startCluster(t)
	ann, bob := c.a.Visitor(), c.b.Visitor()
	hers, his := ann.Post("/daily", "").Location(), bob.Post("/daily", "").Location()
	again := ann.At(c.b.URL).BeginDaily()
	if again != hers {
		t.Fatalf("the other node began %s beside %s", again, hers)
	}
	if a, b := *ann.Game(hers).Commitment, *bob.Game(his).Commitment; a != b {
		t.Fatalf("the nodes committed to %s and %s", a, b)
	}
}

// This runs alone, since a node turns away what has waited 3 s for its store, and other tests would slow so many requests.
func TestSeekersWhoAskBothNodesAtOnceEndInOneGameEach(t *testing.T) {
	c := startCluster(t)
	seekers := make([][]*apptest.Client, 60)
	for i := range seekers {
		me := c.a.Visitor()
		me.Get("/")
		seekers[i] = []*apptest.Client{me, me.At(c.b.URL)}
	}
	apptest.PairAll(t, seekers)
}

func TestPresenceAndReactionsCrossNodesAndOutliveNone(t *testing.T) {
	t.Parallel()
	c := startCluster(t)
	ann, bob := c.a.Visitor(), c.b.Visitor()
	game := ann.Post("/pair", "").Location()
	bob.Post("/pair", "").Want(http.StatusSeeOther)
	bob.Stream(game).At(3)
	table := ann.Stream(game)
	bob.Post(game+"/react", "reaction=good_luck").Want(http.StatusSeeOther)
	table.Until(func(f apptest.Frame) bool { return f.Text(".present .bubble") != "" })
	c.b.Stop()
	c.a.Clock.Advance(25 * time.Second)
	table.Until(func(f apptest.Frame) bool { return f.Find(".scores .absent").Length() == 1 })
}
