package apptest

import (
	"encoding/json"
	"fmt"
	"net/http"
	"sync"

	"tenthousand/engine"
	"tenthousand/engine/bot"
	"tenthousand/engine/rules"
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
	err := json.Unmarshal([]byte(c.Get(path+".json").Want(http.StatusOK).Body), &g.Document)
	if err == nil {
		g.State, err = engine.Fold(engine.State{}, events.Unwrap(g.Events)...)
	}
	if err != nil {
		c.T.Fatal(err)
	}
	return g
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

// SensibleChoice is what medium would do in the mover's place.
func SensibleChoice(s engine.State) engine.Choice {
	return Computer(s.Setup.Rules).Choose(engine.Medium, s, nil)
}

// Computer is one that all tests share.
func Computer(ruleSet rules.Set) *bot.Bot {
	computer, _ := computers.LoadOrStore(ruleSet, bot.New(ruleSet))
	return computer.(*bot.Bot)
}

// computers is by rules, since a bot's first choice works out every throw.
var computers sync.Map

// Post is the route and the form of a choice in a game with the server's dice.
func Post(s engine.State, choice engine.Choice) (route, form string) {
	route, form = "/roll", fmt.Sprintf("version=%d", s.Version)
	if choice.Bank {
		route = "/bank"
	}
	if choice.Take {
		form += "&take=on"
	}
	for _, position := range choice.Keep {
		form += fmt.Sprintf("&keep=%d", position)
	}
	return route, form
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
