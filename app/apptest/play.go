package apptest

import (
	"net/http"
	"strings"
	"time"

	"tenthousand/app/audit"
	"tenthousand/engine"
	"tenthousand/events"
)

// Game is a game as its JSON gives it, and the state that its events fold to.
type Game struct {
	events.Document
	State engine.State
}

// Create makes a game from a form, and returns its path.
func (c *Client) Create(form string) string {
	c.T.Helper()
	return c.Post("/games", form).Location()
}

// Game reads the game at a path.
func (c *Client) Game(path string) (g Game) {
	c.T.Helper()
	c.Get(path + ".json").Decode(&g.Document)
	var err error
	if g.State, err = engine.Fold(engine.State{}, events.Unwrap(g.Events)...); err != nil {
		c.T.Fatal(err)
	}
	return g
}

// WantStatus checks how far the game at a path has got.
func (c *Client) WantStatus(path string, want engine.Status) {
	c.T.Helper()
	if got := c.Game(path).Status; got != want {
		c.T.Fatalf("%s is %s, want %s", path, got, want)
	}
}

// Code is the one that this player is shown for a game, or "".
func (c *Client) Code(path string) string {
	c.T.Helper()
	if code := c.Game(path).Code; code != nil {
		return *code
	}
	return ""
}

// Verify checks a game's JSON as the verify command does.
func (c *Client) Verify(path string) {
	c.T.Helper()
	if _, err := audit.Check(strings.NewReader(c.Get(path + ".json").Body)); err != nil {
		c.T.Errorf("%s: %v", path, err)
	}
}

// RunOut lets some time pass, and returns the game once that has changed it.
func (s *Site) RunOut(c *Client, path string, after time.Duration) Game {
	s.T.Helper()
	was := c.Game(path).Version
	s.Clock.Advance(after)
	return c.AwaitGame(path, "the time has run out", func(g Game) bool { return g.Version > was })
}

// AwaitGame returns the game once a condition holds for it.
func (c *Client) AwaitGame(path, what string, holds func(Game) bool) (g Game) {
	c.T.Helper()
	Await(c.T, what, func() bool {
		g = c.Game(path)
		return holds(g)
	})
	return g
}

// AwaitPerson returns the game once it is a person's move, or over.
func (c *Client) AwaitPerson(path string) Game {
	c.T.Helper()
	return c.AwaitGame(path, "the computers have moved", func(g Game) bool {
		return g.Status == engine.Over || !g.State.Mover().Kind.Computer()
	})
}

// Move makes one sensible move.
func (c *Client) Move(path string, g Game) {
	c.T.Helper()
	route, form := Post(g.State, SensibleChoice(g.State))
	c.Post(path+route, form).Want(http.StatusSeeOther)
}

// PlayUntil has the people at a table, given by seat, play sensibly until a
// condition holds on a person's move or the game ends. The last client plays any later seats.
func PlayUntil(path string, holds func(Game) bool, bySeat ...*Client) Game {
	bySeat[0].T.Helper()
	for {
		g := bySeat[0].AwaitPerson(path)
		if g.Status == engine.Over || holds(g) {
			return g
		}
		bySeat[min(int(*g.Seat), len(bySeat)-1)].Move(path, g)
	}
}

// PlayOut plays a game to its end.
func PlayOut(path string, bySeat ...*Client) Game {
	bySeat[0].T.Helper()
	return PlayUntil(path, func(Game) bool { return false }, bySeat...)
}

// TakeTurn plays the mover's turn to its end.
func TakeTurn(path string, bySeat ...*Client) {
	bySeat[0].T.Helper()
	mover := *bySeat[0].Game(path).Seat
	PlayUntil(path, func(g Game) bool { return *g.Seat != mover }, bySeat...)
}

// GiveUpAfter plays some turns of a game of one person, and resigns it unless it is over by then.
func (c *Client) GiveUpAfter(path string, turns int, choose func(engine.State) engine.Choice) Game {
	c.T.Helper()
	c.PlayAs(path, turns, choose)
	if c.Game(path).Status != engine.Over {
		c.Post(path+"/resign", "").Want(http.StatusSeeOther)
	}
	return c.Game(path)
}

// PlayAs plays a game of one person until it ends, or they have had so many turns.
func (c *Client) PlayAs(path string, turns int, choose func(engine.State) engine.Choice) {
	c.T.Helper()
	for g := c.AwaitPerson(path); g.Status != engine.Over && g.State.Mover().Turns < turns; g = c.AwaitPerson(path) {
		route, form := Post(g.State, choose(g.State))
		c.Post(path+route, form).Want(http.StatusSeeOther)
	}
}
