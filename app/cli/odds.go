package cli

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"text/tabwriter"

	"tenthousand/engine/rules"
	"tenthousand/engine/solver"
	"tenthousand/views/words"
)

type oddsCmd struct {
	Rules string   `default:"standard" placeholder:"SPEC" help:"A preset and any changes, as in classic,opening=500. The default is ${default}."`
	At    []string `sep:"none" placeholder:"POSITION" help:"A position: order,mine,theirs,turn,dice. Order is 0 for the player who started and 1 for the other. May be repeated."`
	JSON  bool     `help:"Print JSON."`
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
	if err := solver.Check(ruleSet); err != nil {
		return err
	}
	answers := make([]oddsAnswer, len(c.At))
	for i, text := range c.At {
		position, err := solver.ParsePosition(text)
		if err == nil {
			err = cmp.Or(position.Check(ruleSet), position.Game(ruleSet).CheckExact())
		}
		if err != nil {
			return fmt.Errorf("--at %q: %w", text, err)
		}
		answers[i].Position = position
	}
	table, err := solveShowingProgress(ctx, console, ruleSet)
	if err != nil {
		return err
	}
	for i := range answers {
		answers[i].Answer, err = table.At(answers[i].Position)
		if err != nil {
			return err
		}
	}
	if c.JSON {
		return printOddsJSON(console.Out, table, answers)
	}
	return printOdds(console.Out, ruleSet, table, answers)
}

func solveShowingProgress(ctx context.Context, console Console, ruleSet rules.Set) (*solver.Table, error) {
	solving := console.progress("Solving")
	defer solving.clear()
	return solver.Solve(ctx, ruleSet, solver.Options{Progress: solving.show})
}

func printOddsJSON(out io.Writer, table *solver.Table, answers []oddsAnswer) error {
	type position struct {
		Roll float64  `json:"roll"`
		Bank *float64 `json:"bank"`
	}
	positions := make([]position, len(answers))
	for i, a := range answers {
		positions[i].Roll = a.Roll
		if a.CanBank {
			positions[i].Bank = &a.Bank
		}
	}
	return json.NewEncoder(out).Encode(struct {
		Start     float64    `json:"start"`
		Positions []position `json:"positions"`
	}{table.Start(), positions})
}

func printOdds(out io.Writer, ruleSet rules.Set, table *solver.Table, answers []oddsAnswer) error {
	w := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintf(w, "Rules: %s\nWith best play on both sides the starter wins %.2f%%.\n", ruleSet, 100*table.Start())
	if ruleSet.Prove {
		fmt.Fprintln(w, "Every bank here is of a keep that a 1 or a 5 has proved.")
	}
	if len(answers) == 0 {
		fmt.Fprintln(w, "\nOn the game's first turn:")
		printBankFrom(w, table.BankFrom(solver.Between(0, 0, 0)), ruleSet.Hand)
	}
	for _, a := range answers {
		fmt.Fprintf(w, "\n%s:\n  %s\n", a.situation(ruleSet), a.verdict(ruleSet))
		printBankFrom(w, table.BankFrom(a.Position), ruleSet.Hand)
	}
	return w.Flush()
}

func (a oddsAnswer) situation(ruleSet rules.Set) string {
	who, dice := "The starter", "dice"
	if a.Order == 1 {
		who = "The second player"
	}
	if a.Theirs() >= ruleSet.Target {
		who += ", on a last turn,"
	}
	if a.Dice == 1 {
		dice = "die"
	}
	return fmt.Sprintf("%s has %s against %s, with %s in the turn and %d %s to throw",
		who, number(a.Mine()), number(a.Theirs()), number(a.Turn), a.Dice, dice)
}

func (a oddsAnswer) verdict(ruleSet rules.Set) string {
	if err := ruleSet.CheckBank(a.Mine(), a.Turn, a.Dice == ruleSet.Hand); err != nil {
		return fmt.Sprintf("Roll: it wins %.2f%% (%s).", 100*a.Roll, words.ForCommands(err))
	}
	if a.BankIsBest() {
		return fmt.Sprintf("Bank: it wins %.2f%%, and rolling wins %.2f%%.", 100*a.Bank, 100*a.Roll)
	}
	return fmt.Sprintf("Roll: it wins %.2f%%, and banking wins %.2f%%.", 100*a.Roll, 100*a.Bank)
}

func printBankFrom(w io.Writer, from [rules.AllDice + 1]int, hand int) {
	fmt.Fprint(w, "  dice left")
	for dice := 1; dice <= hand; dice++ {
		fmt.Fprint(w, "\t", dice)
	}
	fmt.Fprint(w, "\n  bank from")
	for _, points := range from[1 : hand+1] {
		if points == 0 {
			fmt.Fprint(w, "\tnever")
		} else {
			fmt.Fprint(w, "\t", number(points))
		}
	}
	fmt.Fprintln(w)
}

func number(n int) string { return words.In(words.English).Number(n) }
