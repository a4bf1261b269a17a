package site

import (
	"tenthousand/app/player"
	"tenthousand/engine/rules"
)

// RuleSets are those that the visitor has saved.
func (r *Request) RuleSets() (player.RuleSets, error) {
	if r.Me.New {
		return nil, nil
	}
	return r.site.Players.RuleSets(r.Context, r.Me.ID)
}

// PlayedRules are the house rules that the visitor has played under, the latest first.
func (r *Request) PlayedRules() ([]rules.Set, error) {
	if r.Me.New {
		return nil, nil
	}
	return r.site.Players.PlayedRules(r.Context, r.Me.ID)
}
