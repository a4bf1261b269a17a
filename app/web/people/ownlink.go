package people

import (
	"tenthousand/app/player"
	"tenthousand/app/web/site"
	"tenthousand/views/parts"
	peopleview "tenthousand/views/people"
)

// newLink gives the visitor a private link. A form with a once key ends only the link that it says it replaces.
func (h *Handlers) newLink(r *site.Request) (player.Token, error) {
	if once := r.Form.Get("once"); once != "" {
		return h.Players.ReplaceLink(r.Context, r.Me, site.CleanID[string](r.Form.Get("replaces")), once)
	}
	return h.Players.NewLink(r.Me.ID)
}

func showOwnLink(r *site.Request, link parts.Invitation) error {
	profile, err := r.Profile()
	if err != nil {
		return err
	}
	return r.Render(peopleview.LinkToKeep{Owner: r.Player(profile).Name, Link: link}.Page(ownPage(r)))
}
