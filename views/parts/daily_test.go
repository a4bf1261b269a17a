package parts_test

import (
	"strings"
	"testing"

	"tenthousand/engine"
	"tenthousand/views/parts"
	"tenthousand/views/words"
)

func TestAPercentileNeedsACrowdAndFlattersAndMocksNobody(t *testing.T) {
	for place, want := range map[parts.DailyPlace]string{
		{Rank: 1, Players: 19}:      "",
		{Rank: 1, Players: 20}:      "100%",
		{Rank: 2, Players: 20}:      "94%",
		{Rank: 2, Players: 5000}:    "99%",
		{Rank: 19, Players: 20}:     "5%",
		{Rank: 20, Players: 20}:     "",
		{Rank: 4990, Players: 5000}: "",
	} {
		if got, ok := place.Percentile(words.From(t.Context())); ok != (want != "") || ok && got != want {
			t.Errorf("%+v: got %q and %t, want %q", place, got, ok, want)
		}
	}
}

func TestAVerdictSaysHowFarFromParAndThatBeatingItIsLuck(t *testing.T) {
	result := parts.DailyResult{Game: engine.State{Result: engine.Finished{ResultPoints: []int{112, 32}}}}
	for par, want := range map[int]string{
		100: "You beat par by 12</b> The dice liked your choices. Par is perfect play with the same throws. It won, and earned 100 result points to your 112",
		112: "You matched par</b> Par is perfect play with the same throws. It won, and earned 112",
		130: "18 short of par</b> Par is perfect play with the same throws. It won, and earned 130",
		32:  "It lost, and earned 32",
	} {
		var html strings.Builder
		result.Par, result.ParWon = par, par >= engine.WinPoints
		if err := result.Verdict(words.From(t.Context())).Render(t.Context(), &html); err != nil || !strings.Contains(html.String(), want) {
			t.Errorf("par %d: got %s, and %v", par, html.String(), err)
		}
	}
}
