package rules

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unique"

	"tenthousand/engine/refusal"
)

// The limits of a table's own combinations.
const (
	MostOwn       = 6
	MostOwnPoints = 10000
)

// Refusals of own combinations that have no arguments to give.
var (
	ErrTooManyCombinations = refusal.Error{Code: "too_many_combinations", Field: "own", Most: MostOwn}
	ErrCombinationTooLarge = refusal.Error{Code: "combination_too_large", Field: "own"}
)

// Combination is a way to score that a table has made up.
type Combination struct {
	Pattern Pattern
	Points  int
}

// NewCombination gives a pattern its points, as a person typed them.
func NewCombination(pattern Pattern, typed string) (Combination, error) {
	points, ok := ParseNumber(typed)
	if !ok || points < Step || points > MostOwnPoints || points%Step != 0 {
		return Combination{}, refusal.Error{Code: "combination_points", Typed: typed, Least: Step, Most: MostOwnPoints, Step: Step}
	}
	return Combination{pattern, points}, nil
}

// Own is a table's own combinations; the zero value is none. It is immutable, and the same combinations
// in any order are equal. Their list is interned, which keeps a [Set] comparable, and small to copy.
type Own struct{ list unique.Handle[ownList] }

// ownList is in the order of the patterns' text.
type ownList struct {
	all [MostOwn]Combination
	n   int
}

func ownOf(all []Combination) Own {
	if len(all) == 0 {
		return Own{}
	}
	slices.SortFunc(all, func(a, b Combination) int { return cmp.Compare(a.Pattern.String(), b.Pattern.String()) })
	list := ownList{n: len(all)}
	copy(list.all[:], all)
	return Own{unique.Make(list)}
}

// None reports whether there are no combinations.
func (o Own) None() bool { return o == Own{} }

// All lists the combinations, as rule text orders them.
func (o Own) All() []Combination {
	if o.None() {
		return nil
	}
	list := o.list.Value()
	return list.all[:list.n]
}

// With adds a combination, in place of any with its pattern.
func (o Own) With(c Combination) (Own, error) {
	others := o.Without(c.Pattern).All()
	if len(others) == MostOwn {
		return o, ErrTooManyCombinations
	}
	return ownOf(append(others, c)), nil
}

// Without removes the combination with a pattern, if there is one.
func (o Own) Without(p Pattern) Own {
	return ownOf(slices.DeleteFunc(o.All(), func(c Combination) bool { return c.Pattern == p }))
}

const noOwn = "none"

// ParseOwn reads a list such as "13456:500/aabb:250", or "none".
func ParseOwn(text string) (own Own, err error) {
	if strings.EqualFold(strings.TrimSpace(text), noOwn) {
		return Own{}, nil
	}
	for item := range strings.SplitSeq(text, "/") {
		if strings.TrimSpace(item) == "" {
			continue
		}
		c, err := parseCombination(item)
		if err != nil {
			return Own{}, err
		}
		for _, earlier := range own.All() {
			if earlier.Pattern == c.Pattern && earlier != c {
				return Own{}, refusal.Error{Code: "combination_twice", Typed: c.Pattern.String(), Least: earlier.Points, Most: c.Points}
			}
		}
		if own, err = own.With(c); err != nil {
			return Own{}, err
		}
	}
	return own, nil
}

func parseCombination(text string) (Combination, error) {
	halves := strings.Split(text, ":")
	if len(halves) != 2 {
		return Combination{}, refusal.Error{Code: "not_a_combination", Typed: text}
	}
	pattern, err := ParsePattern(halves[0])
	if err != nil {
		return Combination{}, err
	}
	return NewCombination(pattern, halves[1])
}

// String writes o as rule text does. Equal combinations give equal text.
func (o Own) String() string {
	if o.None() {
		return noOwn
	}
	var items []string
	for _, c := range o.All() {
		items = append(items, c.Pattern.String()+":"+strconv.Itoa(c.Points))
	}
	return strings.Join(items, "/")
}

// MarshalText writes the value as rule text.
func (o Own) MarshalText() ([]byte, error) { return []byte(o.String()), nil }

// UnmarshalText reads what MarshalText writes.
func (o *Own) UnmarshalText(text []byte) (err error) {
	*o, err = ParseOwn(string(text))
	return err
}
