package clubs

import (
	"slices"
	"strings"

	"tenthousand/app/club"
	"tenthousand/app/web/site"
	"tenthousand/engine"
	clubsview "tenthousand/views/clubs"
	"tenthousand/views/words"
)

// Claim says that a name is the visitor's.
func (h *Handlers) Claim(r *site.Request, c club.Club) error {
	return backFromClaim(r, c, "#claim-"+string(memberID(r)), h.Clubs.Claim(c, r.Me.ID, memberID(r)))
}

// Answer is the owner's word on a claim.
func (h *Handlers) Answer(r *site.Request, c club.Club) error {
	claimant := site.CleanID[engine.PlayerID](r.Form.Get("player"))
	err := h.Clubs.Answer(c, r.Me.ID, memberID(r), claimant, r.Form.Get("agree") == "on")
	return backFromClaim(r, c, "", h.refreshTables(r, c, err))
}

func backFromClaim(r *site.Request, c club.Club, place string, err error) error {
	if err == nil && r.Form.Get("from") == "club" {
		return r.SeeOther(path(c))
	}
	return backToMembers(r, c, place, err)
}

// concerns reports whether a name has a claim that the visitor has made, or must answer.
func concerns(r *site.Request, c club.Club, m club.Member) bool {
	return m.Claimant != "" && (r.Me.ID == m.Claimant || r.Me.ID == c.Owner)
}

func claimsFor(r *site.Request, people site.Members) clubsview.Claims {
	owner, _ := people.MemberFor(people.Owner)
	claims := clubsview.Claims{Owner: people.View(owner)}
	for _, m := range people.Members {
		if concerns(r, people.Club, m) {
			claims.Names = append(claims.Names, people.View(m))
		}
	}
	return claims
}

// freeNames are those that a newcomer could claim.
func freeNames(people site.Members) []clubsview.Member {
	return slices.DeleteFunc(people.All(), func(m clubsview.Member) bool { return m.Player != "" || m.Claimant != "" || m.Typed == "" })
}

// ownListedName is the free name that looks like the visitor's, unless they have claimed one.
func ownListedName(r *site.Request, people site.Members) clubsview.Member {
	me, _ := people.MemberFor(r.Me.ID)
	if me.Name != "" || slices.ContainsFunc(people.Members, func(m club.Member) bool { return m.Claimant == r.Me.ID }) {
		return clubsview.Member{}
	}
	return likeliest(freeNames(people), people.Chosen(me))
}

// likeliest is the only one of some names that looks like a name, or else the only one
// that is its first word, or of which it is the first word. It is the zero member if there is none.
func likeliest(free []clubsview.Member, name string) clubsview.Member {
	first := func(name string) string {
		word, _, _ := strings.Cut(name, " ")
		return word
	}
	var whole, partly []clubsview.Member
	for _, m := range free {
		switch {
		case name == "":
		case words.Alike(m.Typed, name):
			whole = append(whole, m)
		case words.Alike(first(m.Typed), name) || words.Alike(m.Typed, first(name)):
			partly = append(partly, m)
		}
	}
	if len(whole) == 0 {
		whole = partly
	}
	if len(whole) != 1 {
		return clubsview.Member{}
	}
	return whole[0]
}
