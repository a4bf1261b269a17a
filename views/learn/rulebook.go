// Package learn teaches the game: the rules, the odds, and what a coach says.
package learn

import (
	"slices"

	"tenthousand/engine"
	"tenthousand/engine/rules"
	"tenthousand/views/parts"
	"tenthousand/views/words"
)

// scoringRow is one combination, with its points as the engine gives them.
type scoringRow struct {
	dice   rules.Dice
	name   string
	points int
}

func scoringRows(w *words.Catalogue, ruleSet rules.Set) []scoringRow {
	var rows []scoringRow
	add := func(faces, name string, points int) {
		if row := (scoringRow{parts.MustDice(faces), name, points}); points > 0 && len(faces) <= ruleSet.Hand && !row.replacedIn(ruleSet) {
			rows = append(rows, row)
		}
	}
	for _, face := range []string{"1", "5"} {
		add(face, w.RulebookSingle(face), worth(ruleSet, face))
	}
	for face := rules.Face(1); face <= 6; face++ {
		add(slices.Repeat(rules.Dice{face}, 3).String(), w.RulebookTriple(int(face)), ruleSet.KindPoints(face, 3))
	}
	for i, name := range []string{w.RulebookFourOfAKind(), w.RulebookFiveOfAKind(), w.RulebookSixOfAKind()} {
		if n := 4 + i; ruleSet.CanScoreAlike(n) {
			add(slices.Repeat(rules.Dice{4}, n).String(), kindName(w, ruleSet, n, name), ruleSet.KindPoints(4, n))
		}
	}
	add("22266", w.RulebookAFullHouse(), ruleSet.FullHouse)
	if runs := ruleSet.Runs(); ruleSet.ShortStraights {
		add("12345", words.Capital(w.Set(runs[0])), runs[0].Points)
		add("23456", words.Capital(w.Set(runs[1])), runs[1].Points)
	}
	add("123456", w.RulebookAStraight(), ruleSet.Straight)
	add("223366", w.RulebookThreePairs(), ruleSet.ThreePairs)
	if ruleSet.FourAndPair {
		add("333366", w.RulebookFourAndAPair(), ruleSet.ThreePairs)
	}
	add("222333", w.RulebookTwoTriples(), ruleSet.TwoTriples)
	if nothing, possible := nothingAtAll(ruleSet, "234662"[:ruleSet.Hand]); possible {
		add(nothing, w.RulebookNothingAtAll(), ruleSet.NoScore)
	}
	for _, own := range ruleSet.Own.All() {
		name := parts.Pick(own.Pattern.AnyFaces(), w.CombinationsAny(), w.CombinationsThese())
		rows = append(rows, scoringRow{ruleSet.Example(own), name, own.Points})
	}
	return rows
}

// replacedIn reports whether an own combination gives more for all the dice that the row stands for.
// Only a triple and a run stand for their own faces alone.
func (row scoringRow) replacedIn(ruleSet rules.Set) bool {
	theseFaces := len(row.dice) == 3 || len(slices.Compact(slices.Clone(row.dice))) == len(row.dice)
	return slices.ContainsFunc(ruleSet.Own.All(), func(own rules.Combination) bool {
		return own.Points > row.points && own.Pattern.Matches(row.dice) && (theseFaces || own.Pattern.AnyFaces())
	})
}

// kindName says how n alike are valued, where that depends on their face.
func kindName(w *words.Catalogue, ruleSet rules.Set, n int, name string) string {
	switch own := ruleSet.KindWorth(n); {
	case own.By == rules.TriplePlus:
		return w.RulebookTriplePlus(own.Amount, name)
	case ruleSet.KindPoints(4, n) == ruleSet.KindPoints(2, n):
		return name
	}
	return w.RulebookTimesTriple(name, ruleSet.KindPoints(4, n)/ruleSet.KindPoints(4, 3))
}

// nothingAtAll returns the usual faces if nothing scores among them, and otherwise as many others of which that is true.
func nothingAtAll(ruleSet rules.Set, usual string) (faces string, possible bool) {
	ruleSet.NoScore = 0
	if ruleSet.Outcome(parts.MustDice(usual)) == rules.Bust {
		return usual, true
	}
	for throw := range rules.Throws(len(usual)) {
		if ruleSet.Outcome(throw) == rules.Bust {
			return throw.String(), true
		}
	}
	return "", false
}

func worth(ruleSet rules.Set, faces string) int {
	reading, _ := ruleSet.Read(parts.MustDice(faces))
	return reading.Points()
}

// clauses says everything about a rule set that its scoring table does not.
func clauses(w *words.Catalogue, r rules.Set, realDice bool) []string {
	var all []string
	add := func(applies bool, text string) {
		if applies {
			all = append(all, text)
		}
	}
	hand := w.NumberWord(r.Hand)
	add(r.Hand < rules.AllDice, w.RulebookHand(hand))
	all = append(all, ending(w, r)...)
	all = append(all, banking(w, r)...)
	if plain := unrewarded(w, r); len(plain) > 0 {
		add(true, parts.Pick(r.Hand < rules.AllDice, w.RulebookManyNoneOfFive(w.Or(plain)), w.RulebookManyNone(w.Or(plain))))
	}
	add(!r.Own.None(), w.CombinationsClause())
	add(r.NoScore > 0, w.RulebookNoScore(hand, r.NoScore))
	all = append(all, switchedOn(w, r)...)
	add(r.ThreeBusts > 0, w.RulebookThreeBusts(int(r.ThreeBusts)))
	add(r.ThreeBusts == rules.WholeScore, w.RulebookThreeBustsAll())
	add(r.TwosWipe, w.RulebookTwosWipe())
	add(r.SixWins, w.RulebookAllAlikeWins(hand))
	add(r.OnesWin && !r.SixWins, w.RulebookOnesWin(hand))
	add(r.Piggyback, w.RulebookPiggyback())
	add(r.Piggyback && r.Opening > 0, w.RulebookPiggybackOnceOpen())
	add(r.First == rules.FirstRollOff && !realDice, w.RulebookRollOff())
	add(r.First == rules.FirstHost || realDice, w.RulebookHostStarts())
	return all
}

// clausesAt has a tournament's own rules in place of those on ties and on who starts.
func clausesAt(w *words.Catalogue, table engine.Setup) []string {
	all := clauses(w, table.Rules, table.Dice.Own())
	if !table.InTournament() {
		return all
	}
	replaced := []string{w.RulebookTie(), w.RulebookExtraTurns(), w.RulebookAlone(), w.RulebookRollOff(), w.RulebookHostStarts()}
	return append(slices.DeleteFunc(all, func(clause string) bool { return slices.Contains(replaced, clause) }), w.PlacingRules())
}

// ending says how the game is won.
func ending(w *words.Catalogue, r rules.Set) []string {
	switch {
	case !r.Races():
		return []string{w.RulebookTurns(r.Turns), w.RulebookExtraTurns(), w.RulebookAlone()}
	case r.Exact:
		return []string{w.RulebookExact(r.Target)}
	case r.Ending == rules.AtOnce:
		return []string{w.RulebookAtOnce(r.Target)}
	case r.Ending == rules.EqualTurns:
		return []string{w.RulebookEqualTurns(r.Target), w.RulebookTie()}
	}
	return []string{w.RulebookLastRound(r.Target), w.RulebookTie()}
}

// switchedOn is the sentences that need only a rule's entry and its clause in the catalogue.
func switchedOn(w *words.Catalogue, r rules.Set) (all []string) {
	for _, group := range rules.Groups() {
		for _, rule := range group.Rules {
			if clause := w.RuleClause(rule.Name); clause != "" && rule.Applies(r) && rule.Get(r) == "on" {
				all = append(all, clause)
			}
		}
	}
	return all
}

// unrewarded lists the numbers of a kind that are no combination of their own.
func unrewarded(w *words.Catalogue, r rules.Set) (numbers []string) {
	for n := 4; r.CanScoreAlike(n); n++ {
		ownSet := func(own rules.Combination) bool {
			dice := r.Example(own)
			return slices.Equal(dice, slices.Repeat(dice[:1], n))
		}
		if r.KindPoints(4, n) == 0 && !slices.ContainsFunc(r.Own.All(), ownSet) {
			numbers = append(numbers, w.NumberWord(n))
		}
	}
	return numbers
}
