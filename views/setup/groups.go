package setup

import (
	"slices"
	"strings"

	"tenthousand/engine"
	"tenthousand/engine/rules"
	"tenthousand/views/learn"
	"tenthousand/views/parts"
	"tenthousand/views/words"
)

// group is some rules that a player would look for together.
type group struct {
	id, title string
	rows      []ruleRow
	changes   int
	refused   bool
	shown     bool
}

// ruleRow is a rule as the form draws it. One that cannot apply is out of sight, and keeps its value.
type ruleRow struct {
	RuleField
	dice           rules.Dice // that show the combination, if it is one
	shown, changed bool
}

func (f NewGame) groups(w *words.Catalogue) []group {
	_, changed := f.Rules.Nearest()
	of := func(id, title, names string) group {
		g := group{id: id, title: title}
		for name := range strings.FieldsSeq(names) {
			i := slices.IndexFunc(f.Fields, func(r RuleField) bool { return r.Name == name })
			if i < 0 {
				continue
			}
			row := ruleRow{RuleField: f.Fields[i], dice: example(name, f.Rules)}
			row.shown = f.applies(row.Rule) || row.Problem != ""
			row.changed = row.shown && slices.ContainsFunc(changed, func(c rules.Rule) bool { return c.Name == name })
			if row.changed {
				g.changes++
			}
			g.rows, g.refused, g.shown = append(g.rows, row), g.refused || row.Problem != "", g.shown || row.shown
		}
		return g
	}
	return []group{
		of("scoring", w.SetupScoring(), `hand three_ones many four five six straight short_straights low_run high_run
			three_pairs four_and_pair two_triples full_house no_score`),
		of("getting-in", w.SetupGettingIn(), "opening stay_open minimum first piggyback"),
		of("risks", w.SetupRisks(), "three_busts twos_wipe keep_all prove roll_hot_dice"),
		of("the-end", w.SetupTheEnd(), "target exact ending six_wins ones_win"),
	}
}

// padRules are those that a scorepad enforces. The rest are for the players to keep.
var padRules = strings.Fields("target opening minimum stay_open three_busts exact ending")

// applies also knows that with real dice the first seat starts.
func (f NewGame) applies(field rules.Rule) bool {
	dice := engine.DiceKind(f.Dice)
	return field.Applies(f.Rules) && (field.Name != "first" || !dice.Own()) && (dice != engine.PadDice || slices.Contains(padRules, field.Name))
}

var examples = map[string]string{
	"three_ones": "111", "four": "4444", "five": "44444", "six": "444444", "straight": "123456", "low_run": "12345", "high_run": "23456",
	"three_pairs": "223366", "four_and_pair": "333366", "two_triples": "222333", "full_house": "22266",
	"twos_wipe": "2222", "six_wins": "666666", "ones_win": "111111",
}

func example(field string, ruleSet rules.Set) rules.Dice {
	faces := examples[field]
	if field == "no_score" {
		faces = learn.NothingAtAll(ruleSet)
	}
	return parts.MustDice(faces[:min(len(faces), ruleSet.Hand)])
}
