package cli

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"tenthousand/app/rating"
	"tenthousand/engine"
	"tenthousand/engine/review"
	"tenthousand/engine/rules"
	"tenthousand/views/learn"
	"tenthousand/views/parts"
	"tenthousand/views/words"
)

// kindsShown is how many kinds of error are printed for each contender.
const kindsShown = 3

// reviewTally is the sum of a contender's reviews.
type reviewTally struct {
	accuracy, errors float64
	grades           [review.Blunder + 1]int
	form             review.Form
	kinds            map[review.Kind]kindTally
}

type kindTally struct {
	kind   review.Kind
	errors int
	loss   float64
	worst  review.Decision
	game   int // of the worst
}

func (t *reviewTally) addReview(ruleSet rules.Set, game int, graded review.Review, seat engine.Seat) {
	summary := graded.Players[seat]
	t.accuracy += summary.Accuracy
	t.errors += summary.Errors
	for grade, n := range summary.Grades {
		t.grades[grade] += n
	}
	t.form = t.form.Plus(review.FormOf(graded.Decisions, seat))
	if t.kinds == nil {
		t.kinds = map[review.Kind]kindTally{}
	}
	for _, group := range review.ByKind(ruleSet, graded.Costliest(seat, len(graded.Decisions))) {
		k := t.kinds[group.Kind]
		k.kind, k.errors, k.loss = group.Kind, k.errors+len(group.Errors), k.loss+group.Loss
		// Of equals it is the earliest game's, in whatever order the reviews come.
		if worst := group.Errors[0]; cmp.Or(cmp.Compare(worst.Loss, k.worst.Loss), k.game-game) > 0 {
			k.worst, k.game = worst, game
		}
		t.kinds[group.Kind] = k
	}
}

func (s *simulation) printReview(w io.Writer) {
	games := float64(s.Games - s.abandoned)
	if games == 0 {
		fmt.Fprintln(w, "No game was finished, so there is nothing to review.")
		return
	}
	s.printGrades(w, games)
	fmt.Fprintf(w, "\n%s\n", s.aboutReview())
	for i, t := range s.tallies {
		fmt.Fprintf(w, "\n%s", s.Levels[i])
		if s.table != nil {
			fmt.Fprintf(w, ": rating %s", number(int(rating.OfWaste(t.form.Waste()))))
		}
		fmt.Fprintln(w)
		kinds := slices.SortedFunc(maps.Values(t.kinds), func(a, b kindTally) int {
			return cmp.Or(cmp.Compare(b.loss, a.loss), cmp.Compare(a.kind, b.kind))
		})
		if len(kinds) == 0 {
			fmt.Fprintln(w, "  No errors.")
		}
		for _, k := range kinds[:min(len(kinds), kindsShown)] {
			fmt.Fprintf(w, "  %s (%s): %s a game, in %.2f errors\n    In game %d, %s\n    %s\n",
				learn.KindName(words.In(words.English), k.kind), k.kind, s.loss(k.loss/games), float64(k.errors)/games,
				k.game, situation(s.ruleSet, k.worst), s.correction(k.worst))
		}
	}
}

func (s *simulation) printGrades(w io.Writer, games float64) {
	fmt.Fprint(w, "\nlevel\taccuracy\tgiven up a game\tdecisions a game")
	for grade := range review.Blunder + 1 {
		fmt.Fprintf(w, "\t%s", grade)
	}
	for i, t := range s.tallies {
		decisions := 0
		for _, n := range t.grades {
			decisions += n
		}
		fmt.Fprintf(w, "\n%s\t%.1f\t%s\t%.1f", s.Levels[i], t.accuracy/games, s.loss(t.errors/games), float64(decisions)/games)
		for _, n := range t.grades {
			fmt.Fprintf(w, "\t%.2f%%", percentOf(n, decisions))
		}
	}
	fmt.Fprintln(w)
}

// aboutReview says what a loss is, and what a rating means here, if anything.
func (s *simulation) aboutReview() string {
	const chance = "An error's cost is the chance of winning that it gives up."
	switch {
	case s.judge.InPoints():
		return "An error's cost is the points that it gives up on average. A game alone has no rating."
	case s.table == nil:
		return chance + " Here that is estimated, so only clear errors count.\nThere is no rating without exact odds."
	case !s.ruleSet.PlaysLike(rules.Standard()):
		return chance + "\nPerfect play rates 2,000. The scale is fitted to the standard rules, so compare ratings only under the same ones."
	}
	return fmt.Sprintf("%s\nOn the site Easy rates %s, Medium %s and perfect play %s.", chance,
		number(int(rating.Mark(engine.Easy))), number(int(rating.Mark(engine.Medium))), number(int(rating.Perfect)))
}

func (s *simulation) loss(loss float64) string {
	switch {
	case s.judge.InPoints():
		return fmt.Sprintf("%.0f points", loss)
	case s.table == nil:
		return fmt.Sprintf("about %.1f%%", 100*loss)
	}
	return fmt.Sprintf("%.1f%%", 100*loss)
}

func situation(ruleSet rules.Set, d review.Decision) string {
	at := d.Position
	text := "at " + number(at.Mine())
	for i, rival := range at.Standings[1:at.Seats] {
		text += parts.Pick(i == 0, " against ", "/") + number(rival.Score)
	}
	if !ruleSet.Races() {
		text += fmt.Sprintf(", in turn %d of %d", d.Turn, ruleSet.Turns)
	}
	if d.OnOffer() {
		return fmt.Sprintf("%s, offered %s with %d of the dice:", text, number(d.Offer.Points), d.Offer.Dice)
	}
	return fmt.Sprintf("%s, with %s in the turn, it threw %s:", text, number(at.Turn), spaced(d.Throw))
}

func (s *simulation) correction(d review.Decision) string {
	say := func(c engine.Choice) string {
		kept, _ := d.Throw.At(c.Keep) // it has been judged legal
		switch {
		case d.OnOffer():
			return parts.Pick(c.Take, "take it over", "throw afresh")
		case c.Bank:
			return "keep " + spaced(kept) + " and bank"
		}
		return "keep " + spaced(kept) + " and roll"
	}
	return fmt.Sprintf("it chose to %s, which cost %s. Best was to %s.", say(d.Made.Choice), s.loss(d.Loss), say(d.Best.Choice))
}

func spaced(dice rules.Dice) string { return strings.Join(strings.Split(dice.String(), ""), " ") }
