package player

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"slices"
	"strings"

	"tenthousand/engine"
	"tenthousand/engine/refusal"
	"tenthousand/engine/rules"
	"tenthousand/events/projection"
	"tenthousand/events/store"
)

// MostRuleSets is how many one player can save.
const MostRuleSets = 10

// The refusals of a rule set that name no other.
var (
	ErrTooManyRuleSets = refusal.Error{Code: "too_many_rule_sets", Most: MostRuleSets}
	ErrNoSuchRuleSet   = refusal.Error{Kind: refusal.Missing, Code: "no_such_rule_set"}
)

// RuleSetID tells one player's rule sets apart.
type RuleSetID string

// RuleSet is rules that a player has saved. Only a merger can give two of theirs the same name, or the same rules.
type RuleSet struct {
	ID    RuleSetID
	Name  string // from [CleanName]; empty once the operator has erased it
	Rules rules.Set
}

// RuleSets are all of one player's, by name.
type RuleSets []RuleSet

// With finds the set that has exactly these rules.
func (sets RuleSets) With(ruleSet rules.Set) (RuleSet, bool) {
	return sets.find(func(s RuleSet) bool { return s.Rules == ruleSet })
}

func (sets RuleSets) find(wanted func(RuleSet) bool) (RuleSet, bool) {
	if i := slices.IndexFunc(sets, wanted); i >= 0 {
		return sets[i], true
	}
	return RuleSet{}, false
}

// check refuses a set that cannot stand beside the others. It looks only at what is new, since a merger keeps every set of both players.
func (sets RuleSets) check(set RuleSet) error {
	old, stored := sets.find(func(s RuleSet) bool { return s.ID == set.ID })
	others := slices.DeleteFunc(slices.Clone(sets), func(s RuleSet) bool { return s.ID == set.ID })
	if twin, found := others.With(set.Rules); found && set.Rules != old.Rules {
		return refusal.Error{Code: "rules_saved_already", Typed: cmp.Or(twin.Name, "…")}
	}
	namesake, found := others.find(func(s RuleSet) bool { return s.Name != "" && strings.EqualFold(s.Name, set.Name) })
	if found && set.Name != old.Name {
		return refusal.Error{Code: "rule_set_name_taken", Typed: namesake.Name}
	}
	if !stored && len(others) >= MostRuleSets {
		return ErrTooManyRuleSets
	}
	return nil
}

// StoredRuleSet is a [RuleSet] with its rules as text.
type StoredRuleSet struct{ ID, Name, Rules string }

// StoredRuleSets lists a player's as they are stored, by name.
func (d *Directory) StoredRuleSets(ctx context.Context, of engine.PlayerID) ([]StoredRuleSet, error) {
	rows, err := store.Select[StoredRuleSet](ctx, d.db, `SELECT id, name, rules FROM rule_sets WHERE player = $1 ORDER BY id`, of)
	// The two stores would not sort names alike.
	slices.SortStableFunc(rows, func(a, b StoredRuleSet) int { return cmp.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name)) })
	return rows, err
}

// RuleSets lists those that a player has saved.
func (d *Directory) RuleSets(ctx context.Context, of engine.PlayerID) (RuleSets, error) {
	sets, _, err := d.readRuleSets(ctx, of)
	return sets, err
}

// readRuleSets also returns guards, which make a write conflict unless the player's sets are still exactly these.
func (d *Directory) readRuleSets(ctx context.Context, of engine.PlayerID) (RuleSets, []store.Statement, error) {
	rows, err := d.StoredRuleSets(ctx, of)
	if err != nil {
		return nil, nil, err
	}
	sets := make(RuleSets, len(rows))
	guards := []store.Statement{store.Unless(`(SELECT COUNT(*) FROM rule_sets WHERE player = $1) <> $2`, string(of), len(rows))}
	for i, r := range rows {
		ruleSet, err := rules.Parse(r.Rules)
		if err != nil {
			return nil, nil, err
		}
		sets[i] = RuleSet{RuleSetID(r.ID), r.Name, ruleSet}
		guards = append(guards, store.Unless(`NOT EXISTS (SELECT 1 FROM rule_sets WHERE player = $1 AND id = $2 AND name = $3 AND rules = $4)`,
			string(of), r.ID, r.Name, r.Rules))
	}
	return sets, guards, nil
}

// SaveRuleSet adds a set. Doing it again does nothing.
func (d *Directory) SaveRuleSet(ctx context.Context, by engine.PlayerID, name string, ruleSet rules.Set) error {
	err := d.putRuleSet(ctx, by, Naming(by), func(sets RuleSets) (RuleSet, bool) {
		if saved, found := sets.With(ruleSet); found && saved.Name == name {
			return saved, true
		}
		return RuleSet{RuleSetID(strings.ToLower(rand.Text()[:12])), name, ruleSet}, true
	})
	return ExplainNaming(ctx, d.db, by, err)
}

// RenameRuleSet gives a set another name.
func (d *Directory) RenameRuleSet(ctx context.Context, by engine.PlayerID, id RuleSetID, name string) error {
	return ExplainNaming(ctx, d.db, by, d.putRuleSet(ctx, by, Naming(by), editing(id, func(s *RuleSet) { s.Name = name })))
}

// ReplaceRuleSet gives a set other rules.
func (d *Directory) ReplaceRuleSet(ctx context.Context, by engine.PlayerID, id RuleSetID, ruleSet rules.Set) error {
	return d.putRuleSet(ctx, by, Present(by), editing(id, func(s *RuleSet) { s.Rules = ruleSet }))
}

// RemoveRuleSet forgets a set. Doing it again does nothing.
func (d *Directory) RemoveRuleSet(by engine.PlayerID, id RuleSetID) error {
	return d.db.Write(Lock(by), store.SQL(`DELETE FROM rule_sets WHERE player = $1 AND id = $2`, string(by), string(id)))
}

// ruleSetChoice picks the set to be stored, given those that there are. It reports false if it needed one that has gone.
type ruleSetChoice func(RuleSets) (RuleSet, bool)

func editing(id RuleSetID, edit func(*RuleSet)) ruleSetChoice {
	return func(sets RuleSets) (RuleSet, bool) {
		set, found := sets.find(func(s RuleSet) bool { return s.ID == id })
		edit(&set)
		return set, found
	}
}

// putRuleSet chooses again whenever another of the player's devices has changed their sets first.
func (d *Directory) putRuleSet(ctx context.Context, by engine.PlayerID, lock []store.Statement, choose ruleSetChoice) error {
	for attempt := 0; ; attempt++ {
		sets, guards, err := d.readRuleSets(ctx, by)
		if err != nil {
			return err
		}
		set, found := choose(sets)
		if !found {
			return ErrNoSuchRuleSet
		}
		if err := sets.check(set); err != nil {
			return err
		}
		put := store.SQL(`INSERT INTO rule_sets (player, id, name, rules) VALUES ($1, $2, $3, $4)
			ON CONFLICT (player, id) DO UPDATE SET name = $3, rules = $4`, string(by), string(set.ID), set.Name, set.Rules.String())
		err = d.db.Write(append(slices.Concat(lock, guards), put)...)
		if !errors.Is(err, store.ErrConflict) || attempt == MostRuleSets {
			return err
		}
	}
}

// PlayedRules lists the different house rules of a player's games, the latest first, at their own tables or at others'.
func (d *Directory) PlayedRules(ctx context.Context, by engine.PlayerID) ([]rules.Set, error) {
	// Enough for there to be several left once those that are saved have been taken out.
	return projection.HouseRulesOf(ctx, d.db, by, 2*MostRuleSets)
}
