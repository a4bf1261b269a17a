package apptest

import (
	"fmt"
	"net/http"
	"net/url"
	"strings"
)

// Tournament is one, with a visitor who acts in it.
type Tournament struct {
	Path string
	*Client
}

// TournamentJSON is what a tournament's JSON has.
type TournamentJSON struct {
	Name, Status, Code string
	Revision           int
	Rounds             [][]TournamentTable
	Standings          []struct {
		Name, Entrant             string
		Rank, Score, Wins, Played int
	}
}

// TournamentTable is a table in that.
type TournamentTable struct {
	Game, Status string
	Entrants     []string
}

// Path is that of the table's game.
func (t TournamentTable) Path() string { return "/games/" + t.Game }

// Organise makes a tournament from a form that lacks only its name, and lists some people.
func (c *Client) Organise(form string, names ...string) Tournament {
	c.T.Helper()
	t := Tournament{c.Post("/tournaments", "name=Autumn+Cup&"+form).Want(http.StatusSeeOther).Location(), c}
	if len(names) > 0 {
		t.Do("entrants", "names="+url.QueryEscape(strings.Join(names, "\n")))
	}
	return t
}

// As is the same tournament, with another visitor.
func (t Tournament) As(c *Client) Tournament { return Tournament{t.Path, c} }

// Send posts to one of the tournament's routes.
func (t Tournament) Send(route, form string) Reply {
	t.T.Helper()
	return t.Post(t.Path+"/"+route, form)
}

// Do is [Tournament.Send] for what must succeed.
func (t Tournament) Do(route, form string) {
	t.T.Helper()
	t.Send(route, form).Want(http.StatusSeeOther)
}

// JSON reads the tournament.
func (t Tournament) JSON() (document TournamentJSON) {
	t.T.Helper()
	t.Get(t.Path + ".json").Want(http.StatusOK).Decode(&document)
	return document
}

// Admit has some visitors enter, with the organiser's code.
func (t Tournament) Admit(entrants ...*Client) {
	t.T.Helper()
	code := t.JSON().Code
	for _, c := range entrants {
		t.As(c).Do("join", "code="+code)
	}
}

// Begin begins a round, and returns its tables.
func (t Tournament) Begin(round int) []TournamentTable {
	t.T.Helper()
	t.Do("rounds", fmt.Sprint("round=", round))
	return t.JSON().Rounds[round-1]
}

// HandIn gives a table's totals, by seat.
func (t Tournament) HandIn(round, table int, scores ...int) {
	t.T.Helper()
	form := fmt.Sprintf("round=%d&table=%d", round, table)
	for _, score := range scores {
		form += fmt.Sprint("&score=", score)
	}
	t.Do("results", form)
}
