package programs_test

import (
	"encoding/json"
	"net/http"
	"testing"
	"time"

	"tenthousand/app/apptest"
	"tenthousand/app/node"
	"tenthousand/engine"
	"tenthousand/events"
)

func TestMain(m *testing.M) { apptest.Main(m) }

var asProgram = []string{"Accept", "application/json"}

// slowComputers never get round to moving by themselves.
func slowComputers(s *node.Settings) { s.Pace = time.Minute }

// post is a program's, and succeeds.
func post(c *apptest.Client, path, form string) (game events.Document) {
	c.T.Helper()
	c.Post(path, form, asProgram...).WantHeader("Content-Type", "application/json").Decode(&game)
	return game
}

func get(c *apptest.Client, path string) (game events.Document) {
	c.T.Helper()
	c.Get(path).Decode(&game)
	return game
}

func pathOf(game events.Document) string { return "/games/" + string(game.ID) }

// move makes one sensible move as a program.
func move(c *apptest.Client, path, more string) events.Document {
	c.T.Helper()
	s := c.AwaitPerson(path).State
	route, form := apptest.Post(s, apptest.SensibleChoice(s))
	return post(c, path+route, form+more)
}

// playOnceAsProgram plays a game of one person to its end, with one move in JSON after their first turn.
func playOnceAsProgram(c *apptest.Client, path string) {
	c.T.Helper()
	c.PlayAs(path, 1, apptest.SensibleChoice)
	move(c, path, "")
	c.PlayAs(path, engine.MaxEvents, apptest.SensibleChoice)
}

func wantRefusal(t *testing.T, reply apptest.Reply, status int, code string) (sentence string) {
	t.Helper()
	var refusal struct{ Error, Code string }
	err := json.Unmarshal([]byte(reply.Want(status).WantHeader("Content-Type", "application/json").Body), &refusal)
	if err != nil || refusal.Code != code || refusal.Error == "" {
		t.Errorf("%s: want the code %s and a sentence, got %s", http.StatusText(status), code, reply.Body)
	}
	return refusal.Error
}
