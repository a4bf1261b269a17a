package apptest

import (
	"fmt"
	"net/http"
	"strings"

	"tenthousand/engine"
	"tenthousand/engine/rules"
)

// Table is a game with real dice or a scorepad, which is how a test chooses what happens.
type Table struct {
	Path string
	By   *Client
}

// Table is the game at a path, as this player uses it.
func (c *Client) Table(path string) Table { return Table{path, c} }

// RealDice is a new game for two at this device.
func (c *Client) RealDice(ruleText string) Table {
	c.T.Helper()
	return c.Table(c.Create("seat=me&seat=local&dice=real&rules=" + ruleText))
}

// Post makes a move at the current version. Keep holds faces, not positions.
func (t Table) Post(route, keep, faces string) Reply {
	t.By.T.Helper()
	g := t.By.Game(t.Path)
	dice, _ := rules.ParseDice(keep)
	positions, _ := g.Faces.Find(dice)
	_, form := Post(g.State, engine.Choice{Keep: positions})
	return t.By.Post(t.Path+route, form+"&faces="+faces)
}

// Roll keeps some dice, and throws these faces.
func (t Table) Roll(keep, faces string) {
	t.By.T.Helper()
	t.Post("/roll", keep, faces).Want(http.StatusSeeOther)
}

// Bank keeps some dice, and banks.
func (t Table) Bank(keep string) {
	t.By.T.Helper()
	t.Post("/bank", keep, "").Want(http.StatusSeeOther)
}

// Undo asks to take back the last move.
func (t Table) Undo() Reply {
	t.By.T.Helper()
	return t.Post("/undo", "", "")
}

// Send posts a form to a route of the table, at its current version.
func (t Table) Send(route, form string) Reply {
	t.By.T.Helper()
	return t.By.Post(t.Path+route, fmt.Sprintf("version=%d&%s", t.By.Game(t.Path).Version, form))
}

// Score enters turns on a scorepad.
func (t Table) Score(turns ...int) {
	t.By.T.Helper()
	for _, points := range turns {
		t.Send("/score", fmt.Sprint("points=", points)).Want(http.StatusSeeOther)
	}
}

// Shows checks that a part of the table's page holds a text.
func (t Table) Shows(selector, text string) {
	t.By.T.Helper()
	if got := t.By.Get(t.Path).Text(selector); !strings.Contains(got, text) {
		t.By.T.Errorf("%s says %q, not %q", selector, got, text)
	}
}
