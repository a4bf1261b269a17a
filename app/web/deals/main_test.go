package deals_test

import (
	"testing"

	"tenthousand/app/apptest"
	"tenthousand/views/words"
)

func TestMain(m *testing.M) { apptest.Main(m) }

var number = words.In(words.English).Number

// board is a deal's JSON.
type board struct {
	Rules   string
	Results []struct {
		Rank, Score int
		Name, Game  string
	}
	Playing    int
	Par        *int
	Closes     string
	Commitment string
	Seed       *string
}

func boardOf(c *apptest.Client, deal string) (b board) {
	c.T.Helper()
	c.Get(deal + ".json").Decode(&b)
	return b
}

// sent is a deal that Ann has made and played to its end.
func sent(site *apptest.Site) (ann *apptest.Client, deal, game string, score int) {
	site.T.Helper()
	ann = site.Named("Ann")
	game, deal = ann.BeginDeal("")
	return ann, deal, game, apptest.PlayOut(game, ann).Scores[0]
}

// givesUp has a player enter a deal and end their game on 0.
func givesUp(c *apptest.Client, deal, form string) (game string) {
	c.T.Helper()
	game = c.Post(deal, form).Location()
	c.Post(game+"/resign", "").Want(303)
	return game
}
