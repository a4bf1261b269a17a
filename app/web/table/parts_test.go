package table_test

import (
	"bytes"
	"net/http"
	"strconv"
	"testing"

	"tenthousand/app/apptest"
	"tenthousand/app/apptest/tabletest"
	"tenthousand/engine"
)

var (
	asHtmx     = []string{"HX-Request", "true"}
	forUpdates = []string{"HX-Request", "true", "Takes-Updates", "true"}
	withStream = []string{"HX-Request", "true", "Takes-Updates", "true", "Has-Stream", "true"}
)

func TestAMovesAnswerCompletesTheTableOfTheVersionThatWasPosted(t *testing.T) {
	c := apptest.One(t).Visitor()
	game := c.Create("seat=me&seat=local&target=1000")
	for g := c.Game(game); g.Status != engine.Over; g = c.Game(game) {
		before := c.Get(game, asHtmx...).Lacks("data-since")
		route, form := apptest.Post(g.State, apptest.SensibleChoice(g.State))
		sent := c.Post(game+route, form, forUpdates...).Want(http.StatusOK)
		if c.Game(game).Status == engine.Playing {
			sent.WantAttr("#table", "data-since", strconv.Itoa(g.Version)+" "+before.Find("#table").AttrOr("data-stamp", "")).WantCount("#tags", 0)
		}
		if got, want := tabletest.Tidy(tabletest.Complete(sent.Body, before.Body)), tabletest.Tidy(c.Get(game, asHtmx...).Body); got != want {
			t.Fatalf("the answer makes\n%s\nand not\n%s", got, want)
		}
	}
}

func TestAStaleMoveIsAnsweredWithTheWholeTable(t *testing.T) {
	c := apptest.One(t).Visitor()
	game := c.Create("seat=me&seat=local")
	c.Post(game+"/roll", "version=1", withStream...).Want(http.StatusConflict, "log-title").Lacks("data-since")
}

func TestAMoverWhoHasAStreamIsSentTheMoveOnce(t *testing.T) {
	c := apptest.One(t).Visitor()
	game := c.RealDice("standard").Path // since a bust would be one more event
	stream := c.Stream(game)
	stream.At(2).Want(http.StatusOK, "log-title")
	reply := c.Post(game+"/roll", "version=2&faces=112335", withStream...).Want(http.StatusOK)
	reply.WantAttr("#table", "data-version", "3").WantCount("#table *", 0)
	var headers bytes.Buffer
	if err := reply.Header.Write(&headers); err != nil || headers.Len()+len(reply.Body) > 300 {
		t.Errorf("the answer is %s%s (%v)", &headers, reply.Body, err)
	}
	stream.At(3).Want(http.StatusOK, "throw-3")
}

func TestOnlyAReaderThatAsksIsSentUpdates(t *testing.T) {
	c := apptest.One(t).Visitor()
	for _, takes := range []string{"", "true"} {
		game, headers := c.Create("seat=me&seat=local"), []string{"HX-Request", "true", "Takes-Updates", takes}
		stream := c.Stream(game, headers...)
		stream.At(2)
		answer := c.Post(game+"/roll", "version=2", headers...).Want(http.StatusOK)
		// The test's own stream puts an update together, and writes that as its parser does.
		answered, pushed := answer.Find("#tags").Length() == 1, stream.At(3).Body == c.Get(game, headers...).Body+"\n"
		if answered != (takes == "") || pushed != (takes == "") {
			t.Errorf("with %q, the answer is whole: %t, and the event: %t", takes, answered, pushed)
		}
	}
}
