package cli

import (
	"context"
	"errors"
	"fmt"
	"text/tabwriter"

	"tenthousand/app/odds/solved"
	"tenthousand/app/rating"
)

type calibrateCmd struct {
	Trials int    `default:"200" help:"How many times each player has ten games against medium."`
	Games  int    `default:"20000" help:"How many games each pair then plays."`
	Seed   uint64 `default:"1" help:"The same seed plays the same games."`
}

// Validate is called by kong, which reports its error as a misuse.
func (c *calibrateCmd) Validate() error {
	const most = 1_000_000
	if min(c.Trials, c.Games) < 1 || max(c.Trials, c.Games) > most {
		return errors.New("--trials and --games must be from 1 to 1,000,000")
	}
	return nil
}

func (c *calibrateCmd) Run(ctx context.Context, console Console) error {
	found, err := rating.Calibrate(ctx, solved.Standard(), c.Seed, c.Trials, c.Games)
	if err != nil {
		return err
	}
	w := tabwriter.NewWriter(console.Out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(w, "plays like\tgiven up a turn\trating\taccuracy")
	for _, p := range found.Players {
		fmt.Fprintf(w, "%s\t%.2f%%\t%d\t%.0f\n", p.Name, 100*p.Form.Waste(), rating.OfWaste(p.Form.Waste()), p.Accuracy)
	}
	fmt.Fprintf(w, "\nAfter %d games each, easy, medium and hard-points were in the right order "+
		"in %.1f%% of %s trials by rating, and in %.1f%% by wins.\n\n",
		rating.GamesInTrial, 100*found.ByRating, number(c.Trials), 100*found.ByWins)
	fmt.Fprintf(w, "pair\tpredicted\twon, of %s games\n", number(c.Games))
	for _, p := range found.Pairs {
		fmt.Fprintf(w, "%s against %s\t%.1f%%\t%.1f%%\n", p.Player, p.Against, 100*p.Predicted, 100*p.Measured)
	}
	return w.Flush()
}
