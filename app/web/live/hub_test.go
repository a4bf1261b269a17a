package live_test

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/netip"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"go.uber.org/goleak"

	"tenthousand/app/apptest"
	"tenthousand/app/node"
	"tenthousand/app/play"
	"tenthousand/app/web/live"
	"tenthousand/engine"
	"tenthousand/engine/rules"
	"tenthousand/events/storetest"
	"tenthousand/views/table"
)

// venue is a hub with one game, and room for three streams, two from one address.
type venue struct {
	*live.Hub
	t        *testing.T
	games    *play.Games
	game     play.Game
	renders  atomic.Int64
	failNext atomic.Bool
	stop     func()
}

func openVenue(t *testing.T) *venue {
	v, at := &venue{t: t}, storetest.SQLite(t)
	at.Open(t)
	services, err := node.OpenServices(t.Context(), node.StoreSettings{Data: at.Folder})
	v.check(err)
	t.Cleanup(services.Close)
	v.games = services.Games
	v.game, err = v.games.Create(t.Context(), "game", engine.Create{Setup: engine.Setup{
		Rules: rules.Standard(), Host: "ann", Dice: engine.ServerDice,
		Seats: []engine.Occupant{{Kind: engine.Person, Player: "ann"}, {Kind: engine.Local, Player: "ann"}},
	}})
	v.check(err)
	v.Hub = live.NewHub(live.Config{
		Store: services.Store, Bus: services.Bus, Games: v.games, Log: slog.New(slog.DiscardHandler), Lay: v.lay,
		AwaitsOdds: func(context.Context, play.Game, engine.PlayerID) bool { return false }, MostStreams: 3, MostPerAddress: 2,
	})
	ctx, cancel := context.WithCancel(t.Context())
	var running sync.WaitGroup
	running.Go(func() { v.Run(ctx) })
	v.stop = func() {
		cancel()
		running.Wait()
	}
	t.Cleanup(v.stop)
	return v
}

func (v *venue) check(err error) {
	v.t.Helper()
	if err != nil {
		v.t.Fatal(err)
	}
}

func (v *venue) lay(g *play.Game, _ engine.PlayerID) live.Draw {
	return func(ctx context.Context, w io.Writer, _ live.Audience, since *table.Parts) (*table.Parts, error) {
		v.renders.Add(1)
		fail := v.failNext.Swap(false)
		if fail {
			panic("a fault in a view")
		}
		parts := table.Live(ctx, &table.Table{State: &g.State, Names: []string{"Ann", "Bob"}}).Parts()
		if since != nil {
			fmt.Fprintf(w, "since %s\n", since.Edition())
		}
		_, err := fmt.Fprintf(w, "edition %s\rat %d", parts.Edition(), g.Version)
		return parts, err
	}
}

func (v *venue) move() {
	keep := apptest.SensibleChoice(v.game.State).Keep
	var err error
	v.game, err = v.games.Do(v.t.Context(), v.game.ID, play.Move{By: "ann", Version: v.game.Version}.Roll(keep, nil))
	v.check(err)
}

// spectator is on a pipe, which has no buffer: it has stalled whenever it is not reading.
type spectator struct {
	net.Conn
	lines *bufio.Scanner
	has   *string // the edition of the last table that was read
}

func (v *venue) watch(host byte, status string) spectator {
	v.t.Helper()
	near, far := net.Pipe()
	v.check(near.SetDeadline(time.Now().Add(time.Minute)))
	go v.Serve(far, v.game.ID, live.Audience{}, netip.AddrFrom4([4]byte{127, 0, 0, host}), func(*play.Game) {})
	s := spectator{near, bufio.NewScanner(near), new(string)}
	if !s.lines.Scan() || !strings.Contains(s.lines.Text(), status) {
		v.t.Fatalf("got %q, want %s", s.lines.Text(), status)
	}
	return s
}

// catchUp reads as far as the table as it stands, and counts the frames on the way.
func (v *venue) catchUp(s spectator) (frames int) {
	v.t.Helper()
	for s.lines.Scan() {
		if strings.HasPrefix(s.lines.Text(), "id: ") {
			frames++
		}
		if since, partial := strings.CutPrefix(s.lines.Text(), "data: since "); partial && since != *s.has {
			v.t.Fatalf("a reader who has %q is sent the changes since %q", *s.has, since)
		}
		if edition, ok := strings.CutPrefix(s.lines.Text(), "data: edition "); ok {
			*s.has = edition
		}
		if s.lines.Text() == fmt.Sprintf("data: at %d", v.game.Version) {
			return frames
		}
	}
	v.t.Fatalf("the stream ended: %v", s.lines.Err())
	return 0
}

func TestAStalledSpectatorHoldsUpNobodyAndQueuesNothing(t *testing.T) {
	v := openVenue(t)
	stalled, keen := v.watch(1, "200"), v.watch(2, "200")
	v.catchUp(stalled)
	for range 10 {
		v.move()
		v.catchUp(keen)
	}
	if frames := v.catchUp(stalled); frames > 3 {
		t.Fatalf("%d frames were kept for the stalled spectator", frames)
	}
}

func TestAMoveIsRenderedOnceForAllSpectators(t *testing.T) {
	v := openVenue(t)
	var spectators []spectator
	for host := range byte(3) {
		spectators = append(spectators, v.watch(host, "200"))
		v.catchUp(spectators[host])
	}
	v.renders.Store(0)
	v.move()
	for _, s := range spectators {
		v.catchUp(s)
	}
	if renders := v.renders.Load(); renders != 1 {
		t.Fatalf("it was rendered %d times", renders)
	}
}

func TestATableThatFailedToRenderIsSentLater(t *testing.T) {
	v := openVenue(t)
	v.failNext.Store(true)
	v.catchUp(v.watch(1, "200"))
}

func TestStreamsAreLimitedForOneAddressAndInAll(t *testing.T) {
	v := openVenue(t)
	v.watch(1, "200")
	v.watch(1, "200")
	v.watch(1, "429").Close()
	v.watch(2, "200")
	v.watch(3, "429").Close()
	if err := v.Admits(netip.IPv6Loopback()); !errors.Is(err, live.ErrTooManyStreams) {
		t.Fatalf("a full hub says %v", err)
	}
}

func TestAStreamThatEndsLeavesNoGoroutineBehind(t *testing.T) {
	v := openVenue(t)
	before := goleak.IgnoreCurrent()
	// The NATS server starts some of its own goroutines late.
	others := []goleak.Option{before, goleak.IgnoreAnyFunction("github.com/nats-io/nats-server/v2/server.(*Server).startGoRoutine.func1")}

	reading, stalled := v.watch(1, "200"), v.watch(2, "200")
	v.catchUp(reading)
	reading.Close()
	stalled.Close()
	apptest.Await(t, "the clients that left are gone", func() bool { return v.Streams()+v.Rooms() == 0 && goleak.Find(others...) == nil })

	v.watch(1, "200")
	v.stop()
	apptest.Await(t, "the stalled stream is gone", func() bool { return v.Streams()+v.Rooms() == 0 && goleak.Find(others...) == nil })
}
