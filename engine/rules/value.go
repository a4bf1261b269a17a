package rules

import (
	"slices"
	"strconv"
	"strings"

	"tenthousand/engine/refusal"
)

// Type is the sort of value that a rule takes.
type Type int

// The types of value.
const (
	NumberType Type = iota
	ToggleType
	ChoiceType
	WorthType   // a [KindWorth]
	PenaltyType // a [Penalty]
	OwnType     // an [Own]
)

// value is what a rule takes, and where a [Set] holds it.
type value struct {
	Type Type
	// It is one of its Choices or, where Step is not 0, a number from Min to Max
	// in multiples of Step. A [KindWorth] takes more: see Values.
	Choices        []string
	Min, Max, Step int

	get func(*Set) string
	set func(*Set, string) // takes only what read has accepted
}

// Values lists everything that is allowed, as rule text writes it. Of own combinations it has only a sample, which any hand can throw.
func (v value) Values() []string {
	if v.Type == OwnType {
		return []string{noOwn, "13456:500", "aabb:250", "1111:400/5555:200", "23:150/46:1000", "aa:50", "15:100/234:300/aaaa:350/aabbb:2000"}
	}
	values := slices.Clone(v.Choices)
	for n := v.Min; v.Step > 0 && n <= v.Max; n += v.Step {
		values = append(values, strconv.Itoa(n))
	}
	for _, by := range []Formula{TimesTriple, TriplePlus} {
		step, most := by.Range()
		for n := step; v.Type == WorthType && n <= most; n += step {
			values = append(values, KindWorth{by, n}.String())
		}
	}
	return values
}

// read tidies what was typed for a rule, or refuses it.
func (v value) read(name, typed string) (string, error) {
	if v.Type == OwnType {
		own, err := ParseOwn(typed)
		if why, refused := refusal.Of(err); refused {
			why.Field = name
			return "", why
		}
		return own.String(), nil
	}
	text := strings.ToLower(strings.TrimSpace(typed))
	n, numeric := ParseNumber(text)
	if numeric {
		text = strconv.Itoa(n)
	}
	inRange := numeric && v.Step > 0 && v.Min <= n && n <= v.Max && n%v.Step == 0
	if v.Type == WorthType {
		_, inRange = parseKindWorth(text)
	}
	if !inRange && !slices.Contains(v.Choices, text) {
		return "", v.refuse(name, typed)
	}
	return text, nil
}

func (v value) refuse(name, typed string) error {
	why := refusal.Error{Code: "not_in_steps", Field: name, Typed: typed, Least: v.Min, Most: v.Max, Step: v.Step, Choices: v.Choices}
	switch v.Type {
	case WorthType:
		why.Code = "not_a_worth"
	case ToggleType, ChoiceType:
		why.Code = "not_a_choice"
	case PenaltyType:
		why.Code = "not_in_steps_or_choice"
	}
	return why
}

func number(at func(*Set) *int, least, most, step int) value {
	return value{
		Min: least, Max: most, Step: step,
		get: func(r *Set) string { return strconv.Itoa(*at(r)) },
		set: func(r *Set, text string) { *at(r), _ = strconv.Atoi(text) },
	}
}

func points(at func(*Set) *int, least, most int) value { return number(at, least, most, Step) }

func among(at func(*Set) *int, numbers ...string) value {
	v := number(at, 0, 0, 0)
	v.Type, v.Choices = ChoiceType, numbers
	return v
}

func word[W ~string](at func(*Set) *W, words ...W) value {
	v := value{
		Type: ChoiceType,
		get:  func(r *Set) string { return string(*at(r)) },
		set:  func(r *Set, text string) { *at(r) = W(text) },
	}
	for _, w := range words {
		v.Choices = append(v.Choices, string(w))
	}
	return v
}

func toggle(at func(*Set) *bool) value {
	return value{
		Type: ToggleType, Choices: []string{"on", "off"},
		get: func(r *Set) string {
			if *at(r) {
				return "on"
			}
			return "off"
		},
		set: func(r *Set, text string) { *at(r) = text == "on" },
	}
}

func kindWorth(at func(*Set) *KindWorth) value {
	step, most := FixedSum.Range()
	return value{
		Type: WorthType, Choices: []string{KindWorth{}.String()}, Min: step, Max: most, Step: step,
		get: func(r *Set) string { return at(r).String() },
		set: func(r *Set, text string) { *at(r), _ = parseKindWorth(text) },
	}
}

func penalty(at func(*Set) *Penalty, most int) value {
	return value{
		Type: PenaltyType, Choices: []string{WholeScore.String()}, Max: most, Step: Step,
		get: func(r *Set) string { return at(r).String() },
		set: func(r *Set, text string) { _ = at(r).UnmarshalText([]byte(text)) },
	}
}

func combinations(at func(*Set) *Own) value {
	return value{
		Type: OwnType,
		get:  func(r *Set) string { return at(r).String() },
		set:  func(r *Set, text string) { *at(r), _ = ParseOwn(text) },
	}
}
