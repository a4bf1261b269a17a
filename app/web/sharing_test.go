package web_test

import (
	"fmt"
	"testing"
	"time"

	"tenthousand/app/apptest"
	"tenthousand/engine"
	"tenthousand/events/storetest"
)

func TestHardGamesSpendTheAllowanceForSolvesAndHoldUpNoSmallOne(t *testing.T) {
	storetest.Slow(t)
	site := limitedSite(t)
	hog, other := site.Visitor(), site.Visitor()
	huge := func(n int) string { return fmt.Sprintf("target=20000,twos_wipe=on,roll_hot_dice=on,straight=%d", 50*n) }
	for n := range 30 {
		hog.Post(hog.Create("seat=me&seat=hard&rules="+huge(n))+"/resign", "").Want(303)
	}
	hog.Get("/odds?changes="+huge(4)).Want(200, "<progress")
	hog.Get("/odds?changes="+huge(5)).Want(429, "questions about new rules")

	for range 10 { // twice the allowance
		other.Get("/odds?changes="+huge(40)).Want(200, "<progress")
	}
	awaitPage(other, "/odds?rules="+short, "Win by rolling")
	awaitPage(hog, "/odds?rules=tavern", "Win by rolling")
}

func TestNewlySolvedOddsReachAnOpenStream(t *testing.T) {
	storetest.Slow(t)
	apptest.Each(t, func(_ *testing.T, site *apptest.Site) {
		game := site.Visitor().Create("seat=me&seat=local&rules=classic,target=5000")
		site.Visitor().Stream(game).Until(says("% to win"))
	})
}

func TestAClockIsNotKeptWaitingByDailiesThatCloseTogether(t *testing.T) {
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		db := site.Store.SQL(t)
		closes := engine.DayOf(site.Clock.Now()).Closes()
		daily := site.Visitor()
		game := beginDaily(daily)
		// Rows that stay due however often they are looked at stand in for more Dailies than can be closed in time.
		_, err := db.Exec(`WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 1500)
			INSERT INTO games (id, version, status, listed, solo, unattended, summary, scores, mover, created_at, updated_at, due_at, idle)
			SELECT 'crowd' || i, version, status, listed, solo, unattended, summary, scores, mover, created_at, updated_at, due_at, idle FROM games, n`)
		if err == nil {
			_, err = db.Exec(`INSERT INTO events (game, version, body)
				SELECT g.id, 1, (SELECT body FROM events WHERE version = 1) FROM games g WHERE g.id LIKE 'crowd%'`)
		}
		if err == nil {
			_, err = db.Exec(`UPDATE games SET due_at = due_at - 1 WHERE id LIKE 'crowd%'`)
		}
		if err != nil {
			t.Fatal(err)
		}

		site.Clock.Set(closes.Add(-5*time.Minute + time.Second))
		timed, ann, _ := friends(site, "clock=10")
		if g := runOut(site, ann, timed, 5*time.Minute); *g.Seat != 1 || daily.Game(game).Status != engine.Playing {
			t.Errorf("the clock ran out as %+v, or only once the crowd was gone", g.Document)
		}
	})
}
