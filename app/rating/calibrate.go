package rating

import (
	"context"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"tenthousand/engine"
	"tenthousand/engine/bot"
	"tenthousand/engine/bot/match"
	"tenthousand/engine/review"
	"tenthousand/engine/rules"
	"tenthousand/engine/solver"
)

// GamesInTrial is how many each player has, against Medium, before they are ranked.
const GamesInTrial = 10

// Calibration sets the rating beside what happens when players of known strength meet.
type Calibration struct {
	Players []Sample // the weakest first
	// ByRating and ByWins are the shares of trials that put easy, medium and hard-points in their true order. A tie is wrong.
	ByRating, ByWins float64
	Pairs            []Pair
}

// Sample is one way of playing, over all trials.
type Sample struct {
	Name     string
	Form     review.Form
	Accuracy float64 // the mean of its games
	play     match.Player
}

// Pair is how often one would beat another by their ratings, and how often it did.
type Pair struct {
	Player, Against     string
	Predicted, Measured float64
}

// Reckless keeps all that scores, and banks only from 2,500 or to win.
func Reckless(s engine.State) engine.Choice {
	if s.Turn.Pending() == nil {
		return engine.Choice{}
	}
	all := slices.MaxFunc(s.Selections(), func(a, b rules.Selection) int { return a.Reading.Points() - b.Reading.Points() })
	points := s.Turn.Points + all.Reading.Points()
	if beat, last := s.ToBeat(); last {
		return engine.Choice{Keep: all.Keep, Bank: s.Mover().Score+points > beat}
	}
	return engine.Choice{Keep: all.Keep, Bank: points >= 2500 || s.Mover().Score+points >= s.Setup.Rules.Target}
}

// Calibrate plays some trials, and then so many games for each pair. Table is that of the standard rules.
func Calibrate(ctx context.Context, table *solver.Odds, seed uint64, trials, games int) (c Calibration, err error) {
	const reckless, easy, medium, points = 0, 1, 2, 3
	computers := bot.New(rules.Standard())
	level := func(kind engine.Kind) match.Player {
		return func(s engine.State) engine.Choice { return computers.Choose(kind, s, nil) }
	}
	c.Players = []Sample{
		{Name: "reckless", play: Reckless}, {Name: "easy", play: level(engine.Easy)},
		{Name: "medium", play: level(engine.Medium)}, {Name: "hard-points", play: computers.ForPointsThenWin},
	}

	ratings, wins := make([][]int, trials), make([][]int, trials)
	for i := range c.Players {
		p := &c.Players[i]
		results, err := series(ctx, table, seed+uint64(i)<<32, trials*GamesInTrial, p.play, c.Players[medium].play)
		if err != nil {
			return c, err
		}
		for trial := range trials {
			forms, won := []review.Form{}, 0
			for _, r := range results[trial*GamesInTrial:][:GamesInTrial] {
				forms, won = append(forms, r.form), won+r.won
				p.Form, p.Accuracy = p.Form.Plus(r.form), p.Accuracy+r.form.Accuracy()/float64(len(results))
			}
			ratings[trial], wins[trial] = append(ratings[trial], int(Of(forms).Rating)), append(wins[trial], won)
		}
	}
	inOrder := func(trials [][]int) float64 {
		all := len(trials)
		return float64(len(slices.DeleteFunc(trials, func(t []int) bool { return t[easy] >= t[medium] || t[medium] >= t[points] }))) / float64(all)
	}
	c.ByRating, c.ByWins = inOrder(ratings), inOrder(wins)

	for i, pair := range [][2]int{{medium, easy}, {points, easy}, {points, medium}, {reckless, easy}} {
		a, b := c.Players[pair[0]], c.Players[pair[1]]
		results, err := series(ctx, nil, seed+uint64(len(c.Players)+i)<<32, games, a.play, b.play)
		if err != nil {
			return c, err
		}
		p := Pair{Player: a.Name, Against: b.Name, Predicted: OfWaste(a.Form.Waste()).Beats(OfWaste(b.Form.Waste()))}
		for _, r := range results {
			p.Measured += float64(r.won) / float64(games)
		}
		c.Pairs = append(c.Pairs, p)
	}
	return c, nil
}

type result struct {
	won  int // 1 or 0
	form review.Form
}

// series plays games with the seats alternating, and judges the player's decisions if it has a table.
func series(ctx context.Context, table *solver.Odds, seed uint64, games int, player, against match.Player) ([]result, error) {
	results := make([]result, games)
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for n := 0; n < games && ctx.Err() == nil; n++ {
		group.Go(func() error {
			seat, seated := engine.Seat(n%2), []match.Player{against, against}
			seated[seat] = player
			game, err := match.Play(rules.Standard(), match.Dice(seed, n), seated...)
			if game.Won(seat) {
				results[n].won = 1
			}
			if err != nil || table == nil {
				return err
			}
			decisions, err := review.Decisions(game.Events, table)
			results[n].form = review.FormOf(decisions, seat)
			return err
		})
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	return results, ctx.Err()
}
