package clubs

import (
	"cmp"

	"tenthousand/app/internal/club"
	"tenthousand/app/player"
	"tenthousand/app/web/internal/site"
	"tenthousand/engine"
	"tenthousand/views"
)

// roster is a club's members as pages show them.
type roster struct {
	club.Club
	profiles player.Profiles
	looks    map[club.MemberID]player.Look // of those who are only names
	names    map[club.MemberID]string
	r        *site.Request
}

func readRoster(r *site.Request, c club.Club) (roster, error) {
	profiles, err := r.Players.Profiles(r.Context, c.Players())
	o := roster{c, profiles, looksOfNames(c, profiles), make(map[club.MemberID]string, len(c.Members)), r}
	called := make([]player.Name, len(c.Members))
	for i, m := range c.Members {
		called[i] = o.called(m)
		called[i].Number = i + 1 // for a name that the operator has erased
	}
	for i, name := range site.Names(r.Context, called) {
		o.names[c.Members[i].ID] = name
	}
	return o, err
}

// looksOfNames keeps a family's faces and colours apart, for as long as there are any left.
func looksOfNames(c club.Club, profiles player.Profiles) map[club.MemberID]player.Look {
	var taken player.Taken
	for _, id := range c.Players() {
		taken.Add(profiles.Of(id).Look())
	}
	looks := map[club.MemberID]player.Look{}
	for _, m := range c.Members {
		if m.Player == "" {
			looks[m.ID] = taken.Add(taken.Nearest(player.LookOf(m.Name)))
		}
	}
	return looks
}

// called prefers the name that a player has chosen, and then the one that the club had for them.
func (o roster) called(m club.Member) player.Name {
	if m.Player == "" {
		return player.Name{Typed: m.Name, Kind: engine.Local}
	}
	name := o.profiles.Of(m.Player).Called()
	name.Typed = cmp.Or(name.Typed, m.Name)
	return name
}

func (o roster) look(m club.Member) player.Look {
	if m.Player == "" {
		return o.looks[m.ID]
	}
	return o.profiles.Of(m.Player).Look()
}

func (o roster) view(m club.Member) views.ClubMember {
	name, look := o.names[m.ID], o.look(m)
	view := views.ClubMember{
		ID: string(m.ID), Name: name, Look: views.LookOf(engine.Person, look.Face, look.Colour),
		Player: m.Player, Me: m.Player == o.r.Me.ID, Owner: m.Player == o.Owner, Claimant: m.Claimant,
	}
	if claimant, found := o.MemberFor(m.Claimant); found {
		view.ClaimantName = o.names[claimant.ID]
	}
	return view
}

func (o roster) of(id club.MemberID) views.ClubMember {
	m, _ := o.Member(id)
	return o.view(m)
}

func (o roster) all() []views.ClubMember {
	all := make([]views.ClubMember, len(o.Members))
	for i, m := range o.Members {
		all[i] = o.view(m)
	}
	return all
}
