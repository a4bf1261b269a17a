package club

import (
	"tenthousand/app/namelist"
	"tenthousand/app/player"
	"tenthousand/engine"
	"tenthousand/views/words"
)

// Called is what a member is called.
func (m Member) Called(profiles player.Profiles) engine.Name {
	if m.Player == "" {
		return engine.Name{Typed: m.Name, Kind: engine.Local}
	}
	return profiles.Of(m.Player).CalledOr(m.Name)
}

// Called lists that for each member, as one table, so that namesakes are told apart.
func (c Club) Called(profiles player.Profiles) []engine.Name {
	called := make([]engine.Name, len(c.Members))
	for i, m := range c.Members {
		called[i] = m.Called(profiles)
		called[i].Number = i + 1 // for a name that the operator has erased
	}
	return called
}

// ByName finds members by what someone has typed.
type ByName struct{ members map[string]MemberID }

// ByName knows each member by the name that they were added under, and by
// what some languages call them, with or without what tells them from a namesake.
func (c Club) ByName(profiles player.Profiles, languages ...*words.Catalogue) ByName {
	b, called := ByName{map[string]MemberID{"": ""}}, c.Called(profiles)
	for _, w := range languages {
		for i, shown := range w.Names(called)[0] {
			m := c.Members[i]
			for _, name := range []string{shown, w.Name(m.Called(profiles)), m.Name} {
				key := namelist.Key(name)
				if other, taken := b.members[key]; taken && other != m.ID {
					b.members[key] = ""
				} else {
					b.members[key] = m.ID
				}
			}
		}
	}
	return b
}

// Only is the one member with a name, in any case. It is empty if there are several, or none.
func (b ByName) Only(name string) MemberID { return b.members[namelist.Key(name)] }
