package views

import (
	"fmt"
	"net/url"

	"tenthousand/engine"
)

// Profile is a player's page: the public part, and for the player themselves the rest.
type Profile struct {
	Player      Me
	Own         bool
	TypedName   string // after a refusal
	NameProblem string
	Back        string // the table from which the name was sent

	Figures    []PresetFigures
	Streak     int
	Accuracies []float64 // of recent games, the oldest first

	Games            []Listing
	Opponent, Result string        // the filters
	Older            engine.GameID // where the next page begins, or ""
	Paged            bool          // this is not the first page
}

// PresetFigures are a player's totals under one preset.
type PresetFigures struct {
	Preset                    string
	Games, Wins, ResultPoints int
	Turns, Busts, Banked      int
	BestTurn                  int
	Against                   []Record
}

// Record is how a player has done against one kind of opponent.
type Record struct {
	Opponent    string
	Games, Wins int
}

func (f PresetFigures) meanTurn() string {
	return pick(f.Turns > 0, number(f.Banked/max(1, f.Turns)), noFigure)
}

func (f PresetFigures) bustRate() string {
	return pick(f.Turns > 0, percent(float64(f.Busts)/float64(max(1, f.Turns))), noFigure)
}

var (
	opponentOptions = []option{{"", "Anyone"}, {"easy", "Easy"}, {"medium", "Medium"}, {"hard", "Hard"}, {"people", "People"}}
	resultOptions   = []option{{"", "Any result"}, {"won", "Won"}, {"lost", "Lost"}, {"unfinished", "Unfinished"}}
)

func (p Profile) path() string { return pick(p.Own, "/me", playerPath(p.Player.ID)) }

func (p Profile) pageURL(before engine.GameID) string {
	query := url.Values{"opponent": {p.Opponent}, "result": {p.Result}, "before": {string(before)}}
	return p.path() + "?" + query.Encode() + "#history"
}

func (p Profile) accuracy() (c chart, words string) {
	// The chart spans the top of the scale, where the differences are.
	const floor = 50
	l, sum := chartLine{class: seatClass(0)}, 0.0
	for i, accuracy := range p.Accuracies {
		point := chartPoint{i + 1, max(0, accuracy-floor)}
		l.points, c.dots = append(l.points, point), append(c.dots, chartDot{point, "luck"})
		sum += accuracy
	}
	n := len(p.Accuracies)
	words = fmt.Sprintf("%.0f%% in the latest game, and %.0f%% on average over %s.", p.Accuracies[n-1], sum/float64(n), plural(n, "game", "games"))
	c.label, c.first, c.last, c.top, c.guide = "Accuracy, game by game", 0, n+1, 100-floor, 100-floor
	c.lines = []chartLine{l}
	return c, words
}
