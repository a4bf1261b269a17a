package rules

import (
	"slices"
	"strconv"
	"strings"

	"tenthousand/engine/refusal"
)

// Rule is one house rule, as forms and rule text name it.
type Rule struct {
	Name string
	// A field takes one of its Choices or, where Step is not 0, a number from Min
	// to Max in multiples of Step. A [KindWorth] takes more: see [Rule.Values].
	Choices        []string
	Min, Max, Step int

	kind bool // its value is a KindWorth
	get  func(*Set) string
	set  func(*Set, string)
}

var fields = []Rule{
	number("target", 1000, 20000, 500, func(r *Set) *int { return &r.Target }),
	number("opening", 0, 1000, 50, func(r *Set) *int { return &r.Opening }),
	number("minimum", 0, 1000, 50, func(r *Set) *int { return &r.Minimum }),
	number("three_ones", 0, 0, 0, func(r *Set) *int { return &r.ThreeOnes }).among("300", "1000"),
	word("many", func(r *Set) *Many { return &r.Many }, ManyNone, ManyDouble, ManyAdd, ManyFlat),
	number("straight", 0, 3000, 50, func(r *Set) *int { return &r.Straight }),
	number("three_pairs", 0, 3000, 50, func(r *Set) *int { return &r.ThreePairs }),
	toggle("four_and_pair", func(r *Set) *bool { return &r.FourAndPair }),
	number("two_triples", 0, 3000, 50, func(r *Set) *int { return &r.TwoTriples }),
	toggle("short_straights", func(r *Set) *bool { return &r.ShortStraights }),
	toggle("roll_hot_dice", func(r *Set) *bool { return &r.RollHotDice }),
	toggle("twos_wipe", func(r *Set) *bool { return &r.TwosWipe }),
	toggle("six_wins", func(r *Set) *bool { return &r.SixWins }),
	word("first", func(r *Set) *First { return &r.First }, FirstHost, FirstRollOff),
	word("ending", func(r *Set) *Ending { return &r.Ending }, EqualTurns, LastRound, AtOnce),
	number("hand", 0, 0, 0, func(r *Set) *int { return &r.Hand }).among("5", "6"),
	kindWorth("four", func(r *Set) *KindWorth { return &r.Four }),
	kindWorth("five", func(r *Set) *KindWorth { return &r.Five }),
	kindWorth("six", func(r *Set) *KindWorth { return &r.Six }),
	number("low_run", 50, 3000, 50, func(r *Set) *int { return &r.LowRun }),
	number("high_run", 50, 3000, 50, func(r *Set) *int { return &r.HighRun }),
	number("full_house", 0, 3000, 50, func(r *Set) *int { return &r.FullHouse }),
	number("no_score", 0, 1000, 50, func(r *Set) *int { return &r.NoScore }),
	{
		Name: "three_busts", Choices: []string{WholeScore.String()}, Max: 2000, Step: 50,
		get: func(r *Set) string { return r.ThreeBusts.String() },
		set: func(r *Set, value string) { _ = r.ThreeBusts.UnmarshalText([]byte(value)) }, // Set has checked it
	},
	toggle("ones_win", func(r *Set) *bool { return &r.OnesWin }),
	toggle("keep_all", func(r *Set) *bool { return &r.KeepAll }),
	toggle("prove", func(r *Set) *bool { return &r.Prove }),
	toggle("exact", func(r *Set) *bool { return &r.Exact }),
	toggle("piggyback", func(r *Set) *bool { return &r.Piggyback }),
	toggle("stay_open", func(r *Set) *bool { return &r.StayOpen }),
}

// All lists every house rule.
func All() []Rule { return slices.Clone(fields) }

// Named returns a house rule by its name, and whether there is one.
func Named(name string) (Rule, bool) {
	if i := slices.IndexFunc(fields, func(f Rule) bool { return f.Name == name }); i >= 0 {
		return fields[i], true
	}
	return Rule{}, false
}

// Values lists everything that the field allows, as rule text writes it.
func (f Rule) Values() []string {
	values := slices.Clone(f.Choices)
	for n := f.Min; f.Step > 0 && n <= f.Max; n += f.Step {
		values = append(values, strconv.Itoa(n))
	}
	for _, by := range []Reckoning{TimesTriple, TriplePlus} {
		step, most := by.Range()
		for n := step; f.kind && n <= most; n += step {
			values = append(values, KindWorth{by, n}.String())
		}
	}
	return values
}

// Get returns the field's value in r, as rule text writes it.
func (f Rule) Get(r Set) string { return f.get(&r) }

// Set returns r with the field set to a value as a person typed it, or a refusal.
func (f Rule) Set(r Set, typed string) (Set, error) {
	value, ok := f.read(typed)
	if !ok {
		return r, f.refuse(typed)
	}
	f.set(&r, value)
	return r, nil
}

// read tidies a typed value, and reports whether the field takes it.
func (f Rule) read(typed string) (value string, ok bool) {
	value = strings.ToLower(strings.TrimSpace(typed))
	n, numeric := ParseNumber(value)
	if numeric {
		value = strconv.Itoa(n)
	}
	inRange := numeric && f.Step > 0 && f.Min <= n && n <= f.Max && n%f.Step == 0
	if f.kind {
		_, inRange = parseKindWorth(value)
	}
	return value, inRange || slices.Contains(f.Choices, value)
}

func (f Rule) refuse(typed string) error {
	why := refusal.Error{Code: "not_in_steps", Field: f.Name, Typed: typed, Least: f.Min, Most: f.Max, Step: f.Step, Choices: f.Choices}
	switch {
	case f.kind:
		why.Code = "not_a_worth"
	case f.Step == 0:
		why.Code = "not_a_choice"
	case len(f.Choices) > 0:
		why.Code = "not_in_steps_or_choice"
	}
	return why
}

// Validate returns a refusal for the first value in r that is not allowed.
func (r Set) Validate() error {
	tidied := r
	for _, f := range fields {
		held := f.get(&r)
		value, ok := f.read(held)
		if ok {
			f.set(&tidied, value)
		}
		if !ok || f.get(&tidied) != held { // read forgives case and spaces, which the scoring would not
			return f.refuse(held)
		}
	}
	return nil
}

func (f Rule) among(choices ...string) Rule {
	f.Choices = choices
	return f
}

func number(name string, lowest, highest, step int, at func(*Set) *int) Rule {
	return Rule{
		Name: name, Min: lowest, Max: highest, Step: step,
		get: func(r *Set) string { return strconv.Itoa(*at(r)) },
		set: func(r *Set, value string) { *at(r), _ = ParseNumber(value) },
	}
}

func kindWorth(name string, at func(*Set) *KindWorth) Rule {
	step, most := FixedSum.Range()
	return Rule{
		Name: name, Choices: []string{KindWorth{}.String()}, Min: step, Max: most, Step: step, kind: true,
		get: func(r *Set) string { return at(r).String() },
		set: func(r *Set, value string) { *at(r), _ = parseKindWorth(value) },
	}
}

func word[W ~string](name string, at func(*Set) *W, words ...W) Rule {
	f := Rule{
		Name: name,
		get:  func(r *Set) string { return string(*at(r)) },
		set:  func(r *Set, value string) { *at(r) = W(value) },
	}
	for _, w := range words {
		f.Choices = append(f.Choices, string(w))
	}
	return f
}

func toggle(name string, at func(*Set) *bool) Rule {
	return Rule{
		Name: name, Choices: []string{"on", "off"},
		get: func(r *Set) string {
			if *at(r) {
				return "on"
			}
			return "off"
		},
		set: func(r *Set, value string) { *at(r) = value == "on" },
	}
}
