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
	r        *site.Request
}

func readRoster(r *site.Request, c club.Club) (roster, error) {
	profiles, err := r.Players.Profiles(r.Context, c.Players())
	return roster{c, profiles, looksOfNames(c, profiles), r}, err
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
func (o roster) called(m club.Member) (string, player.Look) {
	if m.Player == "" {
		return m.Name, o.looks[m.ID]
	}
	profile := o.profiles.Of(m.Player)
	return cmp.Or(profile.Chosen, m.Name, o.r.Name(profile.Called())), profile.Look()
}

func (o roster) view(m club.Member) views.ClubMember {
	name, look := o.called(m)
	view := views.ClubMember{
		ID: string(m.ID), Name: name, Look: views.LookOf(engine.Person, look.Face, look.Colour),
		Player: m.Player, Me: m.Player == o.r.Me.ID, Owner: m.Player == o.Owner, Claimant: m.Claimant,
	}
	if claimant, found := o.MemberFor(m.Claimant); found {
		view.ClaimantName, _ = o.called(claimant)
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
