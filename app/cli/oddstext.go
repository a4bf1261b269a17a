package cli

import (
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"tenthousand/engine/solver"
	"tenthousand/views/words"
)

func (r oddsReport) print(out io.Writer) error {
	w := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintf(w, "Rules: %s\n%s\n", r.ruleSet, r.opening())
	if r.ruleSet.Prove {
		fmt.Fprintln(w, "Every bank here is of a keep that a 1 or a 5 has proved.")
	}
	if len(r.answers) == 0 {
		fmt.Fprintln(w, "\nOn the game's first turn:")
		r.printBankFrom(w, r.start)
	}
	for _, a := range r.answers {
		fmt.Fprintf(w, "\n%s:\n  %s\n", r.situation(a.Position), r.verdict(a))
		r.printBankFrom(w, a.Position)
	}
	return w.Flush()
}

func (r oddsReport) opening() string {
	worth := r.worth(r.odds.Starts(r.start)[0])
	switch {
	case r.odds.InPoints():
		return fmt.Sprintf("With best play a game alone %s.", worth)
	case r.odds.Exact():
		return fmt.Sprintf("With best play on both sides the starter %s.", worth)
	}
	return fmt.Sprintf("By an estimate, the starter of %d players %s.", r.start.Seats, worth)
}

func (r oddsReport) worth(worth float64) string {
	switch {
	case r.odds.InPoints():
		tenths := int(10*worth + 0.5)
		return fmt.Sprintf("averages %s.%d", number(tenths/10), tenths%10)
	case r.odds.Exact():
		return fmt.Sprintf("wins %.2f%%", 100*worth)
	}
	return fmt.Sprintf("wins about %.1f%%", 100*worth)
}

// places name the mover, by their order.
var places = [...]string{"first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"}

func (r oddsReport) situation(p solver.Position) string {
	who, scores, dice := "The starter", describe(p.Standings[0]), "dice"
	switch {
	case p.Seats == 1:
		who = "The player"
	case p.Order > 0:
		who = "The " + places[p.Order] + " player"
	}
	switch {
	case p.Last(r.ruleSet):
		who += ", on a last turn,"
	case p.Left > 0:
		who += fmt.Sprintf(", with %d turns left,", p.Left)
	}
	var rivals []string
	for _, v := range p.Rivals() {
		rivals = append(rivals, describe(v))
	}
	if len(rivals) > 0 {
		scores += " against " + words.In(words.English).And(rivals)
	}
	if p.Dice == 1 {
		dice = "die"
	}
	return fmt.Sprintf("%s has %s, with %s in the turn and %d %s to throw", who, scores, number(p.Turn), p.Dice, dice)
}

// describe gives a score, and whatever else bears on its player's turns.
func describe(v solver.Standing) string {
	var notes []string
	if v.Open {
		notes = append(notes, "has opened")
	}
	if v.Busts == 1 {
		notes = append(notes, "1 bust")
	} else if v.Busts > 1 {
		notes = append(notes, fmt.Sprintf("%d busts in a row", v.Busts))
	}
	if notes == nil {
		return number(v.Score)
	}
	return fmt.Sprintf("%s (%s)", number(v.Score), strings.Join(notes, ", "))
}

func (r oddsReport) verdict(a oddsAnswer) string {
	roll, bank := r.worth(a.Roll), r.worth(a.Bank)
	if err := a.Standings[0].Rules(r.ruleSet).CheckBank(a.Mine(), a.Turn, a.Dice == r.ruleSet.Hand); err != nil {
		return fmt.Sprintf("Roll: it %s (%s).", roll, words.ForCommands(err))
	}
	if a.BankIsBest() {
		return fmt.Sprintf("Bank: it %s, and rolling %s.", bank, roll)
	}
	return fmt.Sprintf("Roll: it %s, and banking %s.", roll, bank)
}

func (r oddsReport) printBankFrom(w io.Writer, p solver.Position) {
	from := r.odds.BankFrom(p)
	fmt.Fprint(w, "  dice left")
	for dice := 1; dice <= r.ruleSet.Hand; dice++ {
		fmt.Fprint(w, "\t", dice)
	}
	fmt.Fprint(w, "\n  bank from")
	if !r.odds.Exact() {
		fmt.Fprint(w, " about")
	}
	for _, points := range from[1 : r.ruleSet.Hand+1] {
		if points == 0 {
			fmt.Fprint(w, "\tnever")
		} else {
			fmt.Fprint(w, "\t", number(points))
		}
	}
	fmt.Fprintln(w)
}

func number(n int) string { return words.In(words.English).Number(n) }
