package web_test

import (
	"fmt"
	"path"
	"strings"
	"testing"
	"time"

	"tenthousand/app/apptest"
	"tenthousand/app/rating"
)

// putOnBoards gives players a figure on both boards, without the games that would earn it.
func putOnBoards(site *apptest.Site, figures map[string]int) {
	site.T.Helper()
	db := site.Store.SQL(site.T)
	defer db.Close()
	now := site.Clock.Now()
	var totals, ratings []string
	for player, figure := range figures {
		totals = append(totals, fmt.Sprintf("('%s', '%s', %d)", player, rating.Week(now), figure))
		ratings = append(ratings, fmt.Sprintf("('%s', %d, TRUE, 10, %d)", player, figure, now.UnixMilli()))
	}
	for _, rows := range []string{
		"week_totals (player, week, points) VALUES " + strings.Join(totals, ", "),
		"ratings (player, rating, established, games, played_at) VALUES " + strings.Join(ratings, ", "),
	} {
		if _, err := db.Exec("INSERT INTO " + rows); err != nil {
			site.T.Fatal(err)
		}
	}
}

func TestBothBoardsShowMyOwnPlaceHoweverFarDown(t *testing.T) {
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		first, me, last, hidden := named(site, "First"), named(site, "Ann"), named(site, "Last"), named(site, "Hidden")
		hidden.Post("/me", "listed=off").Want(303)
		id := func(c *apptest.Client) string { return path.Base(pageOf(c)) }
		figures := map[string]int{id(first): 1900, id(hidden): 1500, id(me): 1475, id(last): 7}
		for i := range rating.RanksCounted + 50 {
			figures[fmt.Sprint("rival", i)] = 1500 - i
		}
		putOnBoards(site, figures)

		for _, want := range []struct {
			visitor *apptest.Client
			mine    string
			rows    int
		}{{first, "1First1,900", 20}, {me, "27Ann1,475", 21}, {last, "100+Last7", 21}, {hidden, "", 20}, {named(site, "Idle"), "", 20}} {
			page := want.visitor.Get("/leaders").Want(200)
			for _, board := range []string{"#week", "#strongest"} {
				if mine, rows := page.Text(board+" .mine"), page.Find(board+" tbody tr").Length(); mine != want.mine || rows != want.rows {
					t.Errorf("%s has %d rows and %q for mine, not %d and %q", board, rows, mine, want.rows, want.mine)
				}
			}
		}
	})
}

func TestTheDailyIsChartedOnceACrowdHasPlayed(t *testing.T) {
	site := oneSite(t)
	for players := 1; players <= 5; players++ {
		c := site.Visitor()
		c.Post(beginDaily(c)+"/resign", "").Want(303)
		site.Clock.Advance(time.Minute)
		if charted := c.Get("/daily").Find(".spread").Length() > 0; charted != (players == 5) {
			t.Errorf("with %d players, charted is %t", players, charted)
		}
	}
}
