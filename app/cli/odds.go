package cli

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"tenthousand/app/odds/solved"
	"tenthousand/engine"
	"tenthousand/engine/estimate"
	"tenthousand/engine/rules"
	"tenthousand/engine/solver"
)

type oddsCmd struct {
	Rules    string   `default:"standard" placeholder:"SPEC" help:"A preset and any changes, as in classic,opening=500. The default is ${default}."`
	At       []string `sep:"none" placeholder:"POSITION" help:"A position: order,mine,theirs,turn,dice. Order is 0 for the player who started, and 1 for the next. Theirs may be several scores, as 3000/4500, or - for a game alone. It may end in ,busts=2/0 or ,open=1/0 or ,left=5. May be repeated."`
	Estimate bool     `help:"Give an estimate where there are no exact odds."`
	JSON     bool     `help:"Print JSON."`
}

// oddsReport is all that the command has found.
type oddsReport struct {
	ruleSet rules.Set
	odds    *solver.Odds
	start   solver.Position // the game's first turn
	answers []oddsAnswer
}

// oddsAnswer is the odds in one position that was asked about.
type oddsAnswer struct {
	solver.Position
	solver.Answer
}

func (c *oddsCmd) Run(ctx context.Context, console Console) error {
	ruleSet, err := rules.Parse(c.Rules)
	if err != nil {
		return err
	}
	positions, seats, err := c.positions(ruleSet)
	if err != nil {
		return err
	}
	report := oddsReport{ruleSet: ruleSet, start: solver.Position{Seats: seats}}
	report.odds, err = c.odds(ctx, console, report.start.Game(ruleSet))
	if err != nil {
		return err
	}
	for _, position := range positions {
		answer, err := report.odds.At(position)
		if err != nil {
			return err
		}
		report.answers = append(report.answers, oddsAnswer{position.Under(ruleSet), answer})
	}
	if c.JSON {
		return report.printJSON(console.Out)
	}
	return report.print(console.Out)
}

// positions also gives the number of seats that they all have.
func (c *oddsCmd) positions(ruleSet rules.Set) (all []solver.Position, seats int, err error) {
	seats = engine.MinSeats
	for i, text := range c.At {
		position, err := solver.ParsePosition(text)
		if err == nil {
			err = position.Check(ruleSet)
		}
		if err != nil {
			return nil, 0, fmt.Errorf("--at %q: %w", text, err)
		}
		if i > 0 && position.Seats != seats {
			return nil, 0, fmt.Errorf("--at %q: every position needs the same number of players, and the first has %d", text, seats)
		}
		all, seats = append(all, position), position.Seats
	}
	return all, seats, nil
}

// odds are exact wherever they can be.
func (c *oddsCmd) odds(ctx context.Context, console Console, game solver.Game) (*solver.Odds, error) {
	if err := game.Check(); err != nil {
		return nil, err
	}
	if game.Seats == 1 {
		return solver.Alone(game.Rules), nil
	}
	inexact := game.CheckExact()
	if inexact == nil {
		table, err := solveShowingProgress(ctx, console, game.Rules)
		if err == nil {
			return table.Odds, nil
		} else if !errors.Is(err, solver.ErrUnsettled) {
			return nil, err
		}
		inexact = err
	}
	if !c.Estimate {
		return nil, fmt.Errorf("%w; --estimate gives an estimate", inexact)
	}
	return estimate.New(game.Rules), nil
}

func solveShowingProgress(ctx context.Context, console Console, ruleSet rules.Set) (*solver.Table, error) {
	if table := solved.Table(ruleSet); table != nil {
		return table, nil
	}
	solving := console.progress("Solving")
	defer solving.clear()
	return solver.Solve(ctx, ruleSet, solver.Options{Progress: solving.show})
}

func (r oddsReport) printJSON(out io.Writer) error {
	type position struct {
		Roll float64  `json:"roll"`
		Bank *float64 `json:"bank"`
	}
	positions := make([]position, len(r.answers))
	for i, a := range r.answers {
		positions[i].Roll = a.Roll
		if a.CanBank {
			positions[i].Bank = &a.Bank
		}
	}
	return json.NewEncoder(out).Encode(struct {
		Start     float64    `json:"start"`
		Positions []position `json:"positions"`
		Exact     bool       `json:"exact"`
		InPoints  bool       `json:"in_points,omitempty"`
	}{r.odds.Starts(r.start)[0], positions, r.odds.Exact(), r.odds.InPoints()})
}
