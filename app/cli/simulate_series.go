package cli

import (
	"context"
	"runtime"
	"sync"

	"golang.org/x/sync/errgroup"

	"tenthousand/app/program"
	"tenthousand/engine"
	"tenthousand/engine/bot"
	"tenthousand/engine/bot/match"
	"tenthousand/engine/review"
	"tenthousand/engine/rules"
	"tenthousand/engine/solver"
)

// simulation is a series of games, and what has come of them so far.
type simulation struct {
	*simulateCmd
	ruleSet rules.Set
	table   *solver.Odds // the exact odds of two, or nil unless they are needed
	judge   *solver.Odds // nil without a review

	mu                             sync.Mutex
	played, starterWins, abandoned int
	tallies                        []levelTally // in the order of Levels
}

type levelTally struct {
	wins, turns, banked int
	scores, squares     int // the sum of its final scores, and of their squares
	reviewTally
}

// chooser is a contender in a game with a number, from 1.
type chooser func(game int, s engine.State) (engine.Choice, error)

// run has ended every program by the time it returns.
func (s *simulation) run(ctx context.Context, console Console) error {
	computers, stderr := bot.New(s.ruleSet), shared(console.Err)
	choosers, inOrder := make([]chooser, len(s.Levels)), false
	for i, level := range s.Levels {
		if command, isProgram := level.command(); isProgram {
			p, err := program.Start(ctx, command, s.Timeout, stderr)
			if err != nil {
				return err
			}
			defer p.Close()
			choosers[i], inOrder = p.Choose, true
		} else {
			computer := level.computer(computers, s.table)
			choosers[i] = func(_ int, s engine.State) (engine.Choice, error) { return computer(s), nil }
		}
	}
	playing := console.progress("Playing")
	defer playing.clear()

	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	for number := 0; number < s.Games && ctx.Err() == nil; number++ {
		play := sync.OnceValues(func() (match.Game, error) { return s.play(number, choosers) })
		// A program may remember, or draw lots, so one process has all its games in order. Only the reviews go side by side.
		if inOrder {
			if _, err := play(); err != nil {
				_ = group.Wait() // this error says more than any of theirs
				return err
			}
		}
		group.Go(func() error {
			game, err := play()
			if err == nil {
				err = s.add(number, game, playing.show)
			}
			return err
		})
	}
	return group.Wait()
}

// levelAt moves every level on by one seat from game to game.
func (s *simulation) levelAt(number int, seat engine.Seat) int {
	return (number + int(seat)) % len(s.Levels)
}

func (s *simulation) play(number int, choosers []chooser) (match.Game, error) {
	return match.Run(match.Table(s.ruleSet, len(choosers)), match.Dice(s.Seed, number), func(at engine.State) (engine.Choice, error) {
		return choosers[s.levelAt(number, at.Turn.Seat)](number+1, at)
	})
}

// add counts a game in the tallies, and tells of the share of the series that is played.
func (s *simulation) add(number int, game match.Game, progress func(done float64)) (err error) {
	var graded review.Review
	if s.Review && game.Result.HasResult() {
		if graded, err = review.Game(game.Events, s.judge); err != nil {
			return err
		}
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.played++
	switch {
	case !game.Result.HasResult():
		s.abandoned++
	case game.Won(game.Starter):
		s.starterWins++
	}
	for i, player := range game.Players {
		seat := engine.Seat(i)
		t := &s.tallies[s.levelAt(number, seat)]
		if game.Won(seat) {
			t.wins++
		}
		t.turns += player.Turns
		t.banked += player.Banked
		t.scores += player.Score
		t.squares += player.Score * player.Score
		if graded.Players != nil {
			t.addReview(s.ruleSet, number+1, graded, seat)
		}
	}
	progress(float64(s.played) / float64(s.Games))
	return nil
}
