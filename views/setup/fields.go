package setup

import (
	"slices"
	"strings"

	"tenthousand/engine/rules"
	"tenthousand/views/words"
)

// RuleField is the form's field for one house rule.
type RuleField struct {
	rules.Rule
	Value, Problem string
}

// Mode is one form of a rule that has several, so that nobody types "x10". The
// form posts its name as RULE_by, and its amount, if it has one, as [Mode.Input].
type Mode struct {
	Name, Prefix      string // in rule text, the prefix comes before the amount
	Step, Most, Usual int    // of the amount, which begins at one step; 0 for none
}

// Input names the field that holds the mode's amount.
func (m Mode) Input(rule string) string { return rule + "_" + m.Name }

// Modes lists the rule's modes; most have none.
func (r RuleField) Modes() []Mode {
	formula := func(name, prefix string, by rules.Formula, usual int) Mode {
		step, most := by.Range()
		return Mode{name, prefix, step, most, usual}
	}
	switch {
	case r.isLength():
		return []Mode{{Name: "race", Prefix: "0"}, {"turns", "", 1, r.Max, rules.TenTurns().Turns}}
	case r.Type == rules.WorthType:
		return []Mode{
			{Name: "as_above", Prefix: "many"}, formula("times", "x", rules.TimesTriple, 2),
			formula("plus", "plus", rules.TriplePlus, 100), formula("sum", "", rules.FixedSum, 1000),
		}
	case r.Type == rules.PenaltyType:
		return []Mode{{Name: "free", Prefix: "0"}, {Name: "all", Prefix: "all"}, {"points", "", r.Step, r.Max, 500}}
	}
	return nil
}

// isLength is true of the rule that is asked as a question: a race, or a number of turns?
func (r RuleField) isLength() bool { return r.Name == "turns" }

// modeOptions are its modes as chips.
func (r RuleField) modeOptions(w *words.Catalogue) (options []chip) {
	for _, mode := range r.Modes() {
		options = append(options, chip{mode.Name, w.RuleMode(mode.Name)})
	}
	return options
}

// mode is that of the value. The last has no prefix, and so takes whatever is left.
func (r RuleField) mode() Mode {
	modes := r.Modes()
	return modes[slices.IndexFunc(modes, func(m Mode) bool {
		return r.Value == m.Prefix || m.Step > 0 && strings.HasPrefix(r.Value, m.Prefix)
	})]
}

func (r RuleField) amount(w *words.Catalogue, mode Mode) string {
	if mode != r.mode() {
		return w.Number(mode.Usual)
	}
	r.Value = strings.TrimPrefix(r.Value, mode.Prefix)
	return r.typed(w)
}

// options begins with the default, and goes on round the rule's choices.
func (r RuleField) options(w *words.Catalogue) (options []chip) {
	first := slices.Index(r.Choices, r.Default())
	for _, choice := range slices.Concat(r.Choices[first:], r.Choices[:first]) {
		options = append(options, chip{choice, w.RuleChoice(r.Name, choice)})
	}
	return options
}

func (r RuleField) typed(w *words.Catalogue) string {
	if n, ok := rules.ParseNumber(r.Value); ok && r.Problem == "" {
		return w.Number(n)
	}
	return r.Value
}

// inWords says the rule and its value, as in "Points to open: 500".
func (r RuleField) inWords(w *words.Catalogue) string {
	label := w.RuleLabel(r.Name)
	switch {
	case r.Value == "on":
		return label
	case r.Value == "off":
		return w.SummaryRule(label, w.SummaryOff())
	case len(r.Modes()) == 0:
		return w.SummaryRule(label, w.RuleChoice(r.Name, r.Value))
	}
	switch mode := r.mode(); {
	case mode.Step == 0:
		return w.SummaryRule(label, w.RuleMode(mode.Name))
	case mode.Name == "times":
		return w.SummaryRule(label, w.SummaryTimes(r.amount(w, mode)))
	case mode.Name == "plus":
		return w.SummaryRule(label, w.SummaryPlus(r.amount(w, mode)))
	default:
		return w.SummaryRule(label, r.amount(w, mode))
	}
}

// inputs yields the form's fields for this rule, with their values.
func (r RuleField) inputs(w *words.Catalogue, set func(name, value string)) {
	switch {
	case len(r.Modes()) > 0:
		mode := r.mode()
		set(r.Name+"_by", mode.Name)
		if mode.Step > 0 {
			set(mode.Input(r.Name), r.amount(w, mode))
		}
	case len(r.Choices) > 0, r.Type == rules.OwnType:
		set(r.Name, r.Value)
	default:
		set(r.Name, r.typed(w))
	}
}
