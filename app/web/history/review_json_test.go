package history_test

import (
	"encoding/json"
	"math"
	"slices"
	"testing"

	"tenthousand/app/apptest"
)

type answer struct {
	Keep  []int
	Move  string
	Worth float64
}

type reviewJSON struct {
	Exact bool
	Unit  string
	Seats []struct {
		Accuracy                  *float64
		Start, Luck, Loss, Others float64
		NotPlayed                 float64 `json:"not_played"`
		Errors                    []struct {
			Version               int
			Position, Grade, Kind string
			Faces                 []int
			Made, Best            answer
			Loss                  float64
		}
	}
}

func TestAReviewsJSONGivesEachSeatItsAccuracyAndItsErrors(t *testing.T) {
	site := apptest.One(t)
	table := ofThree(site.Visitor(), "standard,target=2000")
	var got reviewJSON
	site.Visitor().Get(table.Path+"/review.json").Want(200).WantHeader("Content-Type", "application/json").Decode(&got)
	if got.Exact || got.Unit != "chance" || len(got.Seats) != 3 || got.Seats[0].Accuracy != nil || got.Seats[0].Errors == nil {
		t.Fatalf("got %+v", got)
	}
	bob := got.Seats[1]
	if len(bob.Errors) != 1 || *bob.Accuracy > 50 || math.Abs(bob.Start+bob.Luck-bob.Loss-bob.NotPlayed+bob.Others) > 1e-9 {
		t.Fatalf("seat 1 has %+v", bob)
	}
	e := bob.Errors[0]
	if e.Version != 5 || e.Position != "1,0,0/0,0,6" || !slices.Equal(e.Faces, []int{1, 1, 1, 2, 3, 4}) || e.Grade != "blunder" ||
		e.Kind != "keep_more" || e.Made.Move != "bank" || len(e.Made.Keep) != 1 || len(e.Best.Keep) != 3 || e.Loss != e.Best.Worth-e.Made.Worth {
		t.Errorf("its error is %+v", e)
	}
}

func TestTheJSONOfAGameAloneIsInPoints(t *testing.T) {
	me := apptest.One(t).Visitor()
	game := me.Create("seat=me&rules=standard,turns=3")
	score := apptest.PlayOut(game, me).Scores[0]
	var got reviewJSON
	me.Get(game + "/review.json").Want(200).Decode(&got)
	if own := got.Seats[0]; !got.Exact || got.Unit != "points" || math.Abs(own.Start+own.Luck-own.Loss-float64(score)) > 1e-6 {
		t.Errorf("a score of %d has %+v", score, got)
	}
}

func TestAGameWithoutAReviewSaysWhyInJSON(t *testing.T) {
	me := apptest.One(t).Visitor()
	cancelled := me.RealDice("standard")
	cancelled.Send("/cancel", "").Want(303)
	for game, code := range map[string]string{
		me.RealDice("standard").Path: "review_too_soon", cancelled.Path: "review_of_abandoned",
		me.Create("seat=me&seat=local&dice=pad"): "review_of_scorepad", me.RealDice("own=ab:50").Path: "endless_turns",
	} {
		var got struct{ Error, Code string }
		err := json.Unmarshal([]byte(me.Get(game+"/review.json").Want(422).Body), &got)
		if err != nil || got.Code != code || got.Error == "" {
			t.Errorf("got %+v, want %s", got, code)
		}
	}
}
