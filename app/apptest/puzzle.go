package apptest

import (
	"net/url"
	"strconv"
	"strings"

	"tenthousand/engine/rules"
	"tenthousand/engine/solver"
)

// Puzzle is a puzzle as its JSON gives it.
type Puzzle struct {
	Path                      string
	Order, Mine, Theirs, Turn int
	Faces                     rules.Dice
	Answer                    *struct {
		Keep []int
		Move string
	}
}

// Puzzle reads the one at an address.
func (c *Client) Puzzle(address string) (p Puzzle) {
	c.T.Helper()
	p.Path, _, _ = strings.Cut(address, "?")
	c.Get(p.Path + ".json").Decode(&p)
	return p
}

// Form is the best answer, or the worst.
func (p Puzzle) Form(right bool) string {
	position := solver.Between(p.Order, p.Mine, p.Theirs).Throwing(p.Turn, 0)
	choose := WorstChoice
	if right {
		choose = BestChoice
	}
	choice, form := choose(position.Facing(rules.Standard(), p.Faces, nil)), url.Values{"move": {"roll"}}
	if choice.Bank {
		form.Set("move", "bank")
	}
	for _, die := range choice.Keep {
		form.Add("keep", strconv.Itoa(die))
	}
	return form.Encode()
}

// Solve answers the puzzle to which a route leads, and returns the verdict.
func (c *Client) Solve(route string, right bool) Reply {
	c.T.Helper()
	p := c.Puzzle(c.Get(route).Location())
	return c.Get(c.Post(p.Path, p.Form(right)).Location())
}
