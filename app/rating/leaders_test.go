package rating_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"tenthousand/app/apptest"
	"tenthousand/app/rating"
	"tenthousand/engine"
	"tenthousand/events/storetest"
)

// putOnBoards gives players a figure on both boards, without the games that would earn it.
func putOnBoards(site *apptest.Site, figures map[string]int) {
	site.T.Helper()
	now := site.Clock.Now()
	var totals, ratings []string
	for player, figure := range figures {
		totals = append(totals, fmt.Sprintf("('%s', '%s', %d)", player, rating.Week(now), figure))
		ratings = append(ratings, fmt.Sprintf("('%s', %d, TRUE, 10, %d)", player, figure, now.UnixMilli()))
	}
	site.Exec("INSERT INTO week_totals (player, week, points) VALUES " + strings.Join(totals, ", "))
	site.Exec("INSERT INTO ratings (player, rating, established, games, played_at) VALUES " + strings.Join(ratings, ", "))
}

func TestBothBoardsShowMyOwnPlaceHoweverFarDown(t *testing.T) {
	storetest.Sequential(t)
	apptest.Each(t, func(_ *testing.T, site *apptest.Site) {
		first, me, last, hidden := site.Named("First"), site.Named("Ann"), site.Named("Last"), site.Named("Hidden")
		hidden.Post("/me", "listed=off").Want(303)
		figures := map[string]int{first.ID(): 1900, hidden.ID(): 1500, me.ID(): 1475, last.ID(): 7}
		for i := range rating.RanksCounted + 50 {
			figures[fmt.Sprint("rival", i)] = 1500 - i
		}
		putOnBoards(site, figures)

		for _, want := range []struct {
			visitor *apptest.Client
			mine    string
			rows    int
		}{{first, "1First1,900", 20}, {me, "27Ann1,475", 21}, {last, "100+Last7", 21}, {hidden, "", 20}, {site.Named("Idle"), "", 20}} {
			page := want.visitor.Get("/leaders").Want(200)
			for _, board := range []string{"#week", "#strongest"} {
				page.WantText(board+" .mine", want.mine)
				page.WantCount(board+" tbody tr", want.rows)
			}
		}
	})
}

func TestTheBoardsListThoseWhoMayBeWatched(t *testing.T) {
	storetest.Slow(t)
	storetest.Sequential(t)
	site := apptest.One(t)
	ann := site.Named("Ann")
	for established := false; !established; established = strings.Contains(ann.Get("/me.json").Body, `"provisional":false`) {
		site.Visitor().Get("/leaders").Want(200, "Nobody has an established rating")
		game := ann.Create("seat=me&seat=medium")
		ann.PlayAs(game, engine.MaxEvents, apptest.BestChoice)
		site.AwaitJobs()
	}
	page := site.Visitor().Get("/leaders")
	if page.Text("#strongest tbody") != "1Ann2,000" || !strings.HasPrefix(page.Text("#week tbody"), "1Ann") {
		t.Errorf("the boards have %q and %q", page.Text("#strongest tbody"), page.Text("#week tbody"))
	}
	ann.Post("/me", "listed=off").Want(303)
	site.Visitor().Get("/leaders").Lacks("Ann")
	ann.Post("/me", "listed=on").Want(303)
	site.Clock.Advance(7 * 24 * time.Hour)
	site.Visitor().Get("/leaders").Want(200, "Ann", "Nobody has result points yet")
	ann.Post("/me", "name=1").Want(303)
}
