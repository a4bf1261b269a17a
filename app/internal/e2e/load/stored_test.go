package load

import (
	"encoding/base32"
	"encoding/binary"
	"math"
	"net/http"
	"strconv"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"tenthousand/app/internal/e2e/processtest"
	"tenthousand/app/player"
	"tenthousand/engine"
	"tenthousand/engine/bot"
	"tenthousand/engine/bot/match"
	"tenthousand/events"
	"tenthousand/events/projection"
	"tenthousand/events/storetest"
)

// fill plays games into a store, with their projections, over the past four
// weeks. Half are the regular's, and one in ten was walked away from. The newest
// hundred are of full length; the rest go to 1,000 points, to bound the time.
func fill(b *testing.B, at storetest.Location, games int, regular player.Visitor) storetest.Location {
	store := at.Open(b)
	defer store.Close()
	check(b, player.NewDirectory(store).Enrol(regular))
	full, err := engine.ParseRules("standard")
	check(b, err)
	short, err := engine.ParseRules("standard,target=1000")
	check(b, err)
	bots := map[engine.Rules]*bot.Bot{full: bot.New(full), short: bot.New(short)}

	var all errgroup.Group
	all.SetLimit(32) // so that a group of whole games commits well within the time that a write is allowed
	for age := range games {
		setup := engine.Setup{Rules: short, Host: regular.ID, Dice: engine.ServerDice, Listed: true}
		if age < 100 {
			setup.Rules = full
		}
		if age%2 == 1 {
			setup.Host = engine.PlayerID("player" + strconv.Itoa(age%10_000))
		}
		setup.Places = []engine.Occupant{{Kind: engine.Person, Player: setup.Host}, {Kind: engine.Easy}}
		played := time.Now().Add(-time.Hour - time.Duration(age)*24*time.Second)
		all.Go(func() error {
			return storeGame(store, spreadID(age, games), bots[setup.Rules], setup, played, age%10 == 3)
		})
	}
	check(b, all.Wait())
	skipFollowUps(b, at)
	return at
}

// skipFollowUps leaves a store as if its jobs were long done, so that none runs through a measurement.
// It goes round the store, which allows a write less time than one to every game takes.
func skipFollowUps(b *testing.B, at storetest.Location) {
	db := at.SQL(b)
	defer db.Close()
	execute(b, db, `UPDATE games SET followed_up = `+strconv.Itoa(math.MaxInt16), `DELETE FROM jobs`)
	if at.URL != "" {
		execute(b, db, `VACUUM ANALYSE`, `CHECKPOINT`) // or PostgreSQL would do these during the measurement
	}
}

// spreadID gives ids that cover the range of real ones, but in order, which is much quicker to insert.
func spreadID(n, of int) engine.GameID {
	inOrder := base32.NewEncoding("234567abcdefghijklmnopqrstuvwxyz")
	return engine.GameID(inOrder.EncodeToString(binary.BigEndian.AppendUint64(nil, math.MaxUint64/uint64(of)*uint64(n)))[:12])
}

func storeGame(store *events.Store, id engine.GameID, computer *bot.Bot, setup engine.Setup, at time.Time, walkAway bool) error {
	seed, keepSeed := events.NewSeed(id)
	setup.Commitment = seed.Commitment()
	var game match.Game
	err := game.Do(engine.Create{Setup: setup}, seed.Throw)
	for err == nil && game.Status == engine.Playing && (!walkAway || game.Version < 8 || game.Turn.Seat != 0) {
		err = game.Do(computer.Choose(engine.Easy, game.State, nil).Command(game.Turn.Seat), seed.Throw)
	}
	if err != nil {
		return err
	}
	records := make([]events.Record, len(game.Events))
	for i, event := range game.Events {
		records[i] = events.Record{Version: i + 1, At: at, Event: event}
	}
	messages, err := events.Encode(records)
	if err != nil {
		return err
	}
	g, err := projection.Game{ID: id}.After(records...)
	if err != nil {
		return err
	}
	var due time.Time
	if g.Status == engine.Playing {
		due = at.Add(30 * 24 * time.Hour)
	}
	return store.Append(id, messages, append(projection.Apply(g, records, due), keepSeed)...)
}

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
		for name, path := range map[string]string{"me": "/me", "player": "/players/" + string(regular.ID), "watch": "/watch"} {
			figures[name+"-ms"], figures["x-"+name] = compare(func(i int) time.Duration {
				began := time.Now()
				check(b, browsers[i].ask(http.MethodGet, path, "", http.StatusOK))
				return time.Since(began)
			})
		}
		report(b, figures)
	})
}
