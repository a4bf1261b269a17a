package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"tenthousand/app/program"
	"tenthousand/engine"
	"tenthousand/engine/estimate"
	"tenthousand/engine/rules"
	"tenthousand/engine/solver"
)

type simulateCmd struct {
	Levels  []contender   `arg:"" sep:"none" help:"Two to eight of easy, medium, hard, hard-points (expected points, until the end is in sight), points (expected points alone) and exec:COMMAND (a program that speaks JSON lines, as in \"exec:python3 bot.py\"). Under turns one will do, and easy-blind, medium-blind and hard-blind play as if alone."`
	Rules   string        `default:"standard" placeholder:"SPEC" help:"A preset and any changes, as in classic,opening=500. The default is ${default}."`
	Games   int           `default:"10000" help:"How many games to play."`
	Seed    uint64        `default:"1" help:"The same seed plays the same games."`
	Review  bool          `help:"Also review every game, and print each player's grades, rating and costliest kinds of error."`
	Timeout time.Duration `default:"5s" help:"How long a program has for a move. It has twice that for its first."`
}

var errLevels = errors.New("name two to eight levels, or one under a number of turns")

// Validate is called by kong, which reports its error as a misuse.
func (c *simulateCmd) Validate() error {
	switch {
	case len(c.Levels) > engine.MaxSeats:
		return errLevels
	case c.Games < 1:
		return errors.New("--games must be at least 1")
	case c.Timeout <= 0:
		return errors.New("--timeout must be more than 0, as in 5s")
	}
	for _, level := range c.Levels {
		if err := level.check(); err != nil {
			return err
		}
	}
	return nil
}

// checkUnder refuses what these rules do not allow.
func (c *simulateCmd) checkUnder(ruleSet rules.Set) error {
	if len(c.Levels) < engine.MinSeats && ruleSet.Races() {
		return errLevels
	}
	for _, level := range c.Levels {
		if _, blind := level.blind(); blind && ruleSet.Races() {
			return fmt.Errorf("%s plays only a number of turns, as with --rules ten_turns", level)
		}
	}
	if c.Review {
		return solver.Game{Rules: ruleSet, Seats: len(c.Levels)}.Check()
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
	if err := s.findOdds(ctx, console); err != nil {
		return err
	}
	err = s.run(ctx, console)
	if fault, is := errors.AsType[program.Fault](err); is {
		const most = 1000 // of a flood
		fmt.Fprintf(console.Err, "It was sent:\n%s\nIt answered:\n%.*s\n", fault.Sent, most, cmp.Or(fault.Answered, "(nothing)"))
	}
	if err := cmp.Or(err, ctx.Err()); err != nil {
		return err
	}
	return s.print(console.Out)
}

// findOdds solves only what is needed and is not built in.
func (s *simulation) findOdds(ctx context.Context, console Console) error {
	needed := s.Review || slices.Contains(s.Levels, contender(engine.Hard))
	if needed && len(s.Levels) == 2 && solver.Check(s.ruleSet) == nil {
		table, err := solveShowingProgress(ctx, console, s.ruleSet)
		if err != nil {
			return err
		}
		s.table = table.Odds
	}
	switch {
	case !s.Review:
	case s.table != nil:
		s.judge = s.table
	case len(s.Levels) == 1:
		s.judge = solver.Alone(s.ruleSet)
	default:
		s.judge = estimate.New(s.ruleSet)
	}
	return nil
}
