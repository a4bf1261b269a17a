package rules

import (
	"cmp"
	"reflect"
	"slices"
)

// Rule is all that is known of one house rule. Only its name and value must be given.
type Rule struct {
	Name string // in forms, rule text and JSON
	value
	Needs   Need
	Example string // faces that show its combination, if it is one

	// standard is its default as rule text, unless that is Go's zero. It must
	// be the game as played without the rule, since stored games are given it.
	standard string
	applies  func(Set) bool // nil for always

	// solved says that the solver and the estimate play the rule, and estimated that only
	// the estimate does. With neither, only its default has any odds.
	solved, estimated bool
	// Where sameOdds holds, the odds are those of sameOddsAs, or else of the
	// default. Stored tables are found by the result: see [Set.ForOdds].
	sameOdds   func(Set) bool
	sameOddsAs string
}

// Need is what a table must know in order to enforce a rule.
type Need int

// The needs.
const (
	Faces      Need = iota // each throw, whoever makes it
	Totals                 // only each turn's points, as a scorepad has
	ServerDice             // it throws the dice itself
)

// Group is some rules that a player would look for together.
type Group struct {
	Name  string
	Rules []Rule
}

// Groups lists every house rule, as the form orders them. The result is shared, and not to be changed.
func Groups() []Group { return groups }

// All lists every house rule in the order of [Set]'s fields, which is that of rule text.
func All() []Rule { return slices.Clone(all) }

var all = inOrderOfFields()

func inOrderOfFields() (list []Rule) {
	place := map[string]int{}
	for field := range reflect.TypeFor[Set]().Fields() {
		place[field.Tag.Get("json")] = len(place)
	}
	for _, group := range groups {
		list = append(list, group.Rules...)
	}
	slices.SortFunc(list, func(a, b Rule) int { return cmp.Compare(place[a.Name], place[b.Name]) })
	return list
}

// Get returns the rule's value in r, as rule text writes it.
func (rule Rule) Get(r Set) string { return rule.get(&r) }

// Set returns r with the rule set to a value as a person typed it, or a refusal.
func (rule Rule) Set(r Set, typed string) (Set, error) {
	text, err := rule.read(rule.Name, typed)
	if err != nil {
		return r, err
	}
	rule.set(&r, text)
	return r, nil
}

// Default is the rule's value in [Standard].
func (rule Rule) Default() string { return rule.get(&standard) }

// Applies reports whether the rule can make any difference, given the rest of r.
func (rule Rule) Applies(r Set) bool { return rule.applies == nil || rule.applies(r) }

// PlaysLike reports whether two rule sets differ only in rules that do not apply.
func (r Set) PlaysLike(other Set) bool {
	return !slices.ContainsFunc(all, func(rule Rule) bool {
		return rule.Get(r) != rule.Get(other) && (rule.Applies(r) || rule.Applies(other))
	})
}

// Validate returns a refusal for the first value in r that is not allowed, alone or beside another.
func (r Set) Validate() error {
	tidied := r
	for _, rule := range all {
		held := rule.get(&r)
		text, err := rule.read(rule.Name, held)
		if err != nil {
			return err
		}
		rule.set(&tidied, text)
		if rule.get(&tidied) != held { // read forgives case and spaces, which the scoring would not
			return rule.refuse(rule.Name, held)
		}
	}
	return r.CheckTogether()
}

// CheckTogether refuses rules that cannot stand together, though each is allowed. Its Field is the one to give way.
func (r Set) CheckTogether() error {
	if r.Exact && !r.Races() {
		return ErrExactWithTurns
	}
	if slices.ContainsFunc(r.Own.All(), func(c Combination) bool { return c.Pattern.size > r.Hand }) {
		return ErrCombinationTooLarge
	}
	return nil
}
