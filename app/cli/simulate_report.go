package cli

import (
	"fmt"
	"io"
	"math"
	"text/tabwriter"

	"tenthousand/engine/solver"
)

// z is how many standard errors a 95% interval reaches on each side.
const z = 1.959964

func (s *simulation) print(out io.Writer) error {
	w := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	if len(s.Levels) == 1 {
		s.printScore(w)
	} else {
		s.printWins(w)
	}
	if s.abandoned > 0 {
		fmt.Fprintf(w, "Abandoned at the limit on events: %s.\n", number(s.abandoned))
	}
	if s.Review {
		s.printReview(w)
	}
	return w.Flush()
}

func (s *simulation) printScore(w io.Writer) {
	t, games := s.tallies[0], float64(s.Games)
	mean := float64(t.scores) / games
	margin := z * math.Sqrt(max(float64(t.squares)/games-mean*mean, 0)/max(games-1, 1))
	fmt.Fprintf(w, "Rules: %s\nGames: %s, alone, seed %d\n\n", s.ruleSet, number(s.Games), s.Seed)
	fmt.Fprintln(w, "level\tmean score\t95% interval\tmean turn")
	fmt.Fprintf(w, "%s\t%.1f\t%.1f to %.1f\t%.0f\n", s.Levels[0], mean, mean-margin, mean+margin, t.meanTurn())
}

func (t levelTally) meanTurn() float64 { return float64(t.banked) / float64(max(t.turns, 1)) }

func (s *simulation) printWins(w io.Writer) {
	fmt.Fprintf(w, "Rules: %s\nGames: %s, seats alternating, seed %d\n\n", s.ruleSet, number(s.Games), s.Seed)
	fmt.Fprintln(w, "level\twins\tshare\t95% interval\tmean turn")
	for i, t := range s.tallies {
		low, high := wilsonInterval(t.wins, s.Games)
		fmt.Fprintf(w, "%s\t%s\t%.2f%%\t%.2f%% to %.2f%%\t%.0f\n",
			s.Levels[i], number(t.wins), percentOf(t.wins, s.Games), 100*low, 100*high, t.meanTurn())
	}
	low, high := wilsonInterval(s.starterWins, s.Games)
	fmt.Fprintf(w, "\nThe starter won %.2f%% (%.2f%% to %.2f%%).\n", percentOf(s.starterWins, s.Games), 100*low, 100*high)
	if s.table != nil {
		fmt.Fprintf(w, "With best play on both sides the starter wins %.2f%%.\n", 100*s.table.Starts(solver.Between(0, 0, 0))[0])
	}
}

func percentOf(part, whole int) float64 { return 100 * float64(part) / float64(max(whole, 1)) }

// wilsonInterval is the 95% confidence interval of a share. Unlike the plain
// normal one, it holds for few games and for shares near 0 or 1.
func wilsonInterval(wins, games int) (low, high float64) {
	n, share := float64(games), float64(wins)/float64(games)
	scale := 1 + z*z/n
	centre := (share + z*z/(2*n)) / scale
	margin := z * math.Sqrt(share*(1-share)/n+z*z/(4*n*n)) / scale
	return max(centre-margin, 0), min(centre+margin, 1)
}
