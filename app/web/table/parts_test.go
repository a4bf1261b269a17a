package table_test

import (
	"net/http"
	"strconv"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"

	"tenthousand/app/apptest"
	"tenthousand/app/apptest/tabletest"
	"tenthousand/engine"
)

var asHtmx = []string{"HX-Request", "true"}

func tableIn(t *testing.T, html string) string {
	document, err := goquery.NewDocumentFromReader(strings.NewReader(html))
	if err != nil {
		t.Fatal(err)
	}
	table, _ := goquery.OuterHtml(document.Find("#table")) // it is written to memory
	return table
}

func TestAMovesAnswerCompletesTheTableOfTheVersionThatWasPosted(t *testing.T) {
	c := apptest.One(t).Visitor()
	game := c.Create("seat=me&seat=local&target=1000")
	for g := c.Game(game); g.Status != engine.Over; g = c.Game(game) {
		before := c.Get(game, asHtmx...).Lacks("hx-preserve")
		route, form := apptest.Post(g.State, apptest.SensibleChoice(g.State))
		since := `data-since="` + strconv.Itoa(g.Version) + " " + before.Find("#table").AttrOr("data-stamp", "") + `"`
		sent := c.Post(game+route, form, asHtmx...).Want(http.StatusOK, since, `<i id="tags" hx-preserve>`)
		if got, want := tableIn(t, tabletest.Complete(sent.Body, before.Body)), tableIn(t, c.Get(game, asHtmx...).Body); got != want {
			t.Fatalf("the answer makes\n%s\nand not\n%s", got, want)
		}
	}
}

func TestAStaleMoveIsAnsweredWithTheWholeTable(t *testing.T) {
	c := apptest.One(t).Visitor()
	game := c.Create("seat=me&seat=local")
	c.Post(game+"/roll", "version=1", "HX-Request", "true", "Has-Stream", "true").Want(http.StatusConflict, "log-title").Lacks("hx-preserve")
}

func TestAMoverWhoHasAStreamIsSentTheMoveOnce(t *testing.T) {
	c := apptest.One(t).Visitor()
	game := c.Create("seat=me&seat=local")
	stream := c.Stream(game)
	stream.At(2).Want(http.StatusOK, "log-title")
	c.Post(game+"/roll", "version=2", "HX-Request", "true", "Has-Stream", "true").Want(http.StatusOK, `<i id="felt" hx-preserve>`).Lacks("throw-3")
	stream.At(3).Want(http.StatusOK, "throw-3")
}
