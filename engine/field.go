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
	// A field takes one of its Choices or, where Step is not 0, a number from Min
	// to Max in multiples of Step. A [KindWorth] takes more: see [Field.Values].
	Choices        []string
	Min, Max, Step int

	kind bool // its value is a KindWorth
	get  func(*Rules) string
	set  func(*Rules, string)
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
	usually(AllDice, number("hand", 0, 0, 0, func(r *Rules) *int { return &r.Hand }).among("5", "6")),
	kindWorth("four", func(r *Rules) *KindWorth { return &r.Four }),
	kindWorth("five", func(r *Rules) *KindWorth { return &r.Five }),
	kindWorth("six", func(r *Rules) *KindWorth { return &r.Six }),
	usually(usualLowRun, number("low_run", 50, 3000, 50, func(r *Rules) *int { return &r.LowRun })),
	usually(usualHighRun, number("high_run", 50, 3000, 50, func(r *Rules) *int { return &r.HighRun })),
	number("full_house", 0, 3000, 50, func(r *Rules) *int { return &r.FullHouse }),
	number("no_score", 0, 1000, 50, func(r *Rules) *int { return &r.NoScore }),
	{
		Name: "three_busts", Choices: []string{WholeScore.String()}, Max: 2000, Step: 50,
		get: func(r *Rules) string { return r.ThreeBusts.String() },
		set: func(r *Rules, value string) { _ = r.ThreeBusts.UnmarshalText([]byte(value)) }, // Set has checked it
	},
	toggle("ones_win", func(r *Rules) *bool { return &r.OnesWin }),
	toggle("keep_all", func(r *Rules) *bool { return &r.KeepAll }),
	toggle("prove", func(r *Rules) *bool { return &r.Prove }),
	toggle("exact", func(r *Rules) *bool { return &r.Exact }),
	toggle("piggyback", func(r *Rules) *bool { return &r.Piggyback }),
	toggle("stay_open", func(r *Rules) *bool { return &r.StayOpen }),
}

// Fields lists every house rule.
func Fields() []Field { return slices.Clone(fields) }

// FieldNamed returns a house rule by its name, and whether there is one.
func FieldNamed(name string) (Field, bool) {
	if i := slices.IndexFunc(fields, func(f Field) bool { return f.Name == name }); i >= 0 {
		return fields[i], true
	}
	return Field{}, false
}

// Values lists everything that the field allows, as rule text writes it.
func (f Field) Values() []string {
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
func (f Field) Get(r Rules) string { return f.get(&r) }

// Set returns r with the field set to a value as a person typed it, or a [FieldError].
func (f Field) Set(r Rules, typed string) (Rules, error) {
	value, ok := f.read(typed)
	if !ok {
		return r, FieldError{Field: f.Name, Value: typed, Allowed: f.allowed()}
	}
	f.set(&r, value)
	return r, nil
}

// read tidies a typed value, and reports whether the field takes it.
func (f Field) read(typed string) (value string, ok bool) {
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

func (f Field) allowed() string {
	numbers := fmt.Sprintf("a number from %s to %s, in steps of %d", Thousands(f.Min), Thousands(f.Max), f.Step)
	switch {
	case f.kind:
		return kindWorthsAllowed
	case f.Step == 0:
		return list(f.Choices, "or")
	}
	return list(append(slices.Clone(f.Choices), numbers), "or")
}

// Validate returns a [FieldError] for the first value in r that is not allowed.
func (r Rules) Validate() error {
	tidied := r
	for _, f := range fields {
		held := f.get(&r)
		value, ok := f.read(held)
		if ok {
			f.set(&tidied, value)
		}
		if !ok || f.get(&tidied) != held { // read forgives case and spaces, which the scoring would not
			return FieldError{Field: f.Name, Value: held, Allowed: f.allowed()}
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

// usually keeps a number's default as 0.
func usually(usual int, f Field) Field {
	get, set, spelled := f.get, f.set, strconv.Itoa(usual)
	f.get = func(r *Rules) string {
		if value := get(r); value != "0" {
			return value
		}
		return spelled
	}
	f.set = func(r *Rules, value string) {
		if value == spelled {
			value = "0"
		}
		set(r, value)
	}
	return f
}

func kindWorth(name string, at func(*Rules) *KindWorth) Field {
	step, most := FixedSum.Range()
	return Field{
		Name: name, Choices: []string{KindWorth{}.String()}, Min: step, Max: most, Step: step, kind: true,
		get: func(r *Rules) string { return at(r).String() },
		set: func(r *Rules, value string) { *at(r), _ = parseKindWorth(value) },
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
