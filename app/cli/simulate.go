package cli

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"

	"tenthousand/engine"
	"tenthousand/engine/bot"
	"tenthousand/engine/bot/match"
	"tenthousand/engine/review"
	"tenthousand/engine/rules"
	"tenthousand/engine/solver"
)

type simulateCmd struct {
	Levels []contender `arg:"" enum:"easy,medium,hard,hard-points,points,easy-blind,medium-blind,hard-blind" help:"Two to eight of easy, medium, hard, hard-points (hard while it has no table) and points (expected points alone). Under turns one will do, and easy-blind, medium-blind and hard-blind play as if alone."`
	Rules  string      `default:"standard" placeholder:"SPEC" help:"A preset and any changes, as in classic,opening=500. The default is ${default}."`
	Games  int         `default:"10000" help:"How many games to play."`
	Seed   uint64      `default:"1" help:"The same seed plays the same games."`
	Review bool        `help:"Also review every game of two, and print the grades of each level."`
}

// contender is a level, or one of the yardsticks that the levels are measured by.
type contender string

const (
	hardOnPoints contender = "hard-points"
	pointsAlone  contender = "points"
)

// blind is the level that plays as if it were alone, and whether this is one.
func (c contender) blind() (engine.Kind, bool) {
	level, blind := strings.CutSuffix(string(c), "-blind")
	return engine.Kind(level), blind
}

func (c contender) player(computers *bot.Bot, table *solver.Odds) match.Player {
	if level, blind := c.blind(); blind {
		return func(s engine.State) engine.Choice { return computers.Blind(level, s) }
	}
	switch c {
	case hardOnPoints:
		return computers.ForPointsThenWin
	case pointsAlone:
		return computers.ForPoints
	default:
		return func(s engine.State) engine.Choice { return computers.Choose(engine.Kind(c), s, table) }
	}
}

var errLevels = errors.New("name two to eight levels, or one under a number of turns")

// Validate is called by kong, which reports its error as a misuse.
func (c *simulateCmd) Validate() error {
	switch {
	case len(c.Levels) > engine.MaxSeats:
		return errLevels
	case c.Games < 1:
		return errors.New("--games must be at least 1")
	case c.Review && len(c.Levels) != 2:
		return errors.New("--review takes two levels")
	}
	return nil
}

// checkUnder refuses what only a number of turns allows.
func (c *simulateCmd) checkUnder(ruleSet rules.Set) error {
	if len(c.Levels) < engine.MinSeats && ruleSet.Races() {
		return errLevels
	}
	for _, level := range c.Levels {
		if _, blind := level.blind(); blind && ruleSet.Races() {
			return fmt.Errorf("%s plays only a number of turns, as with --rules ten_turns", level)
		}
	}
	return nil
}

func (c *simulateCmd) Run(ctx context.Context, console Console) error {
	ruleSet, err := rules.Parse(c.Rules)
	if err != nil {
		return err
	}
	if err := c.checkUnder(ruleSet); err != nil {
		return err
	}
	s := &simulation{simulateCmd: c, ruleSet: ruleSet, tallies: make([]levelTally, len(c.Levels))}
	if c.Review || len(c.Levels) == 2 && slices.Contains(c.Levels, contender(engine.Hard)) && solver.Check(ruleSet) == nil {
		table, err := solveShowingProgress(ctx, console, ruleSet)
		if err != nil {
			return err
		}
		s.table = table.Odds
	}
	playing := console.progress("Playing")
	err = s.run(ctx, playing.show)
	playing.clear()
	if err != nil {
		return err
	}
	return s.print(console.Out)
}

// simulation is a series of games, and what has come of them so far.
type simulation struct {
	*simulateCmd
	ruleSet rules.Set
	table   *solver.Odds // nil unless it is needed

	mu                             sync.Mutex
	played, starterWins, abandoned int
	tallies                        []levelTally // in the order of Levels
}

type levelTally struct {
	wins, turns, banked int
	scores, squares     int // the sum of its final scores, and of their squares
	accuracy, errors    float64
	grades              [review.Blunder + 1]int
}

func (s *simulation) run(ctx context.Context, progress func(done float64)) error {
	computers := bot.New(s.ruleSet)
	var players []match.Player
	for _, level := range s.Levels {
		players = append(players, level.player(computers, s.table))
	}
	group, ctx := errgroup.WithContext(ctx)
	workers := runtime.GOMAXPROCS(0)
	for worker := range workers {
		group.Go(func() error {
			for game := worker; game < s.Games && ctx.Err() == nil; game += workers {
				if err := s.play(game, players, progress); err != nil {
					return err
				}
			}
			return ctx.Err()
		})
	}
	return group.Wait()
}

// play moves every level on by one seat from game to game.
func (s *simulation) play(number int, players []match.Player, progress func(done float64)) error {
	shift := number % len(players)
	game, err := match.Play(s.ruleSet, match.Dice(s.Seed, number), slices.Concat(players[shift:], players[:shift])...)
	if err != nil {
		return err
	}
	var graded review.Review
	if s.Review && game.Result.Winner != nil {
		if graded, err = review.Game(game.Events, s.table); err != nil {
			return err
		}
	}
	progress(s.count(game.State, graded, shift))
	return nil
}

// count adds a game to the tallies, and returns the share of the series that is played.
func (s *simulation) count(end engine.State, graded review.Review, shift int) float64 {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.played++
	switch {
	case !end.Result.HasResult():
		s.abandoned++
	case end.Won(end.Starter):
		s.starterWins++
	}
	for seat, player := range end.Players {
		t := &s.tallies[(seat+shift)%len(s.tallies)]
		if end.Won(engine.Seat(seat)) {
			t.wins++
		}
		t.turns += player.Turns
		t.banked += player.Banked
		t.scores += player.Score
		t.squares += player.Score * player.Score
		if graded.Players != nil {
			t.addReview(graded.Players[seat])
		}
	}
	return float64(s.played) / float64(s.Games)
}

func (t *levelTally) addReview(summary review.Summary) {
	t.accuracy += summary.Accuracy
	t.errors += summary.Errors
	for grade, n := range summary.Grades {
		t.grades[grade] += n
	}
}
