package rules

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"tenthousand/engine/refusal"
)

// The comma in "target=5,000" belongs to the number, not to the list.
var rulePart = regexp.MustCompile(`([^,]|,\d{3}\b)+`)

// Parse reads a rule set in text: a preset, then any fields that differ,
// as in "classic,opening=500,twos_wipe=on". The preset defaults to standard.
func Parse(text string) (Set, error) {
	rules := Standard()
	for i, part := range rulePart.FindAllString(text, -1) {
		name, value, assigns := strings.Cut(part, "=")
		name = strings.ToLower(strings.TrimSpace(name))
		var err error
		switch {
		case assigns:
			rules, err = setField(rules, name, value)
		case name == "":
		case i == 0:
			rules, err = presetNamed(name)
		default:
			err = refusal.Error{Code: "rule_needs_value", Typed: name}
		}
		if err != nil {
			return Set{}, err
		}
	}
	return rules, nil
}

func presetNamed(name string) (Set, error) {
	if i := slices.Index(presetNames(), name); i >= 0 {
		return Presets()[i].Rules, nil
	}
	return Set{}, refusal.NotAChoice("rules", name, presetNames()...)
}

func presetNames() (names []string) {
	for _, p := range Presets() {
		names = append(names, p.Name)
	}
	return names
}

func setField(r Set, name, value string) (Set, error) {
	field, known := Named(name)
	if !known {
		return r, refusal.Error{Code: "no_such_rule", Typed: name}
	}
	return field.Set(r, value)
}

// Nearest returns the preset that differs from r in the fewest fields, and those fields.
// A game of six dice is never told as a change to one of five.
func (r Set) Nearest() (Preset, []Rule) {
	// Every table that is drawn asks, and most are a preset's.
	if i := slices.IndexFunc(presets, func(p Preset) bool { return p.Rules == r }); i >= 0 {
		return presets[i], nil
	}
	own, nearest, fewest := valuesOf(r), 0, len(fields)
	for i, theirs := range presetValues() {
		differing := 0
		for f := range own {
			if own[f] != theirs[f] {
				differing++
			}
		}
		if differing < fewest && presets[i].Rules.Hand >= r.Hand {
			nearest, fewest = i, differing
		}
	}
	changed := make([]Rule, 0, fewest)
	for f, theirs := range presetValues()[nearest] {
		if own[f] != theirs {
			changed = append(changed, fields[f])
		}
	}
	return presets[nearest], changed
}

// valuesOf is by field.
func valuesOf(r Set) []string {
	values := make([]string, len(fields))
	for i, f := range fields {
		values[i] = f.get(&r)
	}
	return values
}

var presetValues = sync.OnceValue(func() (all [][]string) {
	for _, p := range presets {
		all = append(all, valuesOf(p.Rules))
	}
	return all
})

// String writes r as the shortest rule text. Equal rules give equal text.
func (r Set) String() string {
	preset, changed := r.Nearest()
	parts := []string{preset.Name}
	for _, f := range changed {
		parts = append(parts, f.Name+"="+f.Get(r))
	}
	return strings.Join(parts, ",")
}
