package review

import (
	"tenthousand/engine/rules"
	"tenthousand/engine/solver"
)

// Sheet is what is worth remembering of a rule set's odds for two.
type Sheet struct {
	Estimated bool
	// Banking is for a race: the starter's and then the second player's, or one for both where the order makes no difference.
	Banking []Banking
	Turns   *TurnsSheet // in its place, where the game has a number of them

	// Level is the score of both players in the middle of a game, which is what the next four are for.
	Level    int
	Keeps    []Keep
	Busts    []Thresholds // by the busts in a row so far; empty where a run costs nothing
	Reopened *Thresholds  // for a player who is back on 0, where they stay open
	TakeOver *Thresholds  // the least offer that is worth taking, under piggyback

	// Finishing is for a turn that the rival will have one turn to answer, and Passing for that turn. Both are empty where nobody has one.
	Finishing []Thresholds
	Passing   []Passing
}

// Banking is when one player should bank.
type Banking struct {
	// Open is for being behind, level and ahead, and then far behind a rival who is nearly home.
	Open [4]Thresholds
	// Opening is for the game's first bank. It is nil where that takes no more than any other.
	Opening *Thresholds
}

// Thresholds are the totals from which to bank at some scores, by the dice left. 0 is never.
type Thresholds struct {
	Mine, Theirs int
	From         [rules.AllDice + 1]int
}

// Passing is the chance that a last turn banks what it needs.
type Passing struct {
	Needs  int
	Chance float64
}

// NewSheet works one out. It holds for all the rule sets that the odds are for.
func NewSheet(odds *solver.Odds) Sheet {
	ruleSet, sheet := odds.Rules(), Sheet{Estimated: !odds.Exact()}
	var middle solver.Position
	if ruleSet.Races() {
		middle = sheet.addRace(odds)
	} else {
		middle = sheet.addTurns(odds)
	}
	sheet.Level, sheet.Keeps = middle.Mine(), keepsAt(odds, middle)
	for busts := range runsOfBusts(ruleSet) {
		at := middle
		at.Standings[0].Busts = busts
		sheet.Busts = append(sheet.Busts, thresholdsAt(odds, at))
	}
	if ruleSet.StayOpen {
		at := middle
		at.Standings[0] = solver.Standing{Open: true}
		sheet.Reopened = new(thresholdsAt(odds, at))
	}
	if ruleSet.Piggyback {
		sheet.TakeOver = new(offersAt(odds, middle))
	}
	return sheet
}

// addRace returns the middle of the game.
func (s *Sheet) addRace(odds *solver.Odds) solver.Position {
	ruleSet := odds.Rules()
	share := func(percent int) int { return max(rules.Step, ruleSet.Target*percent/100/rules.Step*rules.Step) }
	at := func(order, mine, theirs int) Thresholds {
		return thresholdsAt(odds, solver.Between(order, mine, theirs))
	}
	for order := range orders(ruleSet) {
		b := Banking{Open: [...]Thresholds{
			at(order, share(25), share(50)), at(order, share(40), share(40)),
			at(order, share(50), share(25)), at(order, share(50), share(90)),
		}}
		if ruleSet.HasOpening() {
			b.Opening = new(at(order, 0, 0))
		}
		s.Banking = append(s.Banking, b)
	}
	if almost := ruleSet.Target - rules.Step; ruleSet.HasLastTurn(true) {
		s.Finishing = []Thresholds{at(0, almost, share(70)), at(0, almost, share(90))}
		s.Passing = passingFrom(odds, solver.Between(1, almost, almost))
	}
	return solver.Between(0, share(40), share(40))
}

func thresholdsAt(odds *solver.Odds, at solver.Position) Thresholds {
	return Thresholds{at.Mine(), at.Theirs(), odds.BankFrom(at)}
}

// passingFrom puts the rival of a level position further and further ahead.
func passingFrom(odds *solver.Odds, at solver.Position) (all []Passing) {
	ruleSet := odds.Rules()
	for _, behind := range []int{500, 1000, 1500, 2000, 3000, 5000} {
		at.Standings[1].Score = at.Mine() + behind - rules.Step
		if answer, err := odds.At(at.Throwing(0, ruleSet.Hand)); err == nil {
			all = append(all, Passing{ruleSet.ToPass(at.Mine(), at.Theirs()), answer.Roll})
		}
	}
	return all
}

// offersAt finds, by the dice on offer, the least total that is better to go on from than a new turn.
func offersAt(odds *solver.Odds, at solver.Position) Thresholds {
	const largest = 10_000
	ruleSet, t := odds.Rules(), Thresholds{Mine: at.Mine(), Theirs: at.Theirs()}
	afresh, _ := odds.At(at.Throwing(0, ruleSet.Hand)) // the sheet's own positions are sound
	for dice := 1; dice <= ruleSet.Hand; dice++ {
		for points := ruleSet.Minimum; points <= largest && t.From[dice] == 0; points += rules.Step {
			if taken, err := odds.At(at.Throwing(points, dice)); err == nil && taken.Roll > afresh.Roll {
				t.From[dice] = points
			}
		}
	}
	return t
}

// orders is 2 where it matters who started a race, and otherwise 1.
func orders(ruleSet rules.Set) int {
	if ruleSet.HasLastTurn(true) != ruleSet.HasLastTurn(false) {
		return 2
	}
	return 1
}

// runsOfBusts is how many lengths a run can have, or 0 where none is ever punished.
func runsOfBusts(ruleSet rules.Set) int {
	if ruleSet.ThreeBusts == 0 || !ruleSet.Races() && ruleSet.Turns < rules.BustsToPenalty {
		return 0
	}
	return rules.BustsToPenalty
}
