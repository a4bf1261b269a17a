package load

import (
	"bytes"
	"context"
	"net/http"
	"slices"
	"strconv"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"tenthousand/app/club"
	"tenthousand/app/play"
	"tenthousand/app/player"
	"tenthousand/engine"
	"tenthousand/engine/bot/match"
	"tenthousand/engine/rules"
	"tenthousand/events/store"
	"tenthousand/events/storetest"
)

// BenchmarkClubPage sets a club of the most games beside one of 500: as it stands,
// just after another game has ended, and just after an old result has changed.
func BenchmarkClubPage(b *testing.B) {
	onEachStore(b, func(b *testing.B, db newStore) {
		at, member := db(b), player.Newcomer(player.NewToken())
		enrol(b, at.Open(b), member)
		clubs := [2]*filledClub{fillClub(b, at, member, 500), fillClub(b, at, member, club.MostGames)}
		visit := newBrowser(b, startSite(b, at).URL)
		visit.cookie = member.Cookie
		view := func(i int) time.Duration {
			began := time.Now()
			check(b, visit.ask(http.MethodGet, clubs[i].page(), "", http.StatusOK))
			return time.Since(began)
		}
		view(0)
		figures := map[string]float64{"first-ms": view(1).Seconds() * 1000}
		figures["view-ms"], figures["x-view"] = compare(view)
		figures["ended-ms"], figures["x-ended"] = compare(func(i int) time.Duration {
			check(b, clubs[i].add(clubs[i].games))
			clubs[i].games++
			return view(i)
		})
		figures["changed-ms"], figures["x-changed"] = compare(func(i int) time.Duration {
			check(b, clubs[i].db.Write(clubs[i].recount(clubs[i].game(0))...))
			return view(i)
		})
		report(b, figures)
	})
}

func TestTheFilledClubListsEveryGameOnThePageThatIsTimed(t *testing.T) {
	storetest.Slow(t)
	at, member := storetest.SQLite(t), player.Newcomer(player.NewToken())
	enrol(t, at.Open(t), member)
	c := fillClub(t, at, member, 3)
	visit := newBrowser(t, startSite(t, at).URL)
	visit.cookie = member.Cookie
	check(t, visit.ask(http.MethodGet, c.page(), "", http.StatusOK))
	for n := range c.games {
		if !bytes.Contains(visit.reply.Body(), []byte(c.game(n))) {
			t.Errorf("the page lacks %s", c.game(n))
		}
	}
}

// filledClub is a club of eight, whose scorepad games seat four by turns, a second apart.
type filledClub struct {
	db     *store.DB
	id     string
	games  int
	began  time.Time
	played match.Game
}

func fillClub(t testing.TB, at storetest.Location, owner player.Visitor, games int) *filledClub {
	db := at.Open(t)
	c := &filledClub{db: db, id: "club" + strconv.Itoa(games), games: games, began: time.Now().Add(-12 * time.Hour)}
	statements := []store.Statement{
		store.SQL(`INSERT INTO clubs (id, name, rules, owner, invitation) VALUES ($1, 'Club', 'standard', $2, $1)`, c.id, string(owner.ID)),
		store.SQL(`INSERT INTO club_members (id, club, player, joined_at) VALUES ($1, $2, $3, 0)`, c.member(0), c.id, string(owner.ID)),
	}
	for m := 1; m < 8; m++ {
		statements = append(statements, store.SQL(`INSERT INTO club_members (id, club, name, joined_at) VALUES ($1, $2, $1, 1)`, c.member(m), c.id))
	}
	check(t, db.Write(statements...))

	setup := engine.Setup{Rules: rules.Standard(), Host: owner.ID, Dice: engine.PadDice, Seats: slices.Repeat([]engine.Occupant{{Kind: engine.Local, Player: owner.ID}}, 4)}
	check(t, c.played.Do(engine.Create{Setup: setup}, nil))
	for _, points := range []int{500, 10_000, 0, 300} {
		check(t, c.played.Do(engine.Score{Seat: c.played.Turn.Seat, Points: points}, nil))
	}
	var all errgroup.Group
	all.SetLimit(16)
	for n := range games {
		all.Go(func() error { return c.add(n) })
	}
	check(t, all.Wait())
	skipFollowUps(t, at)
	return c
}

func (c *filledClub) page() string             { return "/clubs/" + c.id }
func (c *filledClub) member(n int) string      { return c.id + "m" + strconv.Itoa(n%8) }
func (c *filledClub) game(n int) engine.GameID { return engine.GameID(c.id + "g" + strconv.Itoa(n)) }

// recount is what the club stores as a game gains its winner.
func (c *filledClub) recount(game engine.GameID) []store.Statement {
	step := play.Step{Before: new(play.Game), After: new(play.Game)}
	step.After.ID, step.After.State = game, c.played.State
	effects, _ := club.Follow(context.Background(), step) // it reads nothing
	return effects.Statements
}

func (c *filledClub) add(n int) error {
	game, ended := c.game(n), c.began.Add(time.Duration(n)*time.Second)
	also := []store.Statement{store.SQL(`INSERT INTO club_games (game, club, created_at) VALUES ($1, $2, $3)`, string(game), c.id, ended.UnixMilli())}
	for slot := range c.played.Players {
		also = append(also, store.SQL(`INSERT INTO club_seats (game, slot, member) VALUES ($1, $2, $3)`, string(game), slot, c.member(n+slot)))
	}
	return storeEvents(c.db, game, c.played.Events, ended, append(also, c.recount(game)...)...)
}
