package history_test

import (
	"strings"
	"testing"

	"tenthousand/app/apptest"
)

func TestTheJSONHasThePublicShapeAndKeepsTheSeedUntilTheEnd(t *testing.T) {
	site := apptest.One(t)
	me := site.Visitor()
	game := me.Create("seat=me&seat=easy&target=1000")
	me.Get(game+".json").Want(200, `"version":2,"status":"playing","seat":0,"scores":[0,0],"turn_points":0,"faces":[],"offer":null,`+
		`"moves":[],"rules":"standard,target=1000","target":1000,"turns_left":null,"to_beat":null,"bust_runs":[0,0],`+
		`"winner":null,"result_points":null,"commitment":"`, `"seed":null`,
		`{"version":2,"type":"started","at":"2027-03-14T12:00:00Z","seat":0}`)
	stream := me.Stream(game)
	var before []string
	end := apptest.PlayUntil(game, func(apptest.Game) bool {
		for _, route := range []string{"", ".json", "/dice", "/replay"} {
			before = append(before, me.Get(game+route).Body)
		}
		return false
	}, me)

	if end.Seed == nil || end.Seat != nil || len(end.ResultPoints) != 2 {
		t.Fatalf("a finished game reads %+v", end.Document)
	}
	stream.Until(func(f apptest.Frame) bool {
		before = append(before, f.Body)
		return f.Version == end.Version
	})
	if strings.Contains(strings.Join(before, "")+site.Log(), *end.Seed) {
		t.Error("the seed was shown before the end, or logged")
	}
	me.Get(game).Want(200, *end.Seed, *end.Commitment)
	me.Get(game+"/dice").Want(200, *end.Seed, *end.Commitment)
}

func TestCheckingTheDiceLeadsWithAVerdictThatCanBeAgainst(t *testing.T) {
	site := apptest.One(t)
	me := site.Visitor()
	honest, altered := me.Create("seat=me&seat=easy&target=1000"), me.Create("seat=me&seat=local")
	me.Get(honest+"/dice").Want(200, "The moves check out")
	apptest.PlayOut(honest, me)
	me.Get(honest+"/dice").Want(200, "The dice check out")

	me.Post(altered+"/roll", "version=2").Want(303)
	me.Post(altered+"/resign", "seat=0").Want(303)
	site.Exec(`UPDATE events SET body = REPLACE(body, '"turn":1', '"turn":2') WHERE game = ?`, strings.TrimPrefix(altered, "/games/"))
	me.Get(altered+"/dice").Want(200, "does not check out", "Event 3")
}

func TestTheDicePageSetsFacesAndBustsBesideTheExpectedOnes(t *testing.T) {
	table := apptest.One(t).Visitor().RealDice("standard")
	table.Roll("", "111235")
	table.Roll("1115", "66")
	table.Undo().Want(303)
	table.Roll("1115", "23")
	// Busts are expected 1080/46656 of the time with six dice, and 16/36 with two.
	page := table.By.Get(table.Path+"/dice").Want(200, "1 bust in 2 throws. Fair dice give 0.5", "the 1.3 expected", "no seed to check")
	page.WantText(".face-counts b", "322010")
}
