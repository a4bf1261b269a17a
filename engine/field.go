package engine

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Field is one house rule, as forms and rule text name it.
type Field struct {
	Name string
	// Choices lists the allowed values. Where it is empty, the field takes a
	// number from Min to Max in multiples of Step.
	Choices        []string
	Min, Max, Step int

	get func(*Rules) string
	set func(*Rules, string)
}

var fields = []Field{
	number("target", 1000, 20000, 500, func(r *Rules) *int { return &r.Target }),
	number("opening", 0, 1000, 50, func(r *Rules) *int { return &r.Opening }),
	number("minimum", 0, 1000, 50, func(r *Rules) *int { return &r.Minimum }),
	number("three_ones", 0, 0, 0, func(r *Rules) *int { return &r.ThreeOnes }).among("300", "1000"),
	word("many", func(r *Rules) *Many { return &r.Many }, ManyNone, ManyDouble, ManyAdd, ManyFlat),
	number("straight", 0, 3000, 50, func(r *Rules) *int { return &r.Straight }),
	number("three_pairs", 0, 3000, 50, func(r *Rules) *int { return &r.ThreePairs }),
	toggle("four_and_pair", func(r *Rules) *bool { return &r.FourAndPair }),
	number("two_triples", 0, 3000, 50, func(r *Rules) *int { return &r.TwoTriples }),
	toggle("short_straights", func(r *Rules) *bool { return &r.ShortStraights }),
	toggle("roll_hot_dice", func(r *Rules) *bool { return &r.RollHotDice }),
	toggle("twos_wipe", func(r *Rules) *bool { return &r.TwosWipe }),
	toggle("six_wins", func(r *Rules) *bool { return &r.SixWins }),
	word("first", func(r *Rules) *First { return &r.First }, FirstHost, FirstRollOff),
	word("ending", func(r *Rules) *Ending { return &r.Ending }, EqualTurns, LastRound, AtOnce),
}

// Fields lists every house rule.
func Fields() []Field { return slices.Clone(fields) }

// Get returns the field's value in r, as rule text writes it.
func (f Field) Get(r Rules) string { return f.get(&r) }

// Set returns r with the field set to a value as a person typed it, or a [FieldError].
func (f Field) Set(r Rules, typed string) (Rules, error) {
	value := strings.ToLower(strings.TrimSpace(typed))
	n, numeric := ParseNumber(value)
	if numeric {
		value = strconv.Itoa(n)
	}
	inRange := numeric && f.Step > 0 && f.Min <= n && n <= f.Max && n%f.Step == 0
	if !inRange && !slices.Contains(f.Choices, value) {
		return r, FieldError{Field: f.Name, Value: typed, Allowed: f.allowed()}
	}
	f.set(&r, value)
	return r, nil
}

func (f Field) allowed() string {
	if len(f.Choices) > 0 {
		return list(f.Choices, "or")
	}
	return fmt.Sprintf("a number from %s to %s, in steps of %d", Thousands(f.Min), Thousands(f.Max), f.Step)
}

// Validate returns a [FieldError] for the first value in r that is not allowed.
func (r Rules) Validate() error {
	for _, f := range fields {
		// Set forgives case and spaces, which the scoring would not.
		if set, err := f.Set(r, f.Get(r)); err != nil || set != r {
			return FieldError{Field: f.Name, Value: f.Get(r), Allowed: f.allowed()}
		}
	}
	return nil
}

func (f Field) among(choices ...string) Field {
	f.Choices = choices
	return f
}

func number(name string, lowest, highest, step int, at func(*Rules) *int) Field {
	return Field{
		Name: name, Min: lowest, Max: highest, Step: step,
		get: func(r *Rules) string { return strconv.Itoa(*at(r)) },
		set: func(r *Rules, value string) { *at(r), _ = ParseNumber(value) },
	}
}

func word[W ~string](name string, at func(*Rules) *W, words ...W) Field {
	f := Field{
		Name: name,
		get:  func(r *Rules) string { return string(*at(r)) },
		set:  func(r *Rules, value string) { *at(r) = W(value) },
	}
	for _, w := range words {
		f.Choices = append(f.Choices, string(w))
	}
	return f
}

func toggle(name string, at func(*Rules) *bool) Field {
	return Field{
		Name: name, Choices: []string{"on", "off"},
		get: func(r *Rules) string {
			if *at(r) {
				return "on"
			}
			return "off"
		},
		set: func(r *Rules, value string) { *at(r) = value == "on" },
	}
}
